// Trees, bushes and awnings.

import { cycle } from '../chance';
import { CREAM, RED, TEAL, TIMBER, WOOD } from '../palette';
import { SOUTHWARD } from '../shapes/mould';
import { middles, type Site } from './site';

/** A fir of faceted cones on a turned wooden foot. */
export function tree({ mould, chance, theme, width, height }: Site): void {
  const tall = height * chance.between(0.96, 1.12) * (0.75 + width / 4);
  mould.lathe(
    '#ecc486',
    [0, 0, 0],
    [width * 0.48, 0, width * 0.47, 0.09, width * 0.41, 0.14, 0, 0.14],
  );
  mould.drum(TIMBER, [0, 0.1, 0], width * 0.14, tall * 0.25);
  for (const [tier, paint] of ['#1f7860', theme.leaves[0], theme.leaves[1]].entries()) {
    const radius = width * (0.66 - tier * 0.15);
    const profile = [
      0,
      0,
      radius,
      0,
      radius * 0.98,
      0.06,
      tier === 2 ? 0 : radius * 0.3,
      tall * 0.37,
    ];
    mould.lathe(paint, [0, tall * (0.2 + tier * 0.215), 0], profile, {
      facets: 9,
      turn: [0, chance.next(), 0],
    });
  }
}

/** Lumps of dyed sponge. */
export function bush({ mould, chance, theme, height }: Site): void {
  const start = chance.next() * 6;
  const sponge = { print: 'sponge', turn: [1.3, start, 0] } as const;
  for (let lump = 0; lump < 3; lump++) {
    const [x, z] = [Math.cos(start + lump * 2.1) * 0.27, Math.sin(start + lump * 2.1) * 0.27];
    mould.ball(
      cycle(theme.leaves, lump % 2),
      [x, height * 0.3, z],
      chance.between(0.34, 0.41),
      sponge,
    );
  }
  const crown = chance.between(0.36, 0.43);
  mould.ball(theme.leaves[2], [0, height - crown - 0.03, 0], crown, sponge);
  for (let bloom = chance.pick([0, 0, 2, 3]); bloom > 0; bloom--) {
    const angle = start + bloom * 2.3;
    mould.ball(
      theme.blossom,
      [Math.cos(angle) * crown * 0.7, height - 0.03 - crown * 0.3, Math.sin(angle) * crown * 0.7],
      0.055,
    );
  }
}

/** A striped canopy with a scalloped edge, on sticks too thin to stand in the way. */
export function awning({ mould, chance, width, depth, height }: Site): void {
  const stripe = chance.pick([RED, TEAL]);
  const rise = Math.min(0.4, depth * 0.15);
  const eaves = height - rise;
  const slope = Math.hypot(rise, depth / 2);
  for (const facing of [0, Math.PI]) {
    const stripes = middles(width, width * 2 + 1);
    const each = width / stripes.length;
    for (const [index, x] of stripes.entries()) {
      const paint = index % 2 ? CREAM : stripe;
      mould.within([x, height, 0], { turn: [Math.atan2(rise, depth / 2), facing, 0] }, () =>
        mould.box(paint, [0, 0, slope / 2], [each, 0.03, slope], { bevel: 0, top: 'grain' }),
      );
      const z = (Math.cos(facing) * depth) / 2;
      mould.drum(paint, [x, eaves - 0.06, z - 0.015], each / 2, 0.03, {
        turn: SOUTHWARD,
        scale: [1, 1, 0.7],
      });
    }
  }
  mould.rod(
    WOOD,
    [-width / 2 - 0.06, height + 0.02, 0],
    [width / 2 + 0.06, height + 0.02, 0],
    0.05,
  );
  for (const x of [0.06 - width / 2, width / 2 - 0.06]) {
    for (const z of [0.06 - depth / 2, depth / 2 - 0.06]) mould.drum(WOOD, [x, 0, z], 0.04, eaves);
  }
}
