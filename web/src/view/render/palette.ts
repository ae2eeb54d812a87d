// The paints that scenery and toys share. Colours go to the screen as written, with no gamma step.

import { COLOURS, CREAM } from '../art/colours';

export { BRASS, CREAM, INK } from '../art/colours';
export const WHITE = '#ffffff';
export const WOOD = '#f6ddae';
export const TIMBER = '#8a5530';
export const STEEL = '#b9c4d6';
export const IRON = '#4a4468';
export const RED = '#d9604c';
export const TEAL = '#2e9c9a';
/** What warns of danger. */
export const ALARM = '#ff4a3c';
export const AMBER = '#e8a33a';
export const VIOLET = '#7c6bb5';
export const PROP_PAINTS = [RED, TEAL, AMBER, VIOLET] as const;

/** A fourth byte of zero marks paint that is multiplied by the owner's colour. */
export const TEAM = '#ffffff00';
export const TEAM_SHADE = '#c4c0d400';
/** A fourth byte of one half marks paint that takes a soldier's trim. */
export const TRIM = '#ffffff80';
/** The fourth bytes that mark the parts of an eye, which the shader shuts and reddens. */
export const EYE = { white: 'a0', lash: 'b0', pupil: 'c0' };

export type Rgba = readonly [number, number, number, number];

const parsed = new Map<string, Rgba>();

/** Reads `#rrggbb` or `#rrggbbaa`. The result is cached, so this is safe to call every frame. */
export function rgba(paint: string): Rgba {
  return parsed.get(paint) ?? parse(paint);
}

const packs = new Map<string, number>();

/** A paint as one number, 0xrrggbb, which a float holds exactly. It is cached too. */
export function packed(paint: string): number {
  let pack = packs.get(paint);
  if (pack === undefined) {
    pack = Number.parseInt(paint.slice(1, 7), 16);
    packs.set(paint, pack);
  }
  return pack;
}

function parse(paint: string): Rgba {
  const byte = (at: number): number => Number.parseInt(paint.slice(at, at + 2) || 'ff', 16) / 255;
  const channels: Rgba = [byte(1), byte(3), byte(5), byte(7)];
  parsed.set(paint, channels);
  return channels;
}

/** The paint of a frame's colour index. What nobody owns is cream. */
export function teamPaint(colour: number | null | undefined): string {
  return COLOURS[colour ?? -1]?.paint ?? CREAM;
}
