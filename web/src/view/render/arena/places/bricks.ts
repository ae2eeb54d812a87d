// Plastic building bricks on a studded baseplate.

import { cycle } from '../../chance';
import { STAMP } from '../../paint/stamps';
import { paintGrit, paintStuds } from '../../paint/surfaces';
import { INK, TIMBER, WHITE } from '../../palette';
import type { Mould } from '../../shapes/mould';
import type { Vec } from '../../shapes/surface';
import { enlarged, lengthwise, type Model, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';

const YELLOW = '#ffcc30';
const ORANGE = '#f08830';
const PALE = '#f4f0e8';
const LOOSE = ['#b078d8', '#f080b0', '#30b8c8'] as const;
const STUD = { pitch: 0.5, radius: 0.15, height: 0.1 };

/** A brick that stands on a place. One that is built over needs no studs. */
function brick(mould: Mould, paint: string, [x, y, z]: Vec, size: Vec, studded = true): void {
  const [width, height, depth] = size;
  mould.box(paint, [x, y + height / 2, z], [width - 0.02, height - 0.015, depth - 0.02], {
    bevel: 0.025,
  });
  if (!studded) return;
  for (const east of middles(width, Math.round(width / STUD.pitch)))
    for (const south of middles(depth, Math.round(depth / STUD.pitch))) {
      const profile = [STUD.radius, 0, STUD.radius, STUD.height, 0, STUD.height];
      mould.lathe(paint, [x + east, y + height - 0.01, z + south], profile, { facets: 8 });
    }
}

/** Courses of bricks, with each joint over a brick of the one below. */
function wall(...paints: [string, ...string[]]): Model {
  return lengthwise(({ mould, chance, width, depth, height }) => {
    const courses = Math.max(1, Math.round(height / 0.42));
    const tall = (height - STUD.height) / courses;
    for (let course = 0; course < courses; course++)
      for (let from = -(course % 2); from < width; from += 2) {
        const [west, east] = [Math.max(0, from), Math.min(width, from + 2)];
        const at = [(west + east - width) / 2, course * tall, 0] as const;
        brick(mould, chance.pick(paints), at, [east - west, tall, depth], course === courses - 1);
      }
  });
}

const rampart = wall(YELLOW, YELLOW, ORANGE, PALE);

function loose({ mould, chance, width, depth, height }: Site): void {
  brick(mould, chance.pick(LOOSE), [0, 0, 0], [width - 0.06, height - STUD.height, depth - 0.06]);
}

function house(site: Site): void {
  const { mould, width, depth, height } = site;
  const eaves = height * 0.62;
  brick(mould, PALE, [0, 0, 0], [width, eaves, depth], false);
  for (const x of middles(width, Math.round(width)))
    mould.box('#58a8d8', [x, eaves * 0.6, 0], [0.5, eaves * 0.4, depth + 0.02]);
  const rise = (height - eaves) / 3;
  for (let step = 0; step < 3; step++) {
    const size = [width, rise, Math.max(0.5, depth * (1 - step * 0.34))] as const;
    brick(mould, step % 2 ? '#c8483c' : '#e05844', [0, eaves + step * rise, 0], size, step === 2);
  }
}

function fir({ mould, width, height }: Site): void {
  brick(mould, TIMBER, [0, 0, 0], [width / 2, height * 0.2, width / 2], false);
  for (let tier = 0; tier < 4; tier++) {
    const side = width * (1 - tier * 0.2);
    const paint = cycle(['#1c7c50', '#30a058'], tier);
    brick(mould, paint, [0, height * 0.2 * (tier + 1), 0], [side, height * 0.2, side], tier === 3);
  }
}

function giraffe({ mould }: Site): void {
  for (const x of [-1.7, 0.7])
    for (const z of [-0.7, 0.7]) brick(mould, YELLOW, [x, 0, z], [0.6, 1.5, 0.6], false);
  brick(mould, YELLOW, [-0.5, 1.5, 0], [3.2, 1.2, 2]);
  for (let course = 0; course < 4; course++) {
    const paint = course % 2 ? TIMBER : YELLOW;
    brick(mould, paint, [0.6 + course * 0.1, 2.7 + course * 0.55, 0], [1, 0.55, 1], false);
  }
  for (const [spot, x] of [-1.6, -0.6, 0.4].entries())
    mould.box(TIMBER, [x, 1.9 + (spot % 2) * 0.4, 0], [0.55, 0.45, 2.04]);
  brick(mould, YELLOW, [1.2, 4.9, 0], [1.6, 0.9, 1.2]);
  brick(mould, ORANGE, [2.3, 4.9, 0], [0.7, 0.6, 1.2]);
  mould.box(INK, [1.5, 5.45, 0], [0.24, 0.24, 1.26]);
  for (const z of [-0.3, 0.3]) mould.drum(TIMBER, [0.7, 5.8, z], 0.13, 0.55);
  mould.rod(TIMBER, [-2.1, 2.5, 0], [-2.6, 1.5, 0], 0.1, 0.2);
}

export const BRICKS: Theme = {
  ...DAYLIGHT,
  floor: () => paintStuds('#5cb488'),
  table: () => paintGrit('#5c5890', '#8880c060', '#3c386850'),
  path: { paint: '#d0a068', hem: TIMBER, stitch: '#8a5530' },
  patch: { paint: '#a8b0c0', hem: '#8088a0', stitch: WHITE, raw: true },
  litter: [
    { stamp: STAMP.washer, paints: LOOSE, radius: 0.13, density: 0.025 },
    { stamp: STAMP.flower, paints: [WHITE, '#ffd0dc'], radius: 0.16, density: 0.025 },
  ],
  leaves: ['#1c7c50', '#48a040', '#a0d040'],
  blossom: WHITE,
  fog: [0.63, 0.6, 0.8],
  edging: { paint: '#8890a8', cap: '#c0c8d8', post: ORANGE },
  landmark: giraffe,
  plinth: '#30b8c8',
  skins: {
    block: { most: [6, 1], model: rampart },
    books: { most: [4, 2], model: wall('#8890a8', '#a8b0c0') },
    domino: { most: [1, 1], model: wall(ORANGE, PALE) },
    hut: { most: [6, 4], model: lengthwise(house) },
    tree: { most: [2, 2], model: fir, round: true },
    crate: { most: [1, 1], model: loose },
    dominoes: { most: [2, 1], model: loose },
  },
  giants: [
    { model: enlarged(house, 2), width: 8, depth: 6, height: 6 },
    { model: enlarged(fir, 2), width: 4, depth: 4, height: 7 },
    { model: enlarged(rampart, 2), width: 8, depth: 2, height: 3.6 },
    { model: enlarged(wall(...LOOSE), 2), width: 4, depth: 2, height: 5 },
    { model: enlarged(loose, 2.4), width: 4.8, depth: 2.4, height: 1.6 },
    { model: enlarged(fir, 1.2), width: 2.4, depth: 2.4, height: 3.6 },
    { model: enlarged(loose, 2), width: 4, depth: 2, height: 1.3 },
    { model: enlarged(loose, 2), width: 2, depth: 2, height: 1.3 },
  ],
};
