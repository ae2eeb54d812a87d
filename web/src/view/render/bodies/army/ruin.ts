// The fall of something that stood fast: a building that comes down part by part, or a felled tree.

import type { EventRow } from '@tinfront/sim-worker';
import { type Moment, puffs } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { CHIP, DUST, FIRE, SCORCH, SOOT, WAVE } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { clamp01, hump, TAU } from '../../motion';
import { CREAM, INK, teamPaint, WHITE } from '../../palette';
import { Pose } from '../../toys/pose';
import { plainFinish } from '../../toys/toyBatches';
import type { Breed } from '../breeds';
import type { ArmyBody } from './armyBody';
import { type ArmyLook, armyLookOf } from './armyLook';
import { drawShorting } from './breakdown';
import { chipPaint } from './damage';
import { BITS } from './debris';
import { SPARK_PAINT } from './lightning';
import { drawSprings, scrapPile } from './scrap';

/** In seconds: the whole of it, one part's fall, and from the first part's start to the last's. */
const LASTS = { all: 2.2, fall: 0.9, spread: 0.6, fade: 0.5 };
const GOLDEN_ANGLE = 2.4;
const STAIN = { ...SCORCH, life: 20, opacity: 0.6 };
const PLANK = { ...CHIP, radius: 0.14, rise: 11, life: 1.4 };
const pose = new Pose();

/** Fixed things keep square to the grid. Props are turned anyhow, or a wood would be a pattern. */
export function fixedYaw(scenery: boolean, { x, y }: { x: number; y: number }): number {
  return scenery ? x * 7.3 + y * 4.1 : 0;
}

export class Ruin {
  private readonly art: ArmyLook;
  private readonly finish = plainFinish();
  /** How many of its parts there were to fall. */
  private readonly standing: number;

  /** `stood` is the body as it was last drawn, if it was in sight. */
  constructor(
    private readonly breed: Breed,
    readonly fall: EventRow,
    stood: ArmyBody | undefined,
    private age: number,
  ) {
    this.art = armyLookOf(breed.look, breed.kind.look);
    const whole = this.art.dwindles ? 0 : Math.min(1, stood?.built ?? 1);
    this.standing = Math.max(1, Math.floor(whole * this.art.parts.length));
    this.finish.paint = teamPaint(stood?.colour ?? fall.colour);
    this.finish.wash = INK;
  }

  get gone(): boolean {
    return this.age >= LASTS.all;
  }

  /** The burst with which it starts. */
  emit(particles: Particles): void {
    const { x, y, colour } = this.fall;
    const { kind, look } = this.breed;
    const size = 0.5 + kind.radius * 0.7;
    particles.over(x, y, 0.2, size * 1.3).emit(DUST, CREAM, 10);
    particles.over(x, y, look.height * 0.6, size);
    for (const paint of look.chips) particles.emit(PLANK, chipPaint(paint, colour), 6);
    if (kind.scenery) return;
    particles.over(x, y, look.height * 0.6, size * 1.5).emit(SOOT, '#8d82a6', 8);
    const { falls } = this.art;
    if (falls === 'pop') particles.emit(BITS.confetti, chipPaint(look.chips[1], colour), 12);
    else if (falls === 'clump') particles.emit(FIRE, SPARK_PAINT, 5).emit(BITS.zap, WHITE, 8);
    else particles.emit(FIRE, '#ff7a2a', 7).emit(FIRE, '#ffd84a', 4);
    particles.emit(WAVE, CREAM);
    particles.over(x, y, 0, kind.radius * 2.4).emit(STAIN, '#33244a');
  }

  draw(drawList: DrawList, particles: Particles, moment: Moment): void {
    const { fall, age, finish } = this;
    const { kind, look } = this.breed;
    this.age += moment.elapsed;
    if (!drawList.shows(fall, 4)) return;
    drawList.standOn(fall);
    finish.opacity = clamp01((LASTS.all - age) / LASTS.fade);
    drawList.shade(fall.x, fall.y, look.shadow, 1 - age / LASTS.all);
    if (this.art.falls === 'fell') {
      this.fell(drawList, age);
      return;
    }
    finish.washed = kind.scenery ? 0 : clamp01(age) * 0.45;
    if (this.art.falls === 'pop') this.pop(drawList, age, moment);
    else if (this.art.falls === 'clump') this.clump(drawList, age, moment);
    else for (let part = 0; part < this.standing; part++) this.crumble(drawList, part, age, moment);
    if (age > LASTS.fall + LASTS.spread || !puffs(moment, 8)) return;
    const [east, south] = [Math.cos(age * 40) * kind.radius, Math.sin(age * 40) * kind.radius];
    particles.over(fall.x + east, fall.y + south, 0.3, 1.4).emit(SOOT, '#cdbfae', 2);
  }

