// Mirroring: where else an edit falls, so that the sides stay even.

import type { Kit, PropInfo, Spot } from '@tinfront/sim-worker';
import { UPHILL } from '../../../game/arenas/levels';
import { EDGES } from '../../../view/render/arena/grid';
import type { Size } from '../../../view/render/types';
import { type Blueprint, type Cell, cellAt, cellOf, levelAt, middleOf, tileAt } from './blueprint';
import { type Box, boxBetween, cropped, encloses } from './shapes';

export const MIRRORS = ['turn', 'flip', 'over', 'diagonal', 'four', 'off'] as const;
export type Mirror = (typeof MIRRORS)[number];

/** Only a square has a diagonal to be folded on. */
export function mirrorsFor({ width, height }: Size): Mirror[] {
  return MIRRORS.filter((mirror) => mirror !== 'diagonal' || width === height);
}

/** Takes a point to its place in one of the copies. */
export type Image = (spot: Spot) => Spot;

/** The edit itself comes first and its opposite second, which is the order that bases are used in. */
export function imagesOf({ width, height }: Size, mirror: Mirror): Image[] {
  const same: Image = (spot) => spot;
  const turn: Image = ([x, y]) => [width - x, height - y];
  const flip: Image = ([x, y]) => [width - x, y];
  const over: Image = ([x, y]) => [x, height - y];
  const diagonal: Image = ([x, y]) => [y, x];
  if (mirror === 'off' || !mirrorsFor({ width, height }).includes(mirror)) return [same];
  if (mirror !== 'four') return [same, { turn, flip, over, diagonal }[mirror]];
  // Only a square can take a quarter turn.
  if (width !== height) return [same, turn, flip, over];
  return [same, turn, ([x, y]) => [width - y, x], ([x, y]) => [y, height - x]];
}

export function cellUnder(image: Image, cell: Cell): Cell {
  return cellOf(image(middleOf(cell)));
}

/** Where a direction or a step points in a copy. */
export function stepUnder(image: Image, step: Spot): Spot {
  const [from, to] = [image([0, 0]), image(step)];
  return [to[0] - from[0], to[1] - from[1]];
}

/** Where some boxes fall on the arena, for each copy. */
export function outlinesOf(arena: Size, boxes: readonly Box[], images: readonly Image[]): Box[][] {
  const inside = boxes.flatMap((box) => cropped(box, arena) ?? []);
  return images.map((image) =>
    inside.map(({ x, y, width, height }) => {
      const far = { x: x + width - 1, y: y + height - 1 };
      return boxBetween(cellUnder(image, { x, y }), cellUnder(image, far));
    }),
  );
}

/** Gives where one copy of a moving box takes a point, or nothing for a point outside it. */
export type Slide = (spot: Spot) => Spot[];

export function slidesOf(box: Box, step: Spot, images: readonly Image[]): Slide[] {
  return images.map((image) => {
    const [x, y] = stepUnder(image, step);
    // Four of any image come full circle, so three lead back to the box itself.
    const isHeld = (spot: Spot): boolean => encloses(box, image(image(image(spot))));
    return (spot) => (isHeld(spot) ? [[spot[0] + x, spot[1] + y]] : []);
  });
}

/** The way that a belt runs, or toward the edge that a pane stands on. */
export function headingOf(info: PropInfo | undefined): Spot | undefined {
  if (info?.edge) return EDGES[info.edge];
  return info?.piece === 'belt' ? info.carries : undefined;
}

/** A belt's copy runs the mirrored way, and a pane's stands on the mirrored edge. */
export function propUnder(image: Image, { props }: Kit, prop: number): number {
  const own = props[prop]?.info;
  const heading = headingOf(own);
  if (!heading) return prop;
  const way = String(stepUnder(image, heading).map(Math.sign));
  const twin = props.findIndex(
    ({ info }) => info.piece === own?.piece && String(headingOf(info)?.map(Math.sign)) === way,
  );
  return twin < 0 ? prop : twin;
}

/** A ramp's copy climbs the mirrored way. */
export function levelUnder(image: Image, glyph: string): string {
  const uphill = UPHILL[glyph];
  if (!uphill) return glyph;
  const way = String(stepUnder(image, uphill));
  return Object.keys(UPHILL).find((other) => String(UPHILL[other]) === way) ?? glyph;
}

/** The mirroring that an arena was drawn with. */
export function mirrorOf(blueprint: Blueprint): Mirror {
  const { kit, tiles, marks } = blueprint;
  const isEven = (image: Image): boolean =>
    tiles.every((prop, tile) => {
      const cell = cellAt(blueprint, tile);
      const [own, other] = [propUnder(image, kit, prop), tileAt(blueprint, cellUnder(image, cell))];
      const level = levelUnder(image, levelAt(blueprint, cell));
      return (
        (other === own || other === prop) && level === levelAt(blueprint, cellUnder(image, cell))
      );
    });
  const corners = marks.filter(({ kind }) => kind === 'base').length === 4;
  const others = mirrorsFor(blueprint).filter((mirror) => mirror !== 'four');
  const likely: Mirror[] = corners ? ['four', ...others] : others;
  return likely.find((mirror) => imagesOf(blueprint, mirror).every(isEven)) ?? 'off';
}
