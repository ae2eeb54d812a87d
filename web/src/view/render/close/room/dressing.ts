// Scenery that only a close camera needs: a skyline, bunting overhead, ceilings and grass.
// None of it is where a soldier or a level shot can be.

import { Vector3 } from 'three';
import { plotsOf, propAt, type Rectangle, type Tiles } from '../../arena/grid';
import { levelsOf, type RaisedTiles } from '../../arena/levels';
import { placementsOf } from '../../arena/props';
import type { ModelSpan } from '../../arena/scenery';
import { tree } from '../../arena/shelter';
import { enlarged, type GiantKind, middles } from '../../arena/site';
import type { Theme } from '../../arena/theme';
import { blocks, bookPile, hut, pencilPot, standingDominoes } from '../../arena/walls';
import { Chance, cycle } from '../../chance';
import { TAU } from '../../motion';
import { BRASS, CREAM, PROP_PAINTS, TIMBER, WOOD } from '../../palette';
import type { Mould } from '../../shapes/mould';
import type { Vec } from '../../shapes/surface';

const SKYLINE = { giants: 16, gap: 11, kinds: 5 };
/** The skyline of a theme that has no giants of its own. */
const TOYS: readonly GiantKind[] = [
  { model: tree, width: 1, depth: 1, height: 2.3 },
  { model: blocks, width: 3, depth: 1, height: 1.1 },
  { model: pencilPot, width: 2, depth: 2, height: 3.5 },
  { model: hut, width: 3, depth: 3, height: 2.8 },
  { model: standingDominoes, width: 1, depth: 1, height: 1.85 },
  { model: bookPile, width: 4, depth: 3, height: 3 },
  { model: tree, width: 2, depth: 2, height: 3 },
];
const BUNTING = { height: 8, sag: 2.6, pennant: 1.15, outside: 1.6 };
/** Grass is gathered in squares of this many tiles, which are culled as one. */
const LAWN = 8;

export function dress(mould: Mould, arena: RaisedTiles, theme: Theme): ModelSpan[] {
  const chance = new Chance(arena.width * 31 + arena.height);
  const spans: ModelSpan[] = [];
  const add = (build: () => void): void => {
    const firstPart = mould.parts.length;
    build();
    if (mould.parts.length > firstPart)
      spans.push({ firstPart, endPart: mould.parts.length, faded: 1, soft: false });
  };
  const { width, height } = arena;
  for (let index = 0; index < SKYLINE.giants; index++)
    add(() => giant(mould, arena, theme, chance, index));
  const [west, east] = [-BUNTING.outside, width + BUNTING.outside];
  const [north, south] = [-BUNTING.outside, height + BUNTING.outside];
  add(() => bunting(mould, [west, height * 0.2], [east, height * 0.42]));
  add(() => bunting(mould, [west, height * 0.58], [east, height * 0.8]));
  add(() => bunting(mould, [width * 0.62, north], [width * 0.38, south]));
  for (const level of levelsOf(arena)) {
    mould.within([0, level.floor, 0], {}, () => {
      for (const plot of plotsOf(level).filter(({ prop }) => prop.piece === 'roof'))
        for (const roof of placementsOf(plot, theme))
          add(() => ceiling(mould, roof, plot.prop.height));
      for (let y = 0; y < height; y += LAWN)
        for (let x = 0; x < width; x += LAWN) add(() => grass(mould, level, theme, chance, x, y));
    });
  }
  return spans;
}

/** One of the theme's own giants, larger still, in a ring beyond those that show from above. */
function giant(mould: Mould, arena: Tiles, theme: Theme, chance: Chance, index: number): void {
  const kinds = theme.giants?.slice(0, SKYLINE.kinds) ?? TOYS;
  const kind = kinds[index % kinds.length];
  if (!kind) return;
  const longest = Math.max(kind.width, kind.depth);
  const times = Math.min(chance.between(11, 20) / kind.height, 15 / longest);
  const angle = ((index + chance.spread(0.2)) * TAU) / SKYLINE.giants;
  const [east, south] = [Math.cos(angle), Math.sin(angle)];
  const fence = Math.min(arena.width / Math.abs(2 * east), arena.height / Math.abs(2 * south));
  const out = fence + SKYLINE.gap + longest * times * 0.7 + (index % 2) * 6;
  const at: Vec = [arena.width / 2 + east * out, -0.06, arena.height / 2 + south * out];
  const [width, depth, height] = [kind.width * times, kind.depth * times, kind.height * times];
  mould.within(at, { turn: [0, chance.spread(0.6) - angle - TAU / 4, 0] }, () =>
    enlarged(kind.model, times)({ mould, chance, theme, width, depth, height }),
  );
}

