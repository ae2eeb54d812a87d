// The markers of co-op: a goal, a friend who is down, and the powder wagon. This is the way into
// the code that only co-op needs, which loads when a frame first has a quest.

import type { Frame, Marker } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import { propAt, type Tiles } from '../arena/grid';
import type { BodyView } from '../bodies/body';
import type { SeatedBody } from '../bodies/bodyList';
import { drawPosture, Posture } from '../bodies/posture';
import type { DrawList } from '../drawList';
import { loadLook } from '../looks/library';
import type { Look } from '../looks/look';
import { clamp01, easing, turnBetween } from '../motion';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, INK, teamPaint } from '../palette';
import type { Mould } from '../shapes/mould';
import { Pose } from '../toys/pose';
import { plainFinish } from '../toys/toyBatches';
import { DownedSoldier } from './downedSoldier';

/** Longer than any fall takes, in seconds. */
const LONG_AGO = 10;
const pose = new Pose();
const PLAIN = plainFinish();

/** An arrow that stands on its point. */
function pointer(mould: Mould): void {
  mould.lathe(BRASS, [0, 0, 0], [0, 0, 0.34, 0.42, 0.14, 0.42, 0.14, 0.78, 0, 0.78], { facets: 4 });
}

export async function openCoopMarkers(arena: Tiles): Promise<CoopMarkers> {
  return new CoopMarkers(arena, await loadLook('wagon'));
}

export class CoopMarkers {
  private markers: readonly Marker[] = [];
  private readonly casualties = new Map<number, DownedSoldier>();
  /** Each seat's soldier, as last seen standing. */
  private readonly stood = new Map<number, BodyView>();
  private wagon: Posture | undefined;

  constructor(
    private readonly arena: Tiles,
    private readonly wagonLook: Look,
  ) {}

  hear({ markers }: Frame, bodies: readonly SeatedBody[], cut: boolean): void {
    const { casualties } = this;
    this.markers = markers;
    if (cut) this.wagon = undefined;
    for (const body of bodies) this.stood.set(body.seat, body);
    for (const seat of casualties.keys()) if (cut || !this.isDown(seat)) casualties.delete(seat);
    for (const marker of markers) {
      if (marker.kind !== 'down' || casualties.has(marker.id)) continue;
      casualties.set(
        marker.id,
        new DownedSoldier(marker, this.stood.get(marker.id), cut ? LONG_AGO : 0),
      );
    }
  }

  isDown(seat: number | undefined): boolean {
    return this.markers.some(({ kind, id }) => kind === 'down' && id === seat);
  }

  /** `inside` is the seat whose head the camera is in. */
  draw(drawList: DrawList, inside: number | undefined, moment: Moment): void {
    for (const marker of this.markers) {
      const { kind, id } = marker;
      drawList.standOn(marker);
      if (kind === 'down') this.casualties.get(id)?.draw(drawList, marker, id === inside, moment);
      if (kind === 'goal') this.drawGoal(drawList, marker, moment);
      if (kind === 'wagon') this.drawWagon(drawList, marker, moment);
    }
    drawList.measureFrom(0);
  }

  /** A place gets a star to stand on, and a thing to wreck gets a gunsight. */
  private drawGoal(drawList: DrawList, marker: Marker, { seconds, calm }: Moment): void {
    const { rings, stains, sprites, close } = drawList;
    const { x, y, radius } = marker;
    const time = calm ? 0 : seconds;
    if (propAt(this.arena, x, y).piece === 'breakable') {
      rings.dip(INK, 0.5, x, y).dashes(radius, 0.22, 4, time);
      rings.dip(BRASS, 1, x, y).dashes(radius, 0.13, 4, time);
    } else {
      const closing = (time * 0.6) % 1;
      rings.dip(BRASS, 0.22, x, y).disc(radius);
      rings.dip(CREAM, closing * (1 - closing) * 3, x, y).line(radius * (1 - closing * 0.7), 0.07);
      rings.dip(INK, 0.4, x, y).line(radius, 0.3);
      rings.dip(BRASS, 1, x, y).line(radius, 0.18);
      rings.dip(teamPaint(marker.progressColour), 1, x, y).line(radius, 0.2, marker.progress ?? 0);
      stains.dip(STAMP.twinkle, '#ffe66b', 0.9).lay(x, y, 0.55, 0.55, time * 0.5);
    }
    // It shrinks away rather than fill the picture of someone who has come right up to it.
    const away = close ? clamp01(Math.hypot(x - sprites.eye.x, y - sprites.eye.z) / 4) : 1;
    pose
      .at(x, y, 1.6 + Math.abs(Math.sin(time * 3)) * 0.3)
      .roll(close ? 0 : -0.7)
      .yaw(time * 1.5);
    drawList.toys.draw(pointer, pose.scale((close ? 0.8 : 1.15) * away), PLAIN);
  }

  private drawWagon(drawList: DrawList, marker: Marker, { elapsed, seconds, calm }: Moment): void {
    this.wagon ??= Object.assign(new Posture(this.wagonLook), { x: marker.x, y: marker.y });
    const { wagon } = this;
    const { drives } = wagon;
    const east = (marker.x - wagon.x) * easing(elapsed, 0.1);
    const south = (marker.y - wagon.y) * easing(elapsed, 0.1);
    const rolled = Math.hypot(east, south);
    wagon.x += east;
    wagon.y += south;
    wagon.floor = drawList.floor.heightAt(wagon.x, wagon.y);
    wagon.yaw += turnBetween(wagon.yaw, Math.atan2(south, east)) * clamp01(rolled * 4);
    drives.wheel += rolled / wagon.scaleIn(drawList);
    drives.key = (drives.wheel * 1.4) % 1;
    drives.step = Math.sin(drives.wheel * 22);
    drives.flap = calm ? 0 : Math.sin(seconds * 5);
    wagon.roll = drives.step * 0.015;
    const { x, y } = wagon;
    const paint = teamPaint(marker.progressColour);
    drawList.rings.dip(paint, 0.12, x, y).disc(marker.radius);
    drawList.rings.dip(CREAM, 0.9, x, y).dashes(marker.radius, 0.16, 24, drives.wheel * 0.3);
    drawList.rings.dip(paint, 1, x, y).line(marker.radius, 0.2, marker.progress ?? 0);
    drawPosture(drawList, wagon);
  }
}
