// Raises and lowers the ground. After any such edit, a ramp that leads nowhere is laid flat.

import { LOWEST, mended, UPHILL } from '../../../game/arenas/levels';
import { type Blueprint, type Cell, cellAt, holds, levelAt } from './blueprint';
import { cellUnder, type Image, levelUnder, outlinesOf } from './mirror';
import { overlaid } from './paint';
import { type Box, cellsIn, isIn, isSame, outwards, rectangle } from './shapes';

/** Cells to lay, with the glyph for each in each copy. One with none stays as it is. */
type Coat = [cells: readonly Cell[], glyphFor: (cell: Cell, image: Image) => string | undefined];

/** Ramps are mended only after the last coat, since an earlier one may part them for a while. */
export function withCoats(
  blueprint: Blueprint,
  images: readonly Image[],
  ...coats: Coat[]
): Blueprint {
  const { width, height, levels = LOWEST.repeat(width * height) } = blueprint;
  let glyphs = [...levels];
  for (const [cells, glyphFor] of coats) {
    glyphs = overlaid(blueprint, glyphs, cells, images, glyphFor);
  }
  const laid = { ...blueprint, levels: glyphs.join('') };
  // A ramp on the mirror's line cannot climb both ways.
  const even = laid.levels.replace(/\D/g, (glyph, tile: number) => {
    const cell = cellAt(laid, tile);
    const clashes = (image: Image): boolean =>
      isSame(cellUnder(image, cell), cell) && levelUnder(image, glyph) !== glyph;
    return images.some(clashes) ? footOf(laid, cell) : glyph;
  });
  return { ...blueprint, levels: mended({ levels: even, width }) };
}

/** The level that the ramp on a cell starts from. */
export function footOf(blueprint: Blueprint, { x, y }: Cell): string {
  const uphill = UPHILL[levelAt(blueprint, { x, y })] ?? [0, 0];
  let below = { x, y };
  while (UPHILL[levelAt(blueprint, below)])
    below = { x: below.x - uphill[0], y: below.y - uphill[1] };
  return levelAt(blueprint, below);
}

export function paintLevel(
  blueprint: Blueprint,
  cells: readonly Cell[],
  glyph: string,
  images: readonly Image[],
): Blueprint {
  return withCoats(blueprint, images, [cells, () => glyph]);
}

/** The levels in a box, as the layer of an arena of that size. */
export function levelsIn(blueprint: Blueprint, box: Box): string | undefined {
  const levels = cellsIn(box).map((cell) => levelAt(blueprint, cell));
  return blueprint.levels && mended({ levels: levels.join(''), width: box.width });
}

/**
 * The commonest level just outside a box. Ground of that level is no part of a selection, so heaps
 * are moved about a plateau without digging it up, and a plateau is moved without its surroundings.
 */
export function levelAround(blueprint: Blueprint, box: Box): string {
  const ring = { x: box.x - 1, y: box.y - 1, width: box.width + 2, height: box.height + 2 };
  const glyphs = rectangle(ring, false)
    .filter((cell) => holds(blueprint, cell) && !isIn(cell, box))
    .map((cell) => levelAt(blueprint, cell))
    .filter((glyph) => !UPHILL[glyph]);
  const count = (level: string): number => glyphs.filter((glyph) => glyph === level).length;
  const levels = [...new Set(glyphs)].sort().sort((a, b) => count(b) - count(a));
  return levels[0] ?? LOWEST;
}

function levelsAround(
  blueprint: Blueprint,
  box: Box,
  images: readonly Image[],
): Map<Image, string> {
  const copies = outlinesOf(blueprint, [box], images);
  return new Map(
    images.map((image, at) => [image, levelAround(blueprint, copies[at]?.[0] ?? box)]),
  );
}

/** Brings a box, and each copy, to the level around it. */
export function clearLevels(blueprint: Blueprint, box: Box, images: readonly Image[]): Blueprint {
  const around = levelsAround(blueprint, box, images);
  return withCoats(blueprint, images, [cellsIn(box), (_, image) => around.get(image)]);
}

export function moveLevels(
  blueprint: Blueprint,
  box: Box,
  step: Cell,
  images: readonly Image[],
): Blueprint {
  const around = levelsAround(blueprint, box, images);
  const lifted = ({ x, y }: Cell, image: Image): string | undefined => {
    const glyph = levelAt(blueprint, cellUnder(image, { x: x - step.x, y: y - step.y }));
    return glyph === around.get(image) ? undefined : glyph;
  };
  const landing = outwards({ ...box, x: box.x + step.x, y: box.y + step.y });
  return withCoats(
    blueprint,
    images,
    [cellsIn(box), (_, image) => around.get(image)],
    [landing, lifted],
  );
}

/** A part of an arena that has been copied. */
export interface Clipping extends Blueprint {
  /** The level that lay around it, which covers nothing when it is pasted. */
  readonly around?: string;
}

export function pasteLevels(
  blueprint: Blueprint,
  clipping: Clipping,
  corner: Cell,
  images: readonly Image[],
): Blueprint {
  const { width, height, around = LOWEST } = clipping;
  const glyphFor = ({ x, y }: Cell, image: Image): string | undefined => {
    const glyph = levelAt(clipping, { x: x - corner.x, y: y - corner.y });
    return glyph === around ? undefined : levelUnder(image, glyph);
  };
  return withCoats(blueprint, images, [outwards({ ...corner, width, height }), glyphFor]);
}
