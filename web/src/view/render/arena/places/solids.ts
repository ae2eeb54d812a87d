// Solids that fill a site: layers, roofs, brickwork and rods.

import { type BoxOptions, EASTWARD, type RoundOptions } from '../../shapes/mould';
import { type Model, middles, type Site } from '../site';

/** A box between two parts of the site's height, drawn in from each of its sides by `margin`. */
export function layer(
  { mould, width, depth, height }: Site,
  paint: string,
  [from, to]: readonly [number, number],
  margin = 0,
  options: BoxOptions = {},
): void {
  const size = [width - 2 * margin, (to - from) * height, depth - 2 * margin] as const;
  mould.box(paint, [0, ((from + to) / 2) * height, 0], size, options);
}

/** A pitched roof along X, from eaves at a part of the site's height up to its top. */
export function gable({ mould, width, depth, height }: Site, paint: string, eaves: number): void {
  const rise = height * (1 - eaves);
  // A three-sided drum on its side makes both slopes and both ends.
  mould.drum(paint, [width / 2, height * eaves + rise / 3, 0], 1, width, {
    facets: 3,
    turn: [-Math.PI / 2, Math.PI / 2, 0],
    scale: [depth / Math.sqrt(3), 1, rise / 1.5],
  });
}

/** A wall in running bond along X, on mortar. A brick is about `long` by `tall`. */
export function bonded(
  [long, tall]: readonly [number, number],
  mortar: string,
  ...paints: [string, ...string[]]
): Model {
  return (site) => {
    const { mould, chance, width, depth, height } = site;
    const [courses, step] = [Math.round(height / tall) || 1, width / Math.ceil(width / long)];
    layer(site, mortar, [0, 0.97], 0.05, { bevel: 0 });
    for (const [course, y] of middles(height, courses).entries())
      for (let from = (-(course % 2) * step) / 2; from < width - 0.01; from += step) {
        const [west, east] = [Math.max(0, from), Math.min(width, from + step)];
        const size = [east - west - 0.05, height / courses - 0.04, depth - 0.02] as const;
        const at = [(west + east - width) / 2, y + height / 2, 0] as const;
        mould.box(chance.pick(paints), at, size, { bevel: 0, top: 'sponge' });
      }
  };
}

/** A round rod from end to end of the site, squashed to fill it. `from` and `to` are parts of its length. */
export function lying(
  { mould, width, depth, height }: Site,
  paint: string,
  [from, to]: readonly [number, number],
  girth = 1,
  options: RoundOptions = {},
): void {
  mould.drum(
    paint,
    [(from - 0.5) * width, height / 2, 0],
    (girth * height) / 2,
    (to - from) * width,
    {
      turn: EASTWARD,
      scale: [1, 1, (depth * 0.92) / height],
      ...options,
    },
  );
}
