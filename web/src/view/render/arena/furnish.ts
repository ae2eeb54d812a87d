// Puts every model of an arena into one mould: the props, the cliffs, the fence and the giants beyond.

import { Chance } from '../chance';
import type { Mould } from '../shapes/mould';
import { reliefModels } from './cliffs';
import { plotsOf, type Rectangle } from './grid';
import { levelsOf, type RaisedTiles } from './levels';
import { placementsOf } from './props';
import type { ModelSpan } from './scenery';
import { towers } from './screens';
import type { Model } from './site';
import { fenceLengths, giantsAround } from './surroundings';
import type { Theme } from './theme';

const FADED_WALL = 0.38;
const FADED_TOWER = 0.2;
/** How much is left of each kind of piece while it hides a soldier. The rest hide nobody. */
const FADED = new Map([
  ['wall', FADED_WALL],
  ['bush', 0.55],
  ['roof', 0.16],
]);

export function furnish(mould: Mould, arena: RaisedTiles, theme: Theme): ModelSpan[] {
  const chance = new Chance(arena.width * 977 + arena.height);
  const spans: ModelSpan[] = [];
  const add = (faded: number, build: (mould: Mould) => void, soft = false, tile?: number): void => {
    const firstPart = mould.parts.length;
    build(mould);
    spans.push({ firstPart, endPart: mould.parts.length, faded, soft, tile });
  };
  const stand = (model: Model, { x, y, width, depth }: Rectangle, height: number, turn = 0): void =>
    mould.within([x + width / 2, -0.04, y + depth / 2], { turn: [0, turn, 0] }, () =>
      model({ mould, chance, theme, width, depth, height: height + 0.04 }),
    );

  for (const level of levelsOf(arena)) {
    mould.within([0, level.floor, 0], {}, () => {
      for (const plot of plotsOf(level)) {
        const { piece, height, crush } = plot.prop;
        for (const placement of placementsOf(plot, theme))
          add(
            towers(plot.prop) ? FADED_TOWER : (FADED.get(piece) ?? 1),
            () => stand(placement.model, placement, height),
            piece === 'bush',
            crush ? placement.y * arena.width + placement.x : undefined,
          );
      }
    });
  }
  for (const model of reliefModels(arena, theme.edging)) add(1, model);
  for (const length of fenceLengths(arena, theme.edging)) add(1, length);
  for (const giant of giantsAround(arena, chance, theme.giants)) {
    add(FADED_WALL, () => stand(giant.model, giant, giant.height, giant.turn));
  }
  return spans;
}
