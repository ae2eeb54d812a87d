// A soldier who is down: face to the floor, with a key in the air for a friend to wind.

import type { Marker } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import type { BodyView } from '../bodies/body';
import { drawPart, outfitOf, PLAYER } from '../bodies/figure';
import { drawPosture, Posture } from '../bodies/posture';
import type { DrawList } from '../drawList';
import { lookOf } from '../looks/library';
import { approach, clamp01, easing, hump, TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { CREAM, INK } from '../palette';
import { Pose } from '../toys/pose';
import { plainFinish } from '../toys/toyBatches';

const FALLS_FOR = 0.45;
const FLAT = 1.55;
const TURNS = 5;
const MENDING = '#5cf08a';
const pose = new Pose();
/** The key is brass whatever the soldier's trim, or a dark one would be lost against its coat. */
const BRIGHT = plainFinish();

export class DownedSoldier {
  private readonly posture: Posture;
  private wound: number;
  /** From 0 to 1 as a friend sets to work. */
  private tended = 0;

  /** `stood` is the soldier as last seen standing, and `age` the seconds since it fell. */
  constructor(
    marker: Marker,
    stood: BodyView | undefined,
    private age: number,
  ) {
    this.posture = (stood?.posture ?? new Posture(lookOf(PLAYER))).brokenCopy();
    this.posture.colour = marker.colour;
    this.posture.yaw = this.posture.tippedToward = stood?.yaw ?? marker.id;
    this.wound = marker.progress ?? 0;
  }

  /** A camera that is `inside` it sees only the ring. */
  draw(drawList: DrawList, marker: Marker, inside: boolean, moment: Moment): void {
    const { rings, stains } = drawList;
    const { x, y, radius, progress = 0 } = marker;
    const { elapsed, seconds, calm } = moment;
    this.age += elapsed;
    this.tended = approach(this.tended, progress > this.wound + 0.002 ? 1 : 0, elapsed * 6);
    this.wound += (progress - this.wound) * easing(elapsed, 0.05);
    const beat = calm ? 0.5 : (seconds * 0.8) % 1;
    stains.dip(STAMP.glow, MENDING, 0.3 + this.tended * 0.25, 0.5).lay(x, y, radius * 1.2);
    rings.dip(CREAM, 0.7 * hump(beat), x, y).line(radius * (1 - beat * 0.5), 0.06);
    rings.dip(INK, 0.55, x, y).line(radius, 0.28);
    rings.dip(CREAM, 1, x, y).dashes(radius, 0.14, 16, calm ? 0 : seconds * 0.3);
    rings.dip(MENDING, 1, x, y).line(radius, 0.22, this.wound);
    if (!inside) this.drawBody(drawList, marker, moment);
  }

  private drawBody(drawList: DrawList, { x, y }: Marker, { seconds, calm }: Moment): void {
    const { posture, age, wound } = this;
    const { figure, height } = posture.look;
    const scale = posture.scaleIn(drawList);
    const down = clamp01(age / FALLS_FOR) ** 2;
    const east = Math.cos(posture.yaw);
    const south = Math.sin(posture.yaw);
    // Its feet slide out behind it, so that its back ends up in the middle of the ring.
    const back = (figure?.key ?? height / 2) * scale * down;
    posture.x = x - east * back;
    posture.y = y - south * back;
    posture.floor = drawList.floor.heightAt(x, y);
    posture.lift = -0.14 * down;
    posture.tipped = FLAT * down - hump((age - FALLS_FOR) / 0.2) * 0.13;
    posture.squash = calm ? 0 : Math.sin(seconds * 30) * 0.02 * this.tended;
    drawList.shade(x, y, 0.9, down);
    drawPosture(drawList, posture);
    const { key } = posture.look.toys;
    if (!figure || !key) return;
    const rolled = clamp01(age / 0.7);
    pose.at(
      x + (east * 0.55 - south) * rolled,
      y + (south * 0.55 + east) * rolled,
      (1 - down) * 1.4 + 0.05,
    );
    drawPart(drawList, posture, 'hat', pose.scale(scale), outfitOf(posture, figure));
    // Left alone, the key twitches to ask for a hand.
    const twitch = calm ? 0 : hump((seconds % 1.25) / 0.4) * 0.5 * (1 - this.tended);
    pose
      .at(x, y, 0.55)
      .roll(drawList.close ? 0 : -0.5)
      .yaw(wound * TURNS * TAU + twitch)
      .pitch(-TAU / 4);
    drawList.toys.draw(key, pose.scale((drawList.close ? 2 : 2.8) * down + 0.01), BRIGHT);
  }
}
