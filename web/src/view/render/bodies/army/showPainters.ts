// How each kind of show is drawn. `spent` runs from 0 to 1 over its life.

import { Vector3 } from 'three';
import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { clamp01, hump, TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { BRASS, INK, STEEL, WHITE } from '../../palette';
import { drawBolt, drawSpring, flicker, scatter } from './lightning';

/** Places are in three.js axes. A storm's `from` is its middle, and its `size` its radius. */
export interface Show {
  readonly from: Vector3;
  readonly at: Vector3;
  size: number;
  paint: string;
  seed: number;
}

export interface Painter {
  /** In seconds: how long one shows, and the time over which those of one blast start. */
  lasts: number;
  salvo: number;
  draw(drawList: DrawList, show: Show, spent: number, moment: Moment): void;
}

const BLOOM = { rays: 11, radius: 1.05, droop: 0.5 };
/** `lands` is the part of its life for which a stone falls. It bounces for the rest. */
const HAIL = { stones: 3, height: 3.4, lands: 0.45, cloud: '#dfe4ff' };
const WELL = { filings: 18, pit: '#241052' };
/** Up the picture, for the camera above. */
const UP = new Vector3(0, 0.55, -0.83);
const FALLING = new Vector3(0.2, -1, 0);
const [head, heading] = [new Vector3(), new Vector3()];

/** A ring of streaks that fly apart, droop and fade. */
const drawFirework: Painter['draw'] = ({ sprites }, { at, paint, seed }, spent, { calm }) => {
  const { x, z: y } = at;
  const radius = BLOOM.radius * (1 - (1 - spent) ** 4);
  const opacity = clamp01((1 - spent) * 2.5);
  const height = at.y + 1.2 + scatter(seed + 1) * 0.4 - BLOOM.droop * spent * spent;
  if (!calm) sprites.dip(STAMP.glow, paint, (1 - spent) ** 2, 0.6).float(x, y, height, 1.1);
  if (!calm && spent < 0.15) sprites.dip(STAMP.flash, WHITE).float(x, y, height, 0.35, x);
  for (let ray = 0; ray < BLOOM.rays; ray++) {
    const angle = x + (ray * TAU) / BLOOM.rays;
    heading.copy(sprites.right).multiplyScalar(Math.cos(angle));
    heading.addScaledVector(UP, Math.sin(angle));
    head.set(x, height, y).addScaledVector(heading, radius * (ray % 2 ? 0.78 : 1));
    sprites.dip(STAMP.streak, paint, opacity).trail(head, heading, 0.02 + radius * 0.6, 0.085);
    sprites.dip(STAMP.star, WHITE, opacity).float(head.x, head.z, head.y, 0.1, angle);
  }
};

/** A rag of cloud, and stones that drop from it and bounce. */
const drawHail: Painter['draw'] = ({ sprites, floor }, { at, paint, seed }, spent) => {
  const falling = clamp01(1 - spent / HAIL.lands);
  const bounced = clamp01((spent - HAIL.lands) / (1 - HAIL.lands));
  const opacity = clamp01((1 - spent) * 4);
  sprites
    .dip(STAMP.puff, HAIL.cloud, hump(spent) * 0.5)
    .float(at.x - HAIL.height * FALLING.x, at.z, at.y + HAIL.height, 0.75, seed);
  for (let stone = 0; stone < HAIL.stones; stone++) {
    const [east, south] = [scatter(seed + stone * 3), scatter(seed + stone * 5 + 1)];
    const drop = falling * HAIL.height * (1 - stone * 0.15);
    const x = at.x + east * (0.6 + bounced * 0.4) - drop * FALLING.x;
    const y = at.z + south * (0.6 + bounced * 0.4);
    const z = floor.heightAt(x, y) + 0.12 + drop + hump(bounced) * 0.45;
    if (falling > 0) sprites.dip(STAMP.streak, paint).trail(head.set(x, z, y), FALLING, 1.3, 0.1);
    sprites.dip(STAMP.disc, INK, opacity * 0.6).float(x, y, z, 0.16);
    sprites.dip(STAMP.disc, paint, opacity).float(x, y, z + 0.02, 0.13);
  }
};

/** A puddle, and a puff that swells over it with a bubble in it. */
const drawFumes: Painter['draw'] = ({ sprites, stains }, show, spent, { calm }) => {
  const { at, paint, seed, size } = show;
  const thick = hump(spent);
  const swirl = calm ? seed : seed + spent;
  stains.dip(STAMP.puff, paint, thick * 0.55).lay(at.x, at.z, size * 0.5, size * 0.5, seed);
  sprites
    .dip(STAMP.puff, paint, thick * 0.5)
    .float(at.x, at.z, at.y + 0.3 + spent * 0.7, size * (0.25 + spent * 0.2), swirl);
  sprites
    .dip(STAMP.bubble, WHITE, thick)
    .float(at.x + scatter(seed + 2) * 0.5, at.z, at.y + 0.4 + spent * 1.5, 0.08 + spent * 0.16);
};

/** A bolt from a ball of static over the middle, down to the floor. */
const drawStatic: Painter['draw'] = ({ sprites, stains, rings }, show, spent, moment) => {
  const { from, at, paint, size } = show;
  const opacity = clamp01((1 - spent) * 3);
  head.copy(from).setY(from.y + 3.4);
  drawBolt(sprites, head, at, paint, 0.06, flicker(show.seed, moment), opacity);
  rings.dip(paint, opacity * 0.5, from.x, from.z).dashes(size, 0.1, 14, show.seed);
  sprites.dip(STAMP.glow, paint, opacity, 0.4).float(head.x, head.z, head.y, 0.8);
  sprites.dip(STAMP.disc, WHITE, opacity).float(head.x, head.z, head.y, 0.22);
  stains.dip(STAMP.glow, paint, opacity * 0.8, 0.5).lay(at.x, at.z, 0.9);
  sprites.dip(STAMP.star, WHITE, opacity).float(at.x, at.z, at.y, 0.22, show.seed);
};

/** A dark whirlpool, down which a ring and iron filings are drawn. */
const drawWell: Painter['draw'] = ({ sprites, stains, rings }, show, spent, { seconds, calm }) => {
  const { at, paint, size, seed } = show;
  const strength = hump(spent);
  const turn = calm ? 0 : seconds * 3;
  stains.dip(STAMP.blob, WELL.pit, strength * 0.7).lay(at.x, at.z, size);
  stains.dip(STAMP.swirl, paint, strength * 0.6).lay(at.x, at.z, size * 0.7, size * 0.7, turn);
  rings.dip(paint, strength, at.x, at.z).line(size * (1 - spent * spent), 0.1);
  for (let filing = 0; filing < WELL.filings; filing++) {
    const out = size * (1 - spent) * (0.75 + scatter(seed + filing) * 0.25) + 0.2;
    const angle = (filing * TAU) / WELL.filings + seed + spent;
    heading.set(-Math.cos(angle - 0.4), 0, -Math.sin(angle - 0.4));
    head.set(at.x + Math.cos(angle) * out, at.y + 0.2, at.z + Math.sin(angle) * out);
    sprites.dip(STAMP.streak, WHITE, strength).trail(head, heading, 0.6, 0.06);
  }
};

/** What a weapon's look may name for its blast. */
export const STORMS = {
  fireworks: { lasts: 0.7, salvo: 0.35, draw: drawFirework },
  hail: { lasts: 0.75, salvo: 0.5, draw: drawHail },
  fumes: { lasts: 1.5, salvo: 0.4, draw: drawFumes },
  static: { lasts: 0.25, salvo: 0.2, draw: drawStatic },
  well: { lasts: 1, salvo: 0, draw: drawWell },
} satisfies Record<string, Painter>;

/** Lightning from a gun to what it hit. `size` is its width. */
export const ARC: Painter = {
  lasts: 0.22,
  salvo: 0,
  draw({ sprites }, { from, at, paint, size, seed }, spent, moment) {
    drawBolt(sprites, from, at, paint, size, flicker(seed, moment), clamp01((1 - spent) * 2));
  },
};

/** A glove that has shot out on a spring, and is drawn back. */
export const PUNCH: Painter = {
  lasts: 0.4,
  salvo: 0,
  draw({ sprites }, { from, at, paint, size }, spent) {
    head.lerpVectors(at, from, spent ** 3 * 0.95);
    drawSpring(sprites, from, head, INK);
    sprites.dip(STAMP.disc, INK).float(head.x, head.z, head.y, size * 1.15);
    sprites.dip(STAMP.disc, paint).float(head.x, head.z, head.y + 0.02, size);
    sprites.dip(STAMP.bubble, WHITE, 0.8).float(head.x, head.z, head.y + 0.04, size * 0.9);
  },
};

/** Scrap that flies from a wreck to a salvager's magnet. */
export const HAUL: Painter = {
  lasts: 0.7,
  salvo: 0,
  draw({ sprites }, { from, at, paint, size, seed }, spent) {
    heading.subVectors(at, from);
    sprites.dip(STAMP.hem, paint, hump(spent) * 0.5).trail(at, heading, heading.length(), 0.35);
    for (let bit = 0; bit < 5; bit++) {
      const flown = clamp01(spent * 1.6 - bit * 0.15) ** 2;
      if (flown === 1) continue;
      head.lerpVectors(from, at, flown);
      const x = head.x + scatter(seed + bit) * 0.35 * (1 - flown);
      sprites
        .dip(bit % 2 ? STAMP.washer : STAMP.button, bit % 2 ? STEEL : BRASS)
        .float(x, head.z, head.y + hump(flown) * 0.7, size, spent * 9);
    }
  },
};
