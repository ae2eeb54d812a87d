// Raked beds and grass paths, among sheds, cold frames and prize vegetables.

import { cycle } from '../../chance';
import { TAU } from '../../motion';
import type { Brush } from '../../paint/brush';
import { STAMP } from '../../paint/stamps';
import { paintGrit, paintLawn } from '../../paint/surfaces';
import { CREAM, INK, RED, TIMBER, WHITE, WOOD } from '../../palette';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { turned } from './shapes';
import { bonded, gable, layer } from './solids';

const CLAY = '#dc7848';
const STALK = '#4c8c40';

function paintFurrows(): Brush {
  const brush = paintGrit('#b08860', '#d0b08060', '#6c483048');
  for (let y = 32; y < 512; y += 64) {
    brush.wave('#5a341c1c', y + 10, 512, 16, 2, y);
    brush.wave('#f0d0a028', y - 8, 512, 10, 2, y);
  }
  return brush;
}

function shed(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const planks = { front: 'thread', end: 'thread', bevel: 0 } as const;
  layer(site, chance.pick(['#78b0a8', '#88a0d0', '#d8c078']), [0, 0.68], 0.08, planks);
  gable({ ...site, width: width + 0.1, depth: depth + 0.2 }, '#686484', 0.68);
  mould.box(CREAM, [0, height, 0], [width + 0.14, 0.1, 0.2]);
  mould.box(TIMBER, [-width * 0.2, height * 0.28, 0], [0.62, height * 0.56, depth - 0.08], {
    front: 'grain',
  });
  if (width < 2) return;
  mould.box(WHITE, [width * 0.22, height * 0.42, 0], [0.72, 0.62, depth - 0.1], { bevel: 0 });
  mould.box('#3c5890', [width * 0.22, height * 0.42, 0], [0.54, 0.44, depth - 0.08], { bevel: 0 });
}

/** Its glass is whitewashed, or it would seem that it could be seen through. */
function coldFrame(site: Site): void {
  const { mould, width, depth, height } = site;
  layer(site, '#a87048', [0, 0.86], 0.04, { front: 'thread', end: 'thread' });
  layer(site, WHITE, [0.86, 0.97]);
  const [across, down] = [Math.ceil(width / 1.3), Math.ceil(depth / 1.6)];
  const pane = [(width - 0.14) / across - 0.14, 0.04, (depth - 0.14) / down - 0.14] as const;
  for (const x of middles(width - 0.14, across))
    for (const z of middles(depth - 0.14, down)) {
      mould.box('#98d0c8', [x, height * 0.97, z], pane, { bevel: 0 });
      mould.box('#e0f8f0', [x - 0.1, height, z - 0.1], [0.07, 0.01, 0.46], {
        bevel: 0,
        turn: [0, -0.6, 0],
      });
    }
}

function beanWigwam(site: Site): void {
  const { mould, chance, theme, width, height } = site;
  const leafy = { print: 'sponge', facets: 7 } as const;
  turned(site, theme.leaves[1], [0.96, 0, 0.86, 0.25, 0.5, 0.62, 0, 0.92], leafy);
  for (let cane = 0; cane < 5; cane++) {
    const [x, z] = [Math.cos((cane * TAU) / 5) * width, Math.sin((cane * TAU) / 5) * width];
    mould.rod(WOOD, [x * 0.54, 0, z * 0.54], [-x * 0.07, height * 1.1, -z * 0.07], 0.035);
    const part = chance.between(0.25, 0.6);
    const out = 0.56 - part * 0.45;
    mould.ball('#f0503c', [z * out, height * part, -x * out], width * 0.07, { facets: 5 });
  }
}

function flowerpot(site: Site): void {
  const { mould, chance, theme, width, height } = site;
  turned(site, CLAY, [0.76, 0, 0.9, 0.62, 1, 0.62, 1, 0.8, 0.88, 0.8, 0.86, 0.74]);
  turned(site, '#5c3c30', [0.86, 0.74, 0, 0.76]);
  const petals = chance.pick(['#f8d040', '#f080a8', WHITE]);
  for (let bloom = 0; bloom < 3; bloom++) {
    const [x, z] = [Math.cos(bloom * 2.1) * width * 0.2, Math.sin(bloom * 2.1) * width * 0.2];
    mould.ball(cycle(theme.leaves, bloom), [x, height * 0.8, z], width * 0.2, {
      facets: 6,
      scale: [1, 0.6, 1],
    });
    const top = height * 0.82 + width * 0.12;
    mould.lathe(petals, [x, top, z], [0, 0, width * 0.13, height * 0.06, 0, height * 0.05], {
      facets: 7,
    });
    mould.ball('#c87820', [x, top + height * 0.06, z], width * 0.04, { facets: 5 });
  }
}

function cabbage({ mould, chance, theme, width, height }: Site): void {
  const start = chance.next() * TAU;
  for (let leaf = 0; leaf < 5; leaf++)
    mould.within([0, 0, 0], { turn: [0, start + (leaf * TAU) / 5, 0] }, () =>
      mould.ball(cycle(theme.leaves, leaf % 2), [width * 0.3, height * 0.38, 0], 1, {
        turn: [0, 0, -0.4],
        scale: [width * 0.14, height * 0.44, width * 0.33],
        facets: 7,
      }),
    );
  mould.ball('#b8e088', [0, height * 0.56, 0], width * 0.33, {
    scale: [1, (height * 1.3) / width, 1],
    facets: 9,
  });
}

function pumpkin({ mould, width, depth, height }: Site): void {
  const tall = height * 0.43;
  for (let rib = 0; rib < 4; rib++)
    mould.ball(rib % 2 ? '#f08c28' : '#f8a038', [0, tall, 0], 1, {
      scale: [width * 0.49, tall, depth * 0.3],
      turn: [0, (rib * TAU) / 8, 0],
      facets: 12,
    });
  mould.drum(STALK, [0, tall * 1.8, 0], width * 0.07, height - tall * 1.8, { facets: 5 });
}

