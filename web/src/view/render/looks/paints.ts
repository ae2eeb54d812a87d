// The paints that a look may name: a colour, one of its own `[paints]`, or one that all share.

import * as v from 'valibot';
import { checkData } from '../../../platform/data';
import * as palette from '../palette';

const SHARED: Readonly<Record<string, string>> = {
  team: palette.TEAM,
  'team-shade': palette.TEAM_SHADE,
  trim: palette.TRIM,
  white: palette.WHITE,
  cream: palette.CREAM,
  ink: palette.INK,
  brass: palette.BRASS,
  steel: palette.STEEL,
  iron: palette.IRON,
  wood: palette.WOOD,
  timber: palette.TIMBER,
  red: palette.RED,
  teal: palette.TEAL,
  amber: palette.AMBER,
  violet: palette.VIOLET,
  scarlet: '#e8402e',
  orange: '#ff8a24',
  yellow: '#ffd83a',
  pink: '#ff9db4',
  skin: '#ffd2a6',
  boot: '#372e52',
  tyre: '#3a3356',
};

const HEX = /^#[\da-f]{6}$/i;
export const Colour = v.pipe(v.string(), v.regex(HEX, 'Expected a colour such as "#ff8a24"'));
export const OwnPaints = v.optional(v.record(v.string(), Colour));

export type PaintSchema = v.GenericSchema<string, string>;

/** Reads a file's `[paints]`, and gives the schema that turns its paints' names into colours. */
export function paintSchema(data: unknown, file: string): PaintSchema {
  const { paints } = checkData(v.object({ paints: OwnPaints }), data, file);
  const named = new Map(Object.entries({ ...SHARED, ...paints }));
  return v.pipe(
    v.string(),
    v.check(
      (paint) => HEX.test(paint) || named.has(paint),
      ({ input }) => `"${input}" is not a colour, a shared paint or one of this file's [paints]`,
    ),
    v.transform((paint) => named.get(paint) ?? paint),
  );
}
