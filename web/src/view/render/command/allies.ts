// Allies share a colour, so whatever stands for an ally's body has another shade of it.

import type { Frame } from '@tinfront/sim-worker';
import { COLOURS } from '../../art/colours';
import type { BodyView } from '../bodies/body';

/** How far it goes toward the colour of the words on it: deep paints pale, and light ones darken. */
const SHIFT = 0.45;

const SHADES = COLOURS.map(({ paint, text }) => {
  const level = (hex: string, at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => level(paint, at) * (1 - SHIFT) + level(text, at) * SHIFT);
  return `#${mixed.map((each) => Math.round(each).toString(16).padStart(2, '0')).join('')}`;
});

export function allyPaint(colour: number): string {
  return SHADES[colour] ?? COLOURS[0].paint;
}

/** Whether it is on the followed side's team, and in another's army. */
export function isAllied({ status, armies }: Frame, { colour, row }: BodyView): boolean {
  if (status.seat === undefined || row.owner === status.seat) return false;
  // A soldier owns none of the one army that it fights beside.
  return (
    colour === armies[0]?.colour && armies.some((army, nth) => nth > 0 && army.colour === colour)
  );
}
