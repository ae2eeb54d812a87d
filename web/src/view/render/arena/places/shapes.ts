// Shapes that more than one place builds its props from.

import { STAMP } from '../../paint/stamps';
import { BRASS, CREAM } from '../../palette';
import type { RoundOptions } from '../../shapes/mould';
import { type Model, middles, type Site } from '../site';
import type { Litter } from '../theme';

export const BUTTONS: Litter = {
  stamp: STAMP.button,
  paints: ['#f7a0a0', CREAM, BRASS, '#8fd6dc'],
  radius: 0.24,
  density: 0.016,
};

/** Turns a profile whose radius of 1 touches the site's sides, and whose height of 1 its top. */
export function turned(
  { mould, width, depth, height }: Site,
  paint: string,
  profile: readonly number[],
  options: RoundOptions = {},
): void {
  const radius = Math.min(width, depth) / 2;
  const sized = profile.map((value, at) => value * (at % 2 ? height : radius));
  mould.lathe(paint, [0, 0, 0], sized, options);
}

/** A bottle with a label, in one of some paints. */
export function bottle(...paints: [string, ...string[]]): Model {
  return (site) => {
    const paint = site.chance.pick(paints);
    turned(site, paint, [0.8, 0, 0.92, 0.06, 0.92, 0.58, 0.7, 0.72, 0.34, 0.8, 0.34, 0.86]);
    turned(site, '#fff4dc', [0.94, 0.18, 0.94, 0.48]);
    turned(site, paint, [0.95, 0.3, 0.95, 0.36]);
    turned(site, '#ffffff', [0.44, 0.84, 0.44, 0.98, 0.36, 1, 0, 1], { facets: 10 });
  };
}

/** Courses of bricks, each laid across the one below. */
export function bricks(bevel: number, courses: number, ...paints: [string, ...string[]]): Model {
  return ({ mould, chance, width, height }) => {
    for (const [course, y] of middles(height, courses).entries()) {
      mould.within([0, y + height / 2, 0], { turn: [0, (course * Math.PI) / 2, 0] }, () => {
        for (const x of middles(width, 2)) {
          const size = [width * 0.48, height / courses - 0.015, width * 0.97] as const;
          mould.box(chance.pick(paints), [x, 0, 0], size, {
            bevel,
            turn: [0, chance.spread(0.04), 0],
          });
        }
      });
    }
  };
}

export function pebble({ mould, chance, width, depth, height }: Site): void {
  mould.ball(chance.pick(['#a8a8bc', '#c0b4ac']), [0, height * 0.35, 0], 1, {
    scale: [width / 2, height * 0.65, depth / 2],
    facets: 9,
  });
}

/** One of some models, by chance. */
export function either(...models: [Model, ...Model[]]): Model {
  return (site) => site.chance.pick(models)(site);
}
