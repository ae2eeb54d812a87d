// Puts props down and takes things up, in every mirrored copy at once.

import type { RuleEntry } from '@tinfront/sim-worker';
import type { Size } from '../../../view/render/types';
import { type Blueprint, type Cell, floorOf, holds, type Mark, propAt } from './blueprint';
import { cellUnder, type Image, propUnder } from './mirror';
import { cellsIn, footprintOf } from './shapes';
import { rewired } from './wiring';

/** Whether no mark can stand on a tile. */
export function isBlocked(blueprint: Blueprint, cell: Cell): boolean {
  return !propAt(blueprint, cell)?.safe;
}

/**
 * A layer with some cells laid afresh in each copy. A cell is laid with all of its copies before
 * the next, so the sides stay even where copies overlap. There, the cell that is listed first wins.
 */
export function overlaid<Value>(
  arena: Size,
  layer: readonly Value[],
  cells: readonly Cell[],
  images: readonly Image[],
  valueFor: (cell: Cell, image: Image) => Value | undefined,
): Value[] {
  const [values, copies] = [layer.slice(), images.toReversed()];
  for (const cell of cells.toReversed()) {
    if (!holds(arena, cell)) continue;
    for (const image of copies) {
      const [{ x, y }, value] = [cellUnder(image, cell), valueFor(cell, image)];
      if (value !== undefined) values[y * arena.width + x] = value;
    }
  }
  return values;
}

/** The same for the tiles. */
export function laid(
  blueprint: Blueprint,
  cells: readonly Cell[],
  images: readonly Image[],
  propFor: (cell: Cell, image: Image) => number | undefined,
): number[] {
  return overlaid(blueprint, blueprint.tiles, cells, images, propFor);
}

export function paint(
  blueprint: Blueprint,
  cells: readonly Cell[],
  prop: number,
  images: readonly Image[],
): Blueprint {
  const copies = new Map(images.map((image) => [image, propUnder(image, blueprint.kit, prop)]));
  const tiles = laid(blueprint, cells, images, (_, image) => copies.get(image));
  return rewired(blueprint, { ...blueprint, tiles });
}

/** Takes away each piece on these cells that nobody could stand on. */
export function unblock(
  blueprint: Blueprint,
  cells: readonly Cell[],
  images: readonly Image[],
): Blueprint {
  const all = images.flatMap((image) => cells.map((cell) => cellUnder(image, cell)));
  const blocked = all.filter((cell) => isBlocked(blueprint, cell));
  return paint(blueprint, blocked, floorOf(blueprint.kit), images.slice(0, 1));
}

/** Takes away each mark, and each zone on the floor, that is `covered` in any copy. */
export function unmark(
  blueprint: Blueprint,
  covered: (mark: Pick<Mark, 'kind' | 'at'>) => boolean,
  images: readonly Image[],
): Blueprint {
  const stays = ({ kind, at }: Pick<Mark, 'kind' | 'at'>): boolean =>
    !images.some((image) => covered({ kind, at: image(at) }));
  return {
    ...blueprint,
    marks: blueprint.marks.filter(stays),
    rules: blueprint.rules.filter((rule) => rule.within === undefined || stays(markOf(rule))),
  };
}

/** A rule's zone on the floor is rubbed out as a mark of one tile is. */
function markOf({ when }: RuleEntry): Pick<Mark, 'kind' | 'at'> {
  return { kind: 'pad', at: when };
}

/** Rubs out the top layer of each cell: what blocks it, or else its marks, or else its ground. */
export function erase(
  blueprint: Blueprint,
  cells: readonly Cell[],
  images: readonly Image[],
): Blueprint {
  const tileOf = ({ x, y }: Cell): number => y * blueprint.width + x;
  const tilesUnder = (mark: Pick<Mark, 'kind' | 'at'>): number[] =>
    cellsIn(footprintOf(blueprint, mark))
      .filter((cell) => holds(blueprint, cell))
      .map(tileOf);
  const zones = blueprint.rules.filter(({ within }) => within !== undefined).map(markOf);
  const marked = new Set(
    [...blueprint.marks, ...zones].flatMap(({ kind, at }) =>
      images.flatMap((image) => tilesUnder({ kind, at: image(at) })),
    ),
  );
  const inside = cells.filter((cell) => holds(blueprint, cell));
  const [blocked, bare, rubbed]: [Cell[], Cell[], Set<number>] = [[], [], new Set()];
  for (const cell of inside) {
    if (!marked.has(tileOf(cell))) bare.push(cell);
    else if (images.some((image) => isBlocked(blueprint, cellUnder(image, cell)))) {
      blocked.push(cell);
    } else rubbed.add(tileOf(cell));
  }
  const cleared = paint(unblock(blueprint, blocked, images), bare, floorOf(blueprint.kit), images);
  return unmark(cleared, (mark) => tilesUnder(mark).some((tile) => rubbed.has(tile)), images);
}
