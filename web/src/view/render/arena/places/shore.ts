// A beach under white cliffs, dug in against a landing.

import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { paintDrifts } from '../../paint/surfaces';
import { BRASS, CREAM, INK, IRON, RED, TEAL, TIMBER, WHITE, WOOD } from '../../palette';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { pebble, turned } from './shapes';

const SACKING = ['#8c8850', '#a09860', '#7c7c4c'] as const;
const CONCRETE = '#a8a8b4';

function sandbags({ mould, chance, width, depth, height }: Site): void {
  const courses = Math.round(height / 0.32);
  const tall = height / courses;
  // Light would show between the sacks.
  mould.box(SACKING[2], [0, height * 0.45, 0], [width - 0.2, height * 0.9, depth / 2], {
    bevel: 0,
  });
  for (let course = 0; course < courses; course++)
    for (let from = -(course % 2) / 2; from < width; from++) {
      const [west, east] = [Math.max(0, from), Math.min(width, from + 1)];
      const at = [(west + east - width) / 2, (course + 0.5) * tall, 0] as const;
      mould.box(chance.pick(SACKING), at, [east - west, tall * 1.08, depth - course * 0.05], {
        bevel: tall * 0.42,
        top: 'sponge',
        turn: [0, chance.spread(0.06), 0],
      });
    }
}

function bunker({ mould, width, depth, height }: Site): void {
  const rough = { top: 'sponge', bevel: 0.1 } as const;
  mould.box(CONCRETE, [0, height * 0.27, 0], [width, height * 0.54, depth], rough);
  mould.box(INK, [0, height * 0.6, 0], [width - 0.2, height * 0.2, depth - 0.2], { bevel: 0 });
  mould.box(CONCRETE, [0, height * 0.85, 0], [width, height * 0.3, depth], rough);
  mould.drum(SACKING[2], [0, height, 0], Math.min(width, depth) * 0.22, 0.08);
}

/** Three girders crossed. Shots and sight pass between them. */
function tankTrap({ mould, chance, width, height }: Site): void {
  const start = chance.next() * TAU;
  for (let girder = 0; girder < 3; girder++)
    mould.box('#7c4c44', [0, height * 0.46, 0], [width * 0.12, height * 1.12, width * 0.12], {
      turn: [0.62, start + (girder * TAU) / 3, 0],
    });
  mould.ball(IRON, [0, height * 0.46, 0], width * 0.14);
}

function palm(site: Site): void {
  const { mould, chance, theme, width, height } = site;
  turned(site, '#c8a468', [1, 0, 0.7, 0.12, 0, 0.16]);
  for (let ring = 0; ring < 5; ring++) {
    const [foot, radius] = [0.1 + ring * 0.16, 0.55 - ring * 0.06];
    turned(site, ring % 2 ? TIMBER : '#a87040', [radius * 0.8, foot, radius, foot + 0.17]);
  }
  const start = chance.next();
  for (let frond = 0; frond < 7; frond++)
    mould.within([0, height, 0], { turn: [0, start + (frond * TAU) / 7, -0.35] }, () =>
      mould.ball(theme.leaves[1 + (frond % 2)] ?? TEAL, [width * 0.33, 0, 0], width * 0.35, {
        scale: [1, 0.14, 0.36],
        facets: 6,
      }),
    );
  mould.ball(TIMBER, [0, height, 0], width * 0.12);
}

function beachHut({ mould, chance, width, depth, height }: Site): void {
  const [paint, eaves] = [chance.pick([TEAL, '#f090a0', '#f0c040']), height * 0.7];
  const planks = middles(width - 0.1, Math.round(width * 3));
  for (const [index, x] of planks.entries()) {
    const size = [(width - 0.1) / planks.length, eaves, depth - 0.1] as const;
    mould.box(index % 2 ? WHITE : paint, [x, eaves / 2, 0], size, { bevel: 0 });
  }
  mould.drum(paint, [width / 2, eaves + (height - eaves) / 3, 0], 1, width, {
    facets: 3,
    turn: [-Math.PI / 2, Math.PI / 2, 0],
    scale: [(depth + 0.2) / Math.sqrt(3), 1, (height - eaves) / 1.5],
  });
  mould.box(WHITE, [0, height, 0], [width + 0.06, 0.1, 0.2]);
  mould.box(WOOD, [0, eaves * 0.42, 0], [0.6, eaves * 0.84, depth], { front: 'grain' });
}

