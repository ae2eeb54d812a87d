// The markers of co-op: a goal, a friend who is down, and the powder wagon.

import type { ArenaInfo, BodyRow, Frame, Marker } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import { propAt } from '../arena/grid';
import type { DrawList } from '../drawList';
import { clamp01, easing, TAU, turnBetween } from '../motion';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, INK, teamPaint } from '../palette';
import { Pose } from '../toys/pose';
import { type Creature, scaleOf } from './creature';
import { type CreatureBatches, RigPose } from './creatureBatches';
import { DownedSoldier } from './downedSoldier';
import { pointer, wagon } from './kinds/props';

/** Longer than any fall takes, in seconds. */
const LONG_AGO = 10;
const WAGON_SCALE = 1.45;
const pose = new Pose();
const STILL = new RigPose();

export class CoopMarkers {
  private markers: readonly Marker[] = [];
  private readonly casualties = new Map<number, DownedSoldier>();
  /** Each seat's soldier, as last seen standing. */
  private readonly stood = new Map<number, BodyRow>();
  private cart: { x: number; y: number; yaw: number; rig: RigPose } | undefined;

  constructor(private readonly arena: ArenaInfo) {}

  hear({ markers, bodies }: Frame, cut: boolean): void {
    const { casualties } = this;
    this.markers = markers;
    if (cut) this.cart = undefined;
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
  draw(
    drawList: DrawList,
    toys: CreatureBatches,
    creatures: ReadonlyMap<number, Creature>,
    inside: number | undefined,
    moment: Moment,
  ): void {
    for (const marker of this.markers) {
      const { kind, id } = marker;
      if (kind === 'down') this.casualties.get(id)?.draw(drawList, marker, id === inside, moment);
      if (kind === 'goal') this.drawGoal(drawList, toys, marker, creatures.get(id), moment);
      if (kind === 'wagon') this.drawWagon(drawList, toys, marker, moment);
    }
  }

  /** A place gets a star to stand on. A creature or a thing to wreck gets a gunsight. */
  private drawGoal(
    drawList: DrawList,
    toys: CreatureBatches,
    marker: Marker,
    quarry: Creature | undefined,
    { seconds, calm }: Moment,
  ): void {
    const { rings, stains, close } = drawList;
    const { x, y } = quarry ?? marker;
    const time = calm ? 0 : seconds;
    const radius = quarry ? quarry.breed.info.radius + 0.55 : marker.radius;
    const wrecks = propAt(this.arena, x, y).piece === 'breakable';
    if (quarry || wrecks) {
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
    const head = quarry ? quarry.top(scaleOf(quarry.breed, drawList)) : 1;
    const height = head + (quarry && !close ? 1.5 : 0.6) + Math.abs(Math.sin(time * 3)) * 0.3;
    // It shrinks away rather than fill the picture of someone who has come right up to it.
    const away = close
      ? clamp01(Math.hypot(x - drawList.sprites.eye.x, y - drawList.sprites.eye.z) / 4)
      : 1;
    pose
      .at(x, y, height)
      .roll(close ? 0 : -0.7)
      .yaw(time * 1.5);
    toys.draw(pointer, pose.scale((close ? 0.8 : 1.15) * away), STILL);
  }

  private drawWagon(
    drawList: DrawList,
    toys: CreatureBatches,
    marker: Marker,
    moment: Moment,
  ): void {
    const { elapsed, seconds, calm } = moment;
    this.cart ??= { x: marker.x, y: marker.y, yaw: 0, rig: new RigPose() };
    const { cart } = this;
    const { rig } = cart;
    const east = (marker.x - cart.x) * easing(elapsed, 0.1);
    const south = (marker.y - cart.y) * easing(elapsed, 0.1);
    const rolled = Math.hypot(east, south);
    cart.x += east;
    cart.y += south;
    cart.yaw += turnBetween(cart.yaw, Math.atan2(south, east)) * clamp01(rolled * 4);
    rig.wheel += rolled / WAGON_SCALE;
    rig.key = (rig.wheel * 9) % TAU;
    rig.step = Math.sin(rig.wheel * 22);
    rig.flap = calm ? 0 : Math.sin(seconds * 5);
    const { x, y, yaw } = cart;
    const paint = teamPaint(marker.progressColour);
    drawList.rings.dip(paint, 0.12, x, y).disc(marker.radius);
    drawList.rings.dip(CREAM, 0.9, x, y).dashes(marker.radius, 0.16, 24, rig.wheel * 0.3);
    drawList.rings.dip(paint, 1, x, y).line(marker.radius, 0.2, marker.progress ?? 0);
    drawList.shade(x, y, 1.2);
    toys.draw(
      wagon,
      pose
        .at(x, y, 0)
        .yaw(yaw)
        .roll(rig.step * 0.015)
        .scale(WAGON_SCALE),
      rig,
    );
  }
}