  /** It goes over the way that the blow was going, and bounces once. */
  private fell(drawList: DrawList, age: number): void {
    const { fall, breed } = this;
    const over =
      (TAU / 4.4) * clamp01(age / LASTS.fall) ** 2 - hump((age - LASTS.fall) / 0.3) * 0.15;
    pose
      .at(fall.x, fall.y, over * 0.2)
      .tip(fall.yaw, over)
      .yaw(fixedYaw(true, fall));
    drawList.toys.draw(breed.look.whole, pose, this.finish);
  }

  /** Its mainspring goes. Each part is tossed up, the top highest, and lands askew. */
  private pop(drawList: DrawList, age: number, moment: Moment): void {
    const { fall, standing, art } = this;
    const { radius } = this.breed.kind;
    for (let part = 0; part < standing; part++) {
      const high = part / standing;
      const flown = clamp01(age / (LASTS.fall * (0.6 + high * 0.7)));
      const toward = fall.yaw + part * GOLDEN_ANGLE;
      const out = flown * high * radius * 0.8;
      const tossed = moment.calm ? 0 : hump(flown) * high * 2.6;
      pose
        .at(fall.x + Math.cos(toward) * out, fall.y + Math.sin(toward) * out, tossed)
        .scale(1 - flown * 0.3, 1 - flown ** 4 * 0.65, 1 - flown * 0.3)
        .tip(toward, flown * high)
        .yaw(flown * high * (part % 2 ? 2 : -2));
      const toy = art.parts[part];
      if (toy) drawList.toys.draw(toy, pose, this.finish);
    }
    drawSprings(drawList, fall, 6, 1 + radius, age, moment);
  }

  /** It shorts out. Its parts are lifted, and then twisted and crushed into a lump. */
  private clump(drawList: DrawList, age: number, moment: Moment): void {
    const { fall, standing, art, finish } = this;
    const { kind, look } = this.breed;
    for (let part = 0; part < standing; part++) {
      const high = part / standing;
      const along = clamp01((age - (1 - high) * LASTS.spread * 0.6) / LASTS.fall);
      const crushed = along ** 3;
      pose
        .at(fall.x, fall.y, hump(along) * high * 0.9)
        .tip(fall.yaw + part * GOLDEN_ANGLE, crushed * (0.3 + high))
        .yaw(crushed * (part % 2 ? 2 : -2))
        .scale(1 - crushed * 0.65);
      const toy = art.parts[part];
      if (toy) drawList.toys.draw(toy, pose, finish);
    }
    const lump = clamp01((age - LASTS.fall) / 0.25) * kind.radius * 1.6;
    if (lump > 0) drawList.toys.draw(scrapPile, pose.at(fall.x, fall.y, 0).scale(lump), finish);
    else drawShorting(drawList, fall, look.height * 0.6, kind.radius + 0.3, moment);
  }

  /** The top goes first. Each part slides off its own way, tips, and is flattened into the floor. */
  private crumble(drawList: DrawList, part: number, age: number, { calm }: Moment): void {
    const { fall, standing, art } = this;
    const { kind } = this.breed;
    const high = part / standing;
    const down = clamp01((age - (1 - high) * LASTS.spread) / LASTS.fall) ** 2;
    const toward = fall.yaw + part * GOLDEN_ANGLE;
    const slid = down * (0.15 + high) * kind.radius * 0.7;
    const shudder = calm ? 0 : Math.sin(age * 50 + part) * 0.04 * (1 - down);
    pose
      .at(fall.x + Math.cos(toward) * slid + shudder, fall.y + Math.sin(toward) * slid, 0)
      .scale(1 - down * 0.3, 1 - down * 0.6, 1 - down * 0.3)
      .tip(toward, down * (0.2 + high * 0.7))
      .yaw(fixedYaw(kind.scenery, fall) + down * (0.3 + high) * (part % 2 ? 0.6 : -0.6));
    const toy = art.parts[part];
    if (toy) drawList.toys.draw(toy, pose, this.finish);
  }
}
