// The end of a unit whose look says how it `dies`: its key runs down, or its coils short out.

import type { EventRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { CHIP, SMOKY, WISP } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { clamp01, hump, TAU } from '../../motion';
import { INK, WHITE } from '../../palette';
import { Pose } from '../../toys/pose';
import type { BodyView } from '../body';
import type { Breed } from '../breeds';
import { drawPosture, Posture } from '../posture';
import type { ArmyLook } from './armyLook';
import { chipPaint, emitFinale } from './damage';
import { BITS } from './debris';
import { drawBolt, flicker, SPARK_PAINT, scatter } from './lightning';
import { drawSprings, scrapPile } from './scrap';

/** In seconds. */
const LASTS = { all: 1.9, fade: 0.35, drop: 0.45, runDown: 1.2 };
/** The seconds by which a short has shaken it, has blown it apart, and has pulled it together. */
const SHORT = { shaken: 0.45, blown: 0.75, pulled: 1 };
const [from, to] = [new Vector3(), new Vector3()];
const pose = new Pose();

/** Bolts that crawl over something of a size. Heights are from its floor. */
export function drawShorting(
  { sprites }: DrawList,
  { x, y }: EventRow,
  height: number,
  size: number,
  moment: Moment,
): void {
  for (let bolt = 0; bolt < 3; bolt++) {
    const seed = flicker(x + bolt * 11, moment);
    const angle = (bolt * TAU) / 3 + scatter(seed);
    from.set(x, height + size, y);
    to.set(x + Math.cos(angle) * size, height, y + Math.sin(angle) * size);
    drawBolt(sprites, from, to, SPARK_PAINT, 0.04, seed, 1);
  }
}

export class Breakdown {
  private readonly posture: Posture;
  private readonly facing: number;
  /** How far off the floor it was. */
  private readonly altitude: number;

  /** `stood` is the body as it was last drawn, if it was in sight. */
  constructor(
    private readonly breed: Breed,
    private readonly dies: NonNullable<ArmyLook['dies']>,
    readonly fall: EventRow,
    stood: BodyView | undefined,
    private age: number,
  ) {
    const { kind, look } = breed;
    this.posture = (stood?.posture ?? new Posture(look, kind.radius)).brokenCopy();
    this.posture.colour ??= fall.colour;
    this.facing = stood?.posture.yaw ?? fall.yaw + Math.PI;
    this.altitude = look.gait.hover + (stood ? stood.z - stood.posture.floor : 0);
  }

  get gone(): boolean {
    return this.age >= LASTS.all;
  }

  /** The burst with which it starts. It is a small one, or a battle would be lost under them. */
  emit(particles: Particles): void {
    const { x, y, colour } = this.fall;
    const { kind, look } = this.breed;
    particles.over(x, y, this.altitude + 0.6, 0.4 + kind.radius);
    particles.emit(CHIP, chipPaint(look.chips[0], colour), 2);
    if (this.dies === 'short') particles.emit(BITS.zap, SPARK_PAINT, 3).emit(WISP, SMOKY, 2);
    else particles.emit(BITS.nut, chipPaint(look.chips[1], colour), 2);
    emitFinale(particles, look);
  }

  draw(drawList: DrawList, _: Particles, moment: Moment): void {
    const { posture, fall, age } = this;
    this.age += moment.elapsed;
    if (!drawList.shows(fall, 3)) return;
    posture.x = fall.x;
    posture.y = fall.y;
    posture.yaw = this.facing;
    posture.floor = drawList.floor.heightAt(fall.x, fall.y);
    posture.lift = this.altitude * (1 - clamp01(age / LASTS.drop) ** 2);
    posture.finish.opacity = clamp01((LASTS.all - age) / LASTS.fade);
    drawList.measureFrom(posture.floor);
    if (this.dies === 'short') this.short(drawList, age, moment);
    else this.unwind(drawList, age, moment);
  }

  /** Its springs fly. It whirls round on the spot as its key races and slows, and keels over. */
  private unwind(drawList: DrawList, age: number, moment: Moment): void {
    const { posture, fall } = this;
    const { drives, finish } = posture;
    const slowed = clamp01(age / LASTS.runDown);
    const turns = moment.calm ? 0 : 1 - (1 - slowed) ** 3;
    const over = clamp01(slowed * 1.6 - 0.3) ** 2;
    drives.key = turns * 4;
    drives.step = Math.sin(turns * 25) * (1 - slowed);
    drives.limp = slowed;
    // In a crowd, the fallen must not be taken for the living.
    finish.dull = 0.3 + slowed * 0.5;
    posture.yaw += turns * TAU;
    posture.roll = over * 1.45;
    posture.lift += over * posture.radius * 0.7 + (moment.calm ? 0 : hump(age / 0.3) * 0.35);
    drawPosture(drawList, posture);
    const { radius } = this.breed.kind;
    drawSprings(drawList, fall, radius < 0.45 ? 2 : 4, 0.6 + radius * 1.6, age, moment);
  }

  /** It judders in its own sparks and flies apart, and its magnets snatch the parts into a lump. */
  private short(drawList: DrawList, age: number, moment: Moment): void {
    const { posture, fall } = this;
    const { drives, finish } = posture;
    const scale = posture.scaleIn(drawList);
    const blown = clamp01((age - SHORT.shaken) / (SHORT.blown - SHORT.shaken));
    const pulled = clamp01((age - SHORT.blown) / (SHORT.pulled - SHORT.blown)) ** 2;
    const lit = blown === 0 && !moment.calm && scatter(flicker(fall.x, moment)) > 0;
    finish.wash = lit ? WHITE : blown === 0 ? SPARK_PAINT : INK;
    finish.washed = 0.4 * (1 - pulled * 0.6);
    finish.dull = blown * 0.6;
    if (pulled === 1) {
      const settled = 1 + hump((age - SHORT.pulled) / 0.2) * 0.3;
      pose.at(fall.x, fall.y, 0).scale(scale * settled);
      drawList.toys.draw(scrapPile, pose, finish);
      return;
    }
    drives.limp = blown;
    drives.apart = (1 - (1 - blown) ** 2) * 0.45 * (1 - pulled);
    posture.swell = 1 - pulled * 0.6;
    posture.roll = moment.calm ? 0 : Math.sin(age * 60) * 0.1 * (1 - blown);
    drawPosture(drawList, posture);
    drawShorting(drawList, fall, posture.lift + scale * 0.6, scale * (0.7 + drives.apart), moment);
  }
}
