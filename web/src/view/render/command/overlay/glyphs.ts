// The small pictures on a commander's overlay. They are white with ink rims, to take any paint.

import type { Texture } from 'three';
import { COLOURS } from '../../../art/colours';
import { Brush } from '../../paint/brush';
import { INK, WHITE } from '../../palette';
import { GLYPH_COLUMNS } from './shaders';

const CELL = 64;
/** The side of the box that an outline is drawn in, and of the cell that holds it. */
const BOX = { outline: 24, cell: 32 };

/** These stand alone, with a rim. */
const SIGNS = {
  plate: 'M5 1h14a4 4 0 0 1 4 4v14a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4V5a4 4 0 0 1 4-4z',
  peg: 'M12 0a5.6 5.6 0 1 0 .01 0zM3.5 23c0-7 3-10.5 8.5-10.5S20.5 16 20.5 23z',
  fort: 'M1 3h5v4h3.5V3h5v4H18V3h5v19h-7.5v-5a3.5 3.5 0 0 0-7 0v5H1z',
  cross: 'M5 1l7 7 7-7 4 4-7 7 7 7-4 4-7-7-7 7-4-4 7-7-7-7z',
  chevron: 'M1 4l11 5 11-5-11 18z',
  soldier:
    'M6 0h12l-1 9h3v2.5h-2.6a5.6 5.6 0 0 1-2.4 5.2c4 .8 6 3 6 7.3H3c0-4.3 2-6.5 6-7.3a5.6 5.6 0 0 1-2.4-5.2H4V9h3z',
  vehicle: 'M6 11V7a3 3 0 0 1 3-3h5l2 2h8v3h-7v2h2a5 5 0 0 1 0 10H5a5 5 0 0 1 0-10z',
  pip: 'M12 2a10 10 0 1 0 .01 0z',
};

/** These are printed on a team's badge, to say what a unit is for. */
const ROLES = {
  melee: 'M18 6l-.8 4.2-5.5 5 1.8 2.3-1.5 1.5L5 12l1.5-1.5 2.3 1.8 5-5.5z',
  ranged: 'M12 8.8a3.2 3.2 0 1 0 .01 0z',
  gun: 'M9.5 10.5a4 4 0 1 0 .01 0zM8 12l9-6 2 3.4-8 6z',
  flyer: 'M12 5.5l2 4.5h5.5v3.2H13.5v2.3l2.5 2.5H8l2.5-2.5v-2.3h-6V10H10z',
  caster: 'M12 4.5l2 5.5 5.5 2-5.5 2-2 5.5-2-5.5L4.5 12l5.5-2z',
  shelter: 'M5 13a7 7 0 0 1 14 0h-5.8v5.5h-2.4V13z',
};

/** Pointed badges have little room for a role, so they are grown, and raised to centre that room. */
const POINTED = new Map<string, [grown: number, raised: number]>([
  ['triangle', [1.25, 1.4]],
  ['star', [1.3, 0.2]],
]);

export type Role = keyof typeof ROLES;

const NAMED = { ...SIGNS, ...ROLES };
const FIRST_BADGE = Object.keys(NAMED).length;

export const GLYPH = Object.fromEntries(
  Object.keys(NAMED).map((name, place) => [name, place]),
) as Record<keyof typeof NAMED, number>;

export function badgeGlyph(colour: number): number {
  return FIRST_BADGE + (colour % COLOURS.length);
}

export function paintGlyphs(): Texture {
  const brush = new Brush(CELL * GLYPH_COLUMNS);
  const { context } = brush;
  const paint = (place: number, outline: string, rim: boolean, grown = 1, raised = 0): void => {
    const [column, row] = [place % GLYPH_COLUMNS, Math.floor(place / GLYPH_COLUMNS)];
    brush.inside(column * CELL, row * CELL, CELL, () => {
      const scale = (CELL / BOX.cell) * grown;
      context.transform(scale, 0, 0, scale, CELL / 2, CELL / 2);
      context.translate(-BOX.outline / 2, -BOX.outline / 2 - raised);
      Object.assign(context, { strokeStyle: INK, lineWidth: 4 / grown, lineJoin: 'round' });
      if (rim) context.stroke(new Path2D(outline));
      brush.path(WHITE, outline, 0, 0, 1);
    });
  };
  for (const [place, [name, outline]] of Object.entries(NAMED).entries())
    paint(place, outline, name in SIGNS);
  for (const [colour, { badge, shape }] of COLOURS.entries())
    paint(badgeGlyph(colour), badge, true, ...(POINTED.get(shape) ?? [1.1]));
  const texture = brush.texture();
  texture.premultiplyAlpha = true;
  return texture;
}
