// The ramp tool. It finds the cliff that is meant, so nobody has to say which way is up.

import { UPHILL } from '../../../game/arenas/levels';
import { type Blueprint, type Cell, holds, levelAt } from './blueprint';
import { footOf, withCoats } from './levels';
import { type Image, levelUnder, outlinesOf } from './mirror';
import type { ToolAction } from './outcome';
import { type Box, boxBetween, cellsIn, dab, flood, isIn } from './shapes';

/** In tiles. A drag along the cliff gives another width. */
const RAMP = { length: 3, width: 4 };
/** Steps uphill from a press at which to look for the foot of a cliff, the nearest first. */
const LOOKS = [0, -1, 1, -2, 2, -3, 3, -4];
const NO_CLIFF = 'A ramp climbs one level. Press beside a cliff that is one level high.';
const NO_ROOM = 'There is no room for a ramp between that cliff and the edge.';

interface Cliff {
  glyph: string;
  uphill: Cell;
  /** The last low tile before it, and that tile's level. */
  foot: Cell;
  level: number;
}

function along(from: Cell, way: Cell, steps: number): Cell {
  return { x: from.x + way.x * steps, y: from.y + way.y * steps };
}

function cliffNear(blueprint: Blueprint, cell: Cell): Cliff | undefined {
  const levelOf = (at: Cell): number =>
    holds(blueprint, at) ? Number(levelAt(blueprint, at)) : Number.NaN;
  for (const steps of LOOKS) {
    for (const [glyph, [x, y]] of Object.entries(UPHILL)) {
      const [uphill, foot] = [{ x, y }, along(cell, { x, y }, steps)];
      const level = levelOf(foot);
      if (levelOf(along(foot, uphill, 1)) === level + 1) return { glyph, uphill, foot, level };
    }
  }
  return undefined;
}

/** It brings a row of landing at each end, so that it meets a ragged cliff as well as a straight one. */
export const ramping: ToolAction = ({ blueprint, images }, { from, to }) => {
  const cliff = cliffNear(blueprint, from) ?? cliffNear(blueprint, to);
  if (!cliff) return { outlines: outlinesOf(blueprint, [dab(to, 1)], images), refusal: NO_CLIFF };
  const { glyph, uphill, foot, level } = cliff;
  const sideways = { x: Math.abs(uphill.y), y: Math.abs(uphill.x) };
  const dragged = (way: Cell): number => (to.x - from.x) * way.x + (to.y - from.y) * way.y;
  const back = Math.floor((RAMP.width - 1) / 2);
  const isSized = Math.abs(dragged(sideways)) > Math.abs(dragged(uphill));
  const [left, right] = isSized ? [0, dragged(sideways)] : [-back, RAMP.width - 1 - back];
  const rows = (lowest: number, highest: number): Box =>
    boxBetween(
      along(along(foot, sideways, left), uphill, lowest),
      along(along(foot, sideways, right), uphill, highest),
    );
  const [whole, slope, top] = [rows(-RAMP.length, 1), rows(1 - RAMP.length, 0), rows(1, 1)];
  const outlines = outlinesOf(blueprint, [whole, slope], images);
  if (!holds(blueprint, along(foot, uphill, -RAMP.length))) return { outlines, refusal: NO_ROOM };
  const glyphFor = (cell: Cell, image: Image): string =>
    isIn(cell, slope) ? levelUnder(image, glyph) : String(level + Number(isIn(cell, top)));
  return { outlines, blueprint: withCoats(blueprint, images, [cellsIn(whole), glyphFor]) };
};

/** Lays flat the whole of each ramp that has one of these cells. */
export function eraseRamps(
  blueprint: Blueprint,
  cells: readonly Cell[],
  images: readonly Image[],
): Blueprint {
  const sloping = cells.filter((cell) => UPHILL[levelAt(blueprint, cell)]);
  if (sloping.length === 0) return blueprint;
  const ramps = sloping.flatMap((cell) => flood(blueprint, cell, levelAt));
  return withCoats(blueprint, images, [ramps, (cell) => footOf(blueprint, cell)]);
}
