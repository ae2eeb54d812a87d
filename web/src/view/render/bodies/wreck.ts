// What is left of a body for a moment after it is broken, in the way that its look `breaks`.

import type { EventRow } from '@tinfront/sim-worker';
import { type Moment, puffs } from '../actors/moment';
import type { DrawList } from '../drawList';
import type { Particles } from '../effects/particles';
import type { Look } from '../looks/look';
import { clamp01, hump } from '../motion';
import { INK, WHITE } from '../palette';
import { Pose } from '../toys/pose';
import type { BodyView } from './body';
import type { Breed } from './breeds';
import { emitSmoke } from './effects';
import { drawPart, outfitOf } from './figure';
import { drawPosture, Posture } from './posture';

/** The seconds until each kind of wreck is gone. What shatters leaves only shards. */
const LASTS: Record<Look['breaks'], number> = {
  topple: 2.65,
  spring: 1.2,
  collapse: 2.65,
  shatter: 0,
};
const FADES_FOR = 0.3;
const SPINS_FOR = 0.85;
const FLAT = 1.5;
const pose = new Pose();

export class Wreck {
  private readonly posture: Posture;
  private readonly facing: number;
  /** How far off the floor it was. */
  private readonly altitude: number;

  /** `stood` is the body as it was last drawn, if it was in sight. */
  constructor(
    { kind, look }: Breed,
    readonly fall: EventRow,
    stood: BodyView | undefined,
    private age: number,
  ) {
    const posture = (stood?.posture ?? new Posture(look, kind.radius)).brokenCopy();
    this.posture = posture;
    this.facing = stood?.yaw ?? fall.yaw + Math.PI;
    this.altitude = look.gait.hover + (stood ? stood.z - stood.posture.floor : 0);
    posture.colour ??= fall.colour;
    posture.drives.limp = 1;
    // In a crowd, the fallen must not be taken for the living.
    if (kind.army) posture.finish.dull = 0.7;
    posture.x = fall.x;
    posture.y = fall.y;
  }

  get gone(): boolean {
    return this.age >= LASTS[this.posture.look.breaks];
  }

  /** Of the seat that the camera is `inside`, only the loose parts show. */
  draw(drawList: DrawList, particles: Particles, moment: Moment, inside?: number): void {
    const { posture, fall, age } = this;
    const { look, finish } = posture;
    this.age += moment.elapsed;
    if (!drawList.shows(fall, 3)) return;
    posture.floor = drawList.floor.heightAt(fall.x, fall.y);
    finish.wash = WHITE;
    finish.washed = clamp01(1 - age / 0.12) * 0.75;
    finish.opacity = clamp01((LASTS[look.breaks] - age) / FADES_FOR);
    if (look.breaks === 'topple') this.topple(age, moment);
    else if (look.breaks === 'spring') this.spring(age);
    else this.collapse(age, particles, moment);
    drawList.measureFrom(posture.floor);
    if (inside === undefined || inside !== fall.target) drawPosture(drawList, posture);
    if (!look.figure) return;
    drawPart(
      drawList,
      posture,
      'hat',
      this.fling(drawList, 0.7, 1.5, 1.45),
      outfitOf(posture, look.figure),
    );
    drawPart(drawList, posture, 'key', this.fling(drawList, -1.5, 1.3, 0.8));
  }

  /** It spins down like a coin, and ends on its back with its head the way that the blow was going. */
  private topple(age: number, { calm }: Moment): void {
    const { posture, fall } = this;
    const down = clamp01(age / (calm ? 0.3 : SPINS_FOR));
    const unwinding = calm ? 0 : (1 - down) ** 1.6;
    const slid = (1 - (1 - down) ** 3) * 0.3;
    posture.x = fall.x + Math.cos(fall.yaw) * slid;
    posture.y = fall.y + Math.sin(fall.yaw) * slid;
    posture.lift = calm ? 0 : hump(age / 0.3) * 0.35;
    posture.tipped =
      FLAT * (0.3 * clamp01(age / 0.08) + 0.7 * down * down) - hump((age - SPINS_FOR) / 0.2) * 0.13;
    posture.tippedToward = fall.yaw - unwinding * Math.PI * 4;
    posture.yaw = fall.yaw + Math.PI + (this.facing - fall.yaw - Math.PI * 3) * unwinding;
  }

  /** The shader throws each joint's parts away from the middle. */
  private spring(age: number): void {
    const { posture } = this;
    const apart = 1 - (1 - clamp01(age / 0.5)) ** 1.5;
    posture.drives.apart = apart;
    posture.finish.dull = apart * 0.5;
    posture.lift = this.altitude * (1 - apart);
    posture.swell = 1 - apart * 0.2;
    posture.yaw = this.facing;
  }

  /** It goes limp and smokes. What was in the air rolls over as it falls. */
  private collapse(age: number, particles: Particles, moment: Moment): void {
    const { posture, altitude } = this;
    const fallen = clamp01(age / 0.45);
    const tumble = altitude > 0.2 ? fallen : 0;
    posture.drives.limp = fallen;
    posture.finish.wash = INK;
    posture.finish.washed = 0.45;
    posture.lift = altitude * (1 - fallen * fallen) + tumble * 0.2 + hump(fallen) * 0.3;
    posture.yaw = this.facing + tumble * 4;
    posture.roll = tumble * 2.6;
    if (puffs(moment, 9)) emitSmoke(particles, posture.x, posture.y, posture.floor + posture.lift);
  }

  /** A loose part leaps from `height`, bounces once and comes to rest `distance` away. */
  private fling(drawList: DrawList, turn: number, distance: number, height: number): Pose {
    const { fall, age, posture } = this;
    const flown = clamp01(age / 0.7);
    const gone = 1 - (1 - clamp01(age / 1.2)) ** 2;
    const x = fall.x + Math.cos(fall.yaw + turn) * distance * gone;
    const y = fall.y + Math.sin(fall.yaw + turn) * distance * gone;
    const step = (drawList.floor.heightAt(x, y) - posture.floor) * flown;
    const z = height * (1 - flown) + hump(flown) * 1.3 + hump((age - 0.7) / 0.3) * 0.3 + step;
    drawList.shade(x, y, 0.4, posture.finish.opacity);
    return pose
      .at(x, y, z + 0.04 + hump(gone) * 0.2)
      .yaw(fall.yaw + gone * 4)
      .pitch(gone * Math.PI * 2)
      .scale(posture.scaleIn(drawList));
  }
}
