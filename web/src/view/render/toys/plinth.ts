// The turned wooden stand on which a soldier or a vehicle is shown off.

import { TAU } from '../motion';
import { TEAM, TIMBER, TRIM } from '../palette';
import type { Mould } from '../shapes/mould';

export const PLINTH_HEIGHT = 0.34;

export function plinth(mould: Mould): void {
  const top = PLINTH_HEIGHT;
  mould.lathe(TIMBER, [0, 0, 0], [0.9, 0, 0.9, 0.07, 0.8, 0.12, 0.76, 0.24, 0.8, 0.27]);
  mould.lathe('#f0cb90', [0, 0, 0], [0.8, 0.27, 0.82, 0.3, 0.78, top, 0.7, top, 0, top]);
  mould.lathe(TEAM, [0, 0, 0], [0.81, 0.12, 0.775, 0.24]);
  for (let stud = 0; stud < 12; stud++) {
    const angle = (stud * TAU) / 12;
    mould.ball(TRIM, [Math.cos(angle) * 0.79, 0.18, Math.sin(angle) * 0.79], 0.042);
  }
}
