// The props that a vehicle can flatten. They are paper, card and lolly sticks, to look it.

import { CREAM, RED, WOOD } from '../palette';
import { middles, type Site } from './site';

export function picket({ mould, chance, height }: Site): void {
  mould.box('#c8a878', [0, 0.06, 0], [0.98, 0.12, 0.62], { bevel: 0, top: 'grain' });
  mould.box(RED, [0, height * 0.5, 0], [1, 0.12, 0.16], { bevel: 0 });
  for (const x of middles(1, 3))
    mould.box(WOOD, [x, height / 2, 0], [0.24, height, 0.1], { turn: [0, 0, chance.spread(0.07)] });
}

/** Its tiers of crimped paper tell it from a bush, which springs back. */
export function shrub({ mould, chance, theme, height }: Site): void {
  for (const [tier, paint] of theme.leaves.entries()) {
    const radius = 0.6 - tier * 0.12;
    const profile = [
      radius * 0.7,
      0,
      radius,
      height * 0.2,
      radius * 0.6,
      height * 0.44,
      0,
      height * 0.5,
    ];
    mould.lathe(paint, [0, tier * height * 0.26, 0], profile, {
      facets: 6,
      turn: [0, chance.next(), 0],
    });
  }
}

export function carton({ mould, chance, height }: Site): void {
  mould.within([0, height / 2, 0], { turn: [0, chance.spread(0.12), 0] }, () => {
    mould.box('#d8a468', [0, 0, 0], [0.9, height - 0.02, 0.9], { bevel: 0.02 });
    mould.box(CREAM, [0, 0, 0], [0.26, height, 0.92], { bevel: 0 });
    mould.box(RED, [0, 0, 0], [0.1, height + 0.01, 0.93], { bevel: 0 });
  });
}
