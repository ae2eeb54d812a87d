// Rain, snow and lightning. Each drop's place follows from the time, so none needs remembering.

import type { ArenaInfo } from '@tinfront/sim-worker';
import { type Camera, MathUtils, Vector3 } from 'three';
import type { Moment } from './actors/moment';
import { propAt } from './arena/grid';
import { Chance } from './chance';
import type { DrawList } from './drawList';
import { approach } from './motion';
import { STAMP } from './paint/stamps';
import { WHITE } from './palette';

/** The box of falling weather, in tiles, and the size of a drop in it. It repeats across the table. */
const SKIES = {
  above: { width: 36, depth: 26, height: 8, size: 1 },
  close: { width: 11, depth: 11, height: 4.5, size: 0.36 },
};
const DROPS: Record<string, number> = { rain: 130, storm: 190, snow: 190 };
const RAIN = '#cfe0ff';
const SLANT = new Vector3(0.28, -1, 0.06);
/** The part of a raindrop's life that it spends falling. For the rest it is a ripple. */
const FALLING = 0.6;
const FLASH_SECONDS = 0.5;

const focus = new Vector3();
const head = new Vector3();

export class Weather {
  private readonly drops: { x: number; y: number; phase: number }[];
  private flash = 0;

  constructor(private readonly arena: ArenaInfo) {
    const chance = new Chance(3);
    this.drops = Array.from({ length: DROPS[arena.weather] ?? 0 }, () => ({
      x: chance.next(),
      y: chance.next(),
      phase: chance.next(),
    }));
  }

  /** How much lightning adds to the light. */
  get glare(): number {
    return this.flash ** 2 * 0.8;
  }

  strike(): void {
    this.flash = 1;
  }

  /** With reduced motion nothing flashes or streaks: rain only ripples, and snow barely drifts. */
  draw(drawList: DrawList, camera: Camera, { seconds, passed, calm }: Moment): void {
    this.flash = calm ? 0 : approach(this.flash, 0, passed / FLASH_SECONDS);
    camera.getWorldDirection(focus);
    const ahead = drawList.close ? 4.5 : camera.position.y / Math.max(0.3, -focus.y);
    focus.multiplyScalar(ahead).add(camera.position);
    const { width, depth } = skyOf(drawList);
    const snowing = this.arena.weather === 'snow';
    const time = seconds * (snowing ? 0.16 : 1.25) * (calm ? 0.2 : 1);
    for (const drop of this.drops) {
      const life = time + drop.phase;
      const x = nearest(drop.x * width + Math.floor(life) * 7.3, focus.x, width);
      const y = nearest(
        drop.y * depth + Math.floor(life) * 4.1,
        focus.z + (drawList.close ? 0 : 2),
        depth,
      );
      if (drawList.close && propAt(this.arena, x, y).piece === 'roof') continue;
      if (snowing) snowflake(drawList, x, y, life % 1, drop.phase);
      else raindrop(drawList, x, y, life % 1, calm);
    }
  }
}

function skyOf({ close }: DrawList): typeof SKIES.above {
  return close ? SKIES.close : SKIES.above;
}

/** The repeat of a place that lies nearest to `middle`. */
function nearest(place: number, middle: number, span: number): number {
  return middle - span / 2 + MathUtils.euclideanModulo(place - middle + span / 2, span);
}

function raindrop(drawList: DrawList, x: number, y: number, part: number, calm: boolean): void {
  const { height, size } = skyOf(drawList);
  if (part >= FALLING) {
    const spread = (part - FALLING) / (1 - FALLING);
    drawList.stains
      .dip(STAMP.bubble, RAIN, 0.7 * (1 - spread))
      .lay(x, y, (0.06 + spread * 0.26) * Math.sqrt(size));
  } else if (!calm) {
    head.set(x, 0, y).addScaledVector(SLANT, (part / FALLING - 1) * height);
    drawList.sprites
      .dip(STAMP.streak, RAIN, 0.5)
      .trail(head, SLANT, 1.3 * Math.sqrt(size), 0.028 * size);
  }
}

function snowflake(drawList: DrawList, x: number, y: number, part: number, seed: number): void {
  const { height, size } = skyOf(drawList);
  const sway = Math.sin(part * 9 + seed * 40) * 0.4 + part * 1.5;
  const large = seed < 0.3;
  drawList.sprites
    .dip(large ? STAMP.flake : STAMP.blob, WHITE, Math.min(1, part * 8, (1 - part) * 12))
    .float(x + sway, y, (1 - part) * height, (large ? 0.13 : 0.09) * size, part * 6);
}
