// Puts props down and takes things up, in every mirrored copy at once.

import type { Spot } from '@tinfront/sim-worker';
import { type Blueprint, type Cell, cellOf, floorOf, holds, propAt } from './blueprint';
import { cellUnder, type Image, propUnder } from './mirror';
import { rewired } from './wiring';

/** Whether no mark can stand on a tile. */
export function isBlocked(blueprint: Blueprint, cell: Cell): boolean {
  return !propAt(blueprint, cell)?.safe;
}

/**
 * The tiles with some cells laid afresh in each copy. A cell is laid with all of its copies before
 * the next, so the sides stay even where copies overlap. There, the cell that is listed first wins.
 */
export function laid(
  blueprint: Blueprint,
  cells: readonly Cell[],
  images: readonly Image[],
  propFor: (cell: Cell, image: Image) => number | undefined,
): number[] {
  const [tiles, copies] = [blueprint.tiles.slice(), images.toReversed()];
  for (const cell of cells.toReversed()) {
    if (!holds(blueprint, cell)) continue;
    for (const image of copies) {
      const [{ x, y }, prop] = [cellUnder(image, cell), propFor(cell, image)];
      if (prop !== undefined) tiles[y * blueprint.width + x] = prop;
    }
  }
  return tiles;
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

/** Takes away the marks, and the zones on the floor, that stand on these cells. */
export function unmark(
  blueprint: Blueprint,
  covers: (cell: Cell) => boolean,
  images: readonly Image[],
): Blueprint {
  const stays = (spot: Spot): boolean => !images.some((image) => covers(cellOf(image(spot))));
  return {
    ...blueprint,
    marks: blueprint.marks.filter(({ at }) => stays(at)),
    rules: blueprint.rules.filter(({ when, within }) => within === undefined || stays(when)),
  };
}

/** Rubs out the top layer of each cell: what blocks it, or else its marks, or else its ground. */
export function erase(
  blueprint: Blueprint,
  cells: readonly Cell[],
  images: readonly Image[],
): Blueprint {
  const tileOf = ({ x, y }: Cell): number => y * blueprint.width + x;
  const zones = blueprint.rules.filter(({ within }) => within !== undefined);
  const spots = [...blueprint.marks.map(({ at }) => at), ...zones.map(({ when }) => when)];
  const marked = new Set(images.flatMap((image) => spots.map((at) => tileOf(cellOf(image(at))))));
  const inside = cells.filter((cell) => holds(blueprint, cell));
  const [blocked, bare, rubbed]: [Cell[], Cell[], Set<number>] = [[], [], new Set()];
  for (const cell of inside) {
    if (!marked.has(tileOf(cell))) bare.push(cell);
    else if (images.some((image) => isBlocked(blueprint, cellUnder(image, cell)))) {
      blocked.push(cell);
    } else rubbed.add(tileOf(cell));
  }
  const cleared = paint(unblock(blueprint, blocked, images), bare, floorOf(blueprint.kit), images);
  return unmark(cleared, (cell) => rubbed.has(tileOf(cell)), images);
}
