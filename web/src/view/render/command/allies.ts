// Allies share a colour, so whatever stands for an ally's body is paler than the viewer's own.

import type { Frame } from '@tinfront/sim-worker';
import { COLOURS } from '../../art/colours';
import type { BodyView } from '../bodies/body';

/** How far toward white an ally's paint goes. */
const PALER = 0.6;

const PALE = COLOURS.map(({ paint }) =>
  paint.replace(/\w\w/g, (hex) => {
    const level = Number.parseInt(hex, 16);
    return Math.round(level + (255 - level) * PALER).toString(16);
  }),
);

export function allyPaint(colour: number): string {
  return PALE[colour] ?? COLOURS[0].paint;
}

/** Whether it is on the followed side's team, and in another's army. */
export function isAllied({ status, armies }: Frame, { colour, row }: BodyView): boolean {
  return status.seat !== undefined && colour === armies[0]?.colour && row.owner !== status.seat;
}