/** Pennants on a string, slung across the arena between two canes. */
function bunting(
  mould: Mould,
  from: readonly [number, number],
  to: readonly [number, number],
): void {
  const [east, south] = [to[0] - from[0], to[1] - from[1]];
  const count = Math.ceil(Math.hypot(east, south) / BUNTING.pennant);
  const along = (part: number): Vec => [
    from[0] + east * part,
    BUNTING.height - BUNTING.sag * 4 * part * (1 - part),
    from[1] + south * part,
  ];
  for (const [x, z] of [from, to]) {
    mould.lathe(TIMBER, [x, -0.06, z], [0.6, 0, 0.5, 0.3, 0, 0.4]);
    mould.drum(WOOD, [x, 0, z], 0.11, BUNTING.height);
    mould.ball(BRASS, [x, BUNTING.height + 0.1, z], 0.26);
  }
  const heading = -Math.atan2(south, east);
  for (let index = 0; index < count; index++) {
    const [start, end] = [along(index / count), along((index + 1) / count)];
    const slope = Math.asin(new Vector3(...end).sub(new Vector3(...start)).normalize().y);
    mould.within(along((index + 0.5) / count), { turn: [0, heading, slope] }, () => {
      mould.box(CREAM, [0, 0, 0], [BUNTING.pennant, 0.03, 0.03], { bevel: 0 });
      mould.lathe(cycle([...PROP_PAINTS, CREAM], index), [0, 0, 0], [0, -0.72, 0.34, 0, 0, 0], {
        facets: 4,
        scale: [1, 1, 0.08],
        turn: [Math.sin(index * 2.4) * 0.25, 0, 0],
      });
    });
  }
}

/** Beams under an awning, with a paper lantern on each. */
function ceiling(mould: Mould, { x, y, width, depth }: Rectangle, height: number): void {
  const [long, short] = [Math.max(width, depth), Math.min(width, depth)];
  const eaves = height - Math.min(0.4, short * 0.15) - 0.03;
  const turn: Vec = [0, width >= depth ? 0 : TAU / 4, 0];
  mould.within([x + width / 2, eaves, y + depth / 2], { turn }, () => {
    for (const side of [-1, 1])
      mould.box(WOOD, [0, 0, side * (short / 2 - 0.06)], [long - 0.1, 0.06, 0.06]);
    for (const [index, at] of middles(long, Math.ceil(long / 1.5)).entries()) {
      mould.box(WOOD, [at, 0, 0], [0.07, 0.07, short - 0.1]);
      mould.drum(WOOD, [at, 0, 0], 0.025, height - eaves - 0.06);
      const z = (index % 2 ? 0.25 : -0.25) * short;
      mould.ball('#ffe9a0', [at, -0.12, z], 0.09, { facets: 10, print: 'thread' });
    }
  });
}

/** Where sprigs are printed on the floor, some stand up. */
function grass(
  mould: Mould,
  arena: Tiles,
  theme: Theme,
  chance: Chance,
  x: number,
  y: number,
): void {
  for (const { upright, density, paints } of theme.litter) {
    for (let count = upright ? LAWN * LAWN * density * 1.2 : 0; count > 0; count--) {
      const [east, south] = [x + chance.next() * LAWN, y + chance.next() * LAWN];
      const { id } = propAt(arena, east, south);
      if (id !== 'floor' && id !== 'patch') continue;
      const paint = chance.pick(paints);
      for (let blade = 0; blade < 3; blade++) {
        mould.lathe(paint, [east, -0.04, south], [0.026, 0, 0, chance.between(0.14, 0.26)], {
          facets: 3,
          turn: [0.4, blade * 2.1 + east, 0],
        });
      }
    }
  }
}
