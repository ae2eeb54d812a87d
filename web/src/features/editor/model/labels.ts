// An arena's words: what its boards show, and the names of its floors.

import type { BoardEntry, FloorEntry } from '@tinfront/sim-worker';
import { type Blueprint, type Cell, cellOf, isOn, middleOf, propAt } from './blueprint';
import { cellUnder, type Image } from './mirror';
import { type Box, boxBetween, cropped, flood, isIn } from './shapes';

/** The tiles of the board that a cell is part of. Boards that touch are one. */
function boardAt(blueprint: Blueprint, cell: Cell): Cell[] {
  return propAt(blueprint, cell)?.displays ? flood(blueprint, cell) : [];
}

export function entryOn(blueprint: Blueprint, cell: Cell): BoardEntry | undefined {
  const board = boardAt(blueprint, cell);
  return blueprint.boards.find(({ at }) => board.some((tile) => isOn(at, tile)));
}

/** After tiles have changed, each entry stays with what is left of its board. The first on one wins. */
export function relabelled(before: Blueprint, after: Blueprint): Blueprint {
  const boards: BoardEntry[] = [];
  for (const entry of after.boards) {
    const named = cellOf(entry.at);
    const cell = [named, ...boardAt(before, named)].find((tile) => propAt(after, tile)?.displays);
    if (!cell || entryOn({ ...after, boards }, cell)) continue;
    boards.push(cell === named ? entry : { ...entry, at: middleOf(cell) });
  }
  return { ...after, boards };
}

/** Sets what a board and its mirrored twins show. The scores need no entry. */
export function label(
  blueprint: Blueprint,
  cell: Cell,
  words: Omit<BoardEntry, 'at'>,
  images: readonly Image[],
): Blueprint {
  const twins = images.map((image) => cellUnder(image, cell));
  const old = twins.map((twin) => entryOn(blueprint, twin));
  const fresh =
    words.shows === 'scores' ? [] : twins.map((twin) => ({ at: middleOf(twin), ...words }));
  const boards = [...blueprint.boards.filter((entry) => !old.includes(entry)), ...fresh];
  return relabelled(blueprint, { ...blueprint, boards });
}

export function boxOf({ from, to }: FloorEntry): Box {
  return boxBetween(cellOf(from), cellOf(to));
}

function floorOn(name: string, { x, y, width, height }: Box): FloorEntry {
  return { name, from: [x, y], to: [x + width - 1, y + height - 1] };
}

function overlap(one: Box, other: Box): boolean {
  return Boolean(cropped({ ...one, x: one.x - other.x, y: one.y - other.y }, other));
}

/** Makes a box a floor, in place of any that it overlaps. It takes the name of the first of those. */
export function addFloor(blueprint: Blueprint, whole: Box): Blueprint {
  const box = cropped(whole, blueprint);
  if (!box) return blueprint;
  const old = blueprint.floors.filter((floor) => overlap(boxOf(floor), box));
  const others = blueprint.floors.filter((floor) => !old.includes(floor));
  let number = others.length + 1;
  while (others.some(({ name }) => name === `Floor ${number}`)) number++;
  return { ...blueprint, floors: [...others, floorOn(old[0]?.name ?? `Floor ${number}`, box)] };
}

/** The words within a box, measured from its corner. */
export function labelsIn(blueprint: Blueprint, box: Box): Pick<Blueprint, 'boards' | 'floors'> {
  const boards = blueprint.boards.flatMap((entry) => {
    const named = cellOf(entry.at);
    const cell = [named, ...boardAt(blueprint, named)].find((tile) => isIn(tile, box));
    return cell ? { ...entry, at: middleOf({ x: cell.x - box.x, y: cell.y - box.y }) } : [];
  });
  const floors = blueprint.floors.flatMap((floor) => {
    const whole = boxOf(floor);
    const part = cropped({ ...whole, x: whole.x - box.x, y: whole.y - box.y }, box);
    return part ? floorOn(floor.name, part) : [];
  });
  return { boards, floors };
}