function marrow({ mould, width, depth, height }: Site): void {
  const ball = (paint: string, up: number, across: number): void =>
    mould.ball(paint, [0, height / 2, 0], 1, {
      scale: [width * 0.49, height * up, depth * across],
      facets: 12,
    });
  ball('#387c44', 0.48, 0.46);
  ball('#b0d070', 0.52, 0.14);
}

function carrot({ mould, width, height }: Site): void {
  const radius = height / 2;
  mould.rod(
    '#f88430',
    [-width * 0.28, radius, 0],
    [width / 2, radius * 0.4, 0],
    radius,
    radius * 0.2,
  );
  for (const z of [-0.5, 0, 0.5])
    mould.rod(
      STALK,
      [-width * 0.28, radius, 0],
      [-width / 2, radius * 1.4, z * height],
      radius * 0.2,
      radius * 0.35,
    );
}

function seedTray(site: Site): void {
  const { mould, theme, width, depth, height } = site;
  layer(site, WOOD, [0, 0.6], 0.04, { front: 'thread', end: 'thread' });
  layer(site, '#5c3c30', [0.5, 0.62], 0.13, { bevel: 0 });
  for (const x of middles(width - 0.2, width * 2))
    for (const z of middles(depth - 0.2, depth * 2))
      mould.lathe(
        theme.leaves[2],
        [x, height * 0.6, z],
        [0.02, 0, 0.15, height * 0.36, 0, height * 0.3],
        { facets: 4 },
      );
}

function scarecrow({ mould }: Site): void {
  mould.ball('#e8c050', [0, 0, 0], 2.4, { scale: [1, 0.3, 1], print: 'thread' });
  mould.drum(TIMBER, [0, 0, 0], 0.2, 3);
  mould.lathe('#5878b8', [0, 1.2, 0], [0, 0, 1.3, 0, 0.9, 2.2, 0, 2.4], { scale: [1, 1, 0.65] });
  mould.box(RED, [0.4, 1.9, 0.72], [0.55, 0.55, 0.1], { turn: [-0.15, 0, 0.2] });
  for (const side of [-1, 1]) {
    mould.rod('#5878b8', [0, 3.1, 0], [side * 2.2, 3, 0], 0.38, 0.45);
    mould.rod('#f0d060', [side * 2.2, 3, 0], [side * 2.8, 2.9, 0], 0.2, 0.42);
    mould.ball(INK, [side * 0.3, 4.25, 0.74], 0.12);
  }
  mould.hoop(RED, [0, 3.5, 0], 0.5, 0.18);
  mould.ball('#f0d8a8', [0, 4.2, 0], 0.82);
  mould.rod('#f88430', [0, 4.05, 0.7], [0, 4, 1.4], 0.14, 0.02);
  mould.lathe('#c89840', [0, 4.75, -0.15], [0, 0, 1.3, 0, 0.7, 0.15, 0.55, 0.8, 0, 0.85], {
    turn: [-0.3, 0, 0.1],
  });
  mould.ball(INK, [1.7, 3.7, 0], 0.3, { scale: [1.4, 1, 1] });
}

const brickwork = bonded([0.7, 0.38], '#e0d0b8', '#c86848', '#b85c48', '#d47c58');

export const ALLOTMENT: Theme = {
  ...DAYLIGHT,
  floor: paintFurrows,
  table: paintLawn,
  path: { paint: '#8cbc5c', hem: '#70a04c', stitch: '#c4e6a0', raw: true },
  patch: { paint: '#dcbc6c', hem: '#c09848', stitch: '#f8e8a8', raw: true },
  litter: [
    {
      stamp: STAMP.sprig,
      paints: ['#5ca048', '#88c858'],
      radius: 0.18,
      density: 0.12,
      upright: true,
    },
    { stamp: STAMP.disc, paints: ['#d8c8b0', '#88786c'], radius: 0.06, density: 0.1 },
  ],
  leaves: ['#308060', '#48a060', '#80c858'],
  blossom: '#f8e070',
  railings: WOOD,
  edging: { paint: '#8c6040', cap: '#d8b078', post: TIMBER },
  landmark: scarecrow,
  plinth: '#a87048',
  skins: {
    block: { most: [6, 1], model: lengthwise(brickwork) },
    books: { most: [5, 4], model: coldFrame },
    hut: { most: [6, 4], model: lengthwise(shed) },
    tree: { most: [2, 2], model: beanWigwam, round: true },
    domino: { most: [1, 1], model: beanWigwam },
    mug: { most: [3, 3], model: flowerpot, round: true },
    bush: { most: [1, 1], model: cabbage },
    reel: { most: [1, 1], model: pumpkin },
    dominoes: { most: [2, 1], model: lengthwise(marrow) },
    matchbox: { most: [3, 2], model: seedTray },
    pencils: { most: [3, 1], model: lengthwise(carrot) },
  },
  giants: [
    { model: beanWigwam, width: 5, depth: 5, height: 10 },
    { model: pumpkin, width: 7, depth: 7, height: 5.4 },
    { model: flowerpot, width: 5.5, depth: 5.5, height: 6 },
    { model: enlarged(shed, 2), width: 8, depth: 6, height: 6 },
    { model: cabbage, width: 4.4, depth: 4.4, height: 3.6 },
    { model: marrow, width: 6, depth: 2.6, height: 2.2 },
    { model: carrot, width: 6, depth: 1.4, height: 1.3 },
    { model: pumpkin, width: 2.4, depth: 2.4, height: 1.9 },
  ],
};
