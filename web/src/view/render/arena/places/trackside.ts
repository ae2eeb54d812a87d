// Toys that stand about streets, pitches and circuits.

import { INK, RED, WHITE } from '../../palette';
import { SOUTHWARD } from '../../shapes/mould';
import { middles, type Site } from '../site';
import { turned } from './shapes';
import { layer } from './solids';

/** A toy car that faces along X. */
export function toyCar(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const paint = chance.pick(['#f0c040', '#78c8b0', '#c878b8', '#f4f0e0', '#f09850']);
  layer(site, paint, [0.16, 0.6], 0.07, { bevel: 0.1 });
  const cabin = [-width * 0.06, height * 0.74, 0] as const;
  mould.box('#3c5890', cabin, [width * 0.5, height * 0.36, depth - 0.28], { bevel: 0.07 });
  mould.box(paint, [cabin[0], height * 0.94, 0], [width * 0.4, height * 0.1, depth - 0.3]);
  for (const x of [-width * 0.29, width * 0.29])
    mould.drum(INK, [x, height * 0.24, 0.03 - depth / 2], height * 0.24, depth - 0.06, {
      turn: SOUTHWARD,
      facets: 10,
    });
  for (const z of [-depth * 0.26, depth * 0.26])
    mould.ball('#fff0a0', [width / 2 - 0.09, height * 0.44, z], 0.08, { facets: 6 });
}

/** A striped road cone on its square foot. */
export function roadCone(site: Site): void {
  layer(site, '#e0602c', [0, 0.1], 0.04);
  turned(site, '#f8782c', [0.72, 0.1, 0.16, 0.98, 0, 1]);
  turned(site, WHITE, [0.53, 0.43, 0.39, 0.66]);
}

/** A cup for the winner. */
export function trophy({ mould }: Site): void {
  mould.box('#5c3428', [0, 0.4, 0], [3.4, 0.8, 3.4], { bevel: 0.12, top: 'grain' });
  const stem = [1.3, 0, 1.2, 0.25, 0.35, 0.6, 0.3, 1.3, 0.6, 1.5];
  mould.lathe('#f8c838', [0, 0.8, 0], [...stem, 1.5, 2.2, 1.85, 3.4, 2.05, 4, 1.85, 4]);
  mould.lathe('#c88820', [0, 0.8, 0], [1.85, 4, 1.4, 2.8, 0, 2.5]);
  for (const x of [-2, 2]) mould.hoop('#f8c838', [x, 3.7, 0], 0.7, 0.15, { turn: SOUTHWARD });
  mould.ball(RED, [0, 3.7, 1.62], 0.45, { scale: [1, 1, 0.3] });
}

/** Rows of seats under a rail, full of peg people. It faces south. */
export function grandstand(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const rows = middles(depth, Math.max(1, Math.round(depth * 1.2)));
  const head = Math.min(0.22, height * 0.13);
  for (const [row, z] of rows.entries()) {
    const top = (height - head * 4) * (1 - (0.55 * row) / rows.length);
    mould.box(row % 2 ? WHITE : '#5878b8', [0, top / 2, z], [width, top, depth / rows.length]);
    for (const x of middles(width, Math.round(width * 1.5))) {
      const coat = chance.pick(['#f0c040', '#78c8b0', '#c878b8', '#f09850', WHITE]);
      mould.lathe(coat, [x, top, z], [head * 1.15, 0, head * 0.7, head * 2.4], { facets: 6 });
      const skin = chance.pick(['#f8d8b0', '#d8a070', '#986040']);
      mould.ball(skin, [x, top + head * 3, z], head, { facets: 6 });
    }
  }
}

export function tyres(site: Site): void {
  const { mould, width, height } = site;
  const count = Math.max(2, Math.round(height / (width * 0.32)));
  for (const [level, y] of middles(height, count).entries())
    mould.hoop(
      level === count - 1 ? WHITE : '#403858',
      [0, y + height / 2, 0],
      width * 0.32,
      width * 0.16,
      {
        scale: [1, height / count / (width * 0.32), 1],
        facets: 10,
      },
    );
}