function rubberRings({ mould, width, height }: Site): void {
  for (const [level, paint] of ['#f08830', WHITE, '#f08830'].entries())
    mould.hoop(paint, [0, ((level + 0.5) * height) / 3, 0], width * 0.32, height / 6);
}

function lighthouse({ mould }: Site): void {
  mould.ball('#8c8498', [0, 0, 0], 2.7, { scale: [1, 0.3, 1], facets: 9 });
  for (let band = 0; band < 5; band++) {
    const radius = 1.9 - band * 0.14;
    mould.lathe(band % 2 ? WHITE : RED, [0, 0.3 + band * 0.8, 0], [radius, 0, radius - 0.14, 0.8]);
  }
  mould.box(INK, [0, 1.1, 1.72], [0.7, 1, 0.3], { bevel: 0.14 });
  mould.drum(IRON, [0, 4.3, 0], 1.65, 0.16);
  mould.hoop(CREAM, [0, 4.8, 0], 1.58, 0.05);
  mould.drum('#ffec90', [0, 4.4, 0], 0.9, 1.1, { facets: 8 });
  mould.lathe(RED, [0, 5.5, 0], [0, 0, 1.1, 0, 0.6, 0.5, 0, 0.7]);
  mould.ball(BRASS, [0, 6.3, 0], 0.2);
}

function sailingBoat({ mould, chance, width, depth, height }: Site): void {
  const hull = { scale: [width / 2, height * 0.2, depth / 2] } as const;
  mould.lathe(chance.pick([RED, TEAL]), [0, 0, 0], [0.7, 0, 1, 1], hull);
  mould.lathe(WOOD, [0, 0, 0], [1, 1, 0, 1], hull);
  mould.drum(TIMBER, [0, 0, 0], width * 0.02, height);
  mould.lathe(WHITE, [0, height * 0.3, 0], [0, 0, 1, 0, 0, height * 0.66], {
    scale: [width * 0.4, 1, depth * 0.08],
  });
}

export const SHORE: Theme = {
  ...DAYLIGHT,
  floor: () => paintDrifts('#ecdcb0', '#b890580c', '#fff8e060'),
  table: () => paintDrifts('#2c88c0', '#1860a818', '#c8f4ff70'),
  path: { paint: '#c09060', hem: TIMBER, stitch: TIMBER },
  patch: { paint: '#80d4d8', hem: WHITE, stitch: WHITE, raw: true },
  litter: [
    { stamp: STAMP.shell, paints: [WHITE, '#ffb8a8'], radius: 0.17, density: 0.04 },
    { stamp: STAMP.leaf, paints: ['#4c8860', '#786848'], radius: 0.16, density: 0.04 },
    { stamp: STAMP.disc, paints: ['#a8a0a8'], radius: 0.06, density: 0.12 },
  ],
  leaves: ['#287858', '#389858', '#68bc50'],
  blossom: '#ffe58a',
  ambient: [0.76, 0.75, 0.82],
  lamp: [0.36, 0.36, 0.26],
  fog: [0.64, 0.61, 0.8],
  edging: { paint: '#e4e4dc', cap: WHITE, post: TIMBER },
  landmark: lighthouse,
  plinth: CONCRETE,
  skins: {
    block: { most: [6, 1], model: lengthwise(sandbags) },
    dominoes: { most: [4, 1], model: lengthwise(sandbags) },
    books: { most: [5, 4], model: bunker },
    domino: { most: [1, 1], model: bunker },
    fence: { most: [1, 1], model: tankTrap },
    tree: { most: [2, 2], model: palm, round: true },
    hut: { most: [3, 3], model: lengthwise(beachHut) },
    reel: { most: [1, 1], model: rubberRings },
    pencils: { most: [2, 1], model: pebble },
  },
  giants: [
    { model: sailingBoat, width: 9, depth: 3.6, height: 8 },
    { model: pebble, width: 7, depth: 5, height: 3.6 },
    { model: sailingBoat, width: 6, depth: 2.6, height: 5.4 },
    { model: enlarged(palm, 2), width: 4, depth: 4, height: 6 },
    { model: sailingBoat, width: 4, depth: 1.8, height: 3.4 },
    { model: pebble, width: 4, depth: 3, height: 1.6 },
    { model: pebble, width: 2.4, depth: 1.8, height: 1 },
    { model: rubberRings, width: 2.2, depth: 2.2, height: 1.2 },
  ],
};
