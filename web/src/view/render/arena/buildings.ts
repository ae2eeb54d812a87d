// The props that tower over the rest: town houses, and the plinth of a theme's giant toy.

import { AMBER, BRASS, CREAM, INK, RED, TIMBER } from '../palette';
import { lengthwise, middles, type Site } from './site';
import { LANDMARK_SIDE } from './theme';

const FRONTS = ['#e08868', '#c8708c', '#78b8b0', '#a894d4'] as const;
const STOREYS = 3;
/** The lowest that a plinth is, so that a level shot is seen to strike it. */
const PLINTH = 1.1;

/** A row of windows that runs right through, so that one box glazes both sides. */
function windows({ mould, chance, width, depth, height }: Site, y: number): void {
  for (const x of middles(width - 0.2, Math.ceil(width * 0.8))) {
    const glass = chance.pick(['#3c5890', '#3c5890', '#ffe08a']);
    mould.box(CREAM, [x, y, 0], [0.62, height * 0.6, depth - 0.1], { bevel: 0 });
    for (const side of [-0.135, 0.135])
      mould.box(glass, [x + side, y, 0], [0.21, height * 0.48, depth - 0.08], { bevel: 0 });
  }
}

/** Storeys under a flat roof, which tells it from a hut when seen from above. */
export const townHouse = lengthwise((site) => {
  const { mould, chance, width, depth, height } = site;
  const [paint, storey] = [chance.pick(FRONTS), (height - 0.2) / STOREYS];
  mould.box(paint, [0, (height - 0.2) / 2, 0], [width - 0.16, height - 0.2, depth - 0.16]);
  mould.box('#b8a890', [0, 0.14, 0], [width, 0.28, depth]);
  for (let floor = 0; floor < STOREYS; floor++) {
    const y = (floor + 0.55) * storey;
    windows({ ...site, height: storey }, y);
    mould.within([0, 0, 0], { turn: [0, Math.PI / 2, 0] }, () =>
      windows({ ...site, width: depth, depth: width, height: storey }, y),
    );
    mould.box(CREAM, [0, (floor + 1) * storey, 0], [width, floor < 2 ? 0.1 : 0.3, depth]);
  }
  mould.box('#6c6890', [0, height - 0.05, 0], [width - 0.4, 0.04, depth - 0.4], { top: 'thread' });
  const [x, z] = [width / 2 - 0.55, 0.55 - depth / 2];
  mould.box(RED, [x, height + 0.15, z], [0.5, 0.5, 0.5], { front: 'thread', end: 'thread' });
  mould.drum(AMBER, [x, height + 0.4, z], 0.14, 0.22);
  if (width < 3 || depth < 2) return;
  mould.drum(TIMBER, [0.3 - x, height, 0], 0.45, 0.5, { print: 'thread' });
  mould.lathe(INK, [0.3 - x, height + 0.5, 0], [0.52, 0, 0, 0.25]);
});

/** The theme's giant toy. A small plot has more plinth, so that the whole is as tall as it collides. */
export function monument(site: Site): void {
  const { mould, theme, width, depth, height } = site;
  const short = Math.min(width, depth);
  const top = Math.max(PLINTH, height - short * 0.6);
  mould.box(theme.plinth, [0, top / 2, 0], [width - 0.14, top, depth - 0.14], { bevel: 0.08 });
  for (const y of [0.12, top - 0.14]) mould.box(CREAM, [0, y, 0], [width, 0.2, depth]);
  mould.box(BRASS, [0, top / 2, 0], [Math.min(1.2, width / 2), 0.32, depth - 0.08]);
  const [side, scale] = [LANDMARK_SIDE, short / LANDMARK_SIDE];
  mould.within([0, top, 0], { scale: [scale, scale, scale] }, () =>
    theme.landmark({ ...site, width: side, depth: side, height: side }),
  );
}
