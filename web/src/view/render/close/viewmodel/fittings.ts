// The small work that weapons share, and that shows only in the hands: jackets, rivets, sights and
// cartridges.

import { TAU } from '../../motion';
import { BRASS, CREAM, INK, IRON, RED, TEAM, TRIM } from '../../palette';
import { EASTWARD, type Mould } from '../../shapes/mould';

const BEAD = '#ff4a38';
/** How far above the grip a jacket's axis lies. */
const BORE = 0.06;

/** A round part that lies along X: pairs of radius and distance ahead. */
export function tube(mould: Mould, paint: string, profile: number[], up = 0): void {
  mould.lathe(paint, [0, up, 0], profile, { turn: EASTWARD });
}

/** A riveted jacket in the team's colour, with a domed cap toward the eye. */
export function jacket(
  mould: Mould,
  { from, to, radius }: { from: number; to: number; radius: number },
): void {
  tube(mould, TEAM, [radius, from, radius * 1.04, (from + to) / 2, radius, to, 0, to + 0.02], BORE);
  mould.ball(TEAM, [from - radius * 0.1, BORE, 0], radius * 0.76, { scale: [0.5, 1, 1] });
  mould.ball(TRIM, [from - radius * 0.5, BORE, 0], radius * 0.25);
  const cap = [0.72, -0.2, 0.9, -0.1, 1.1, -0.1, 1.1, 0.2, 1, 0.25];
  const rim = cap.map((part, index) => part * radius + (index % 2) * from);
  tube(mould, BRASS, rim, BORE);
  for (const part of [0.4, 0.85]) {
    const at = from + (to - from) * part;
    mould.hoop(CREAM, [at, BORE, 0], radius * 1.02, 0.005, { turn: EASTWARD });
    rivets(mould, { at: at - (to - from) * 0.2, up: BORE, radius: radius * 1.02 });
  }
}

/** A row of them round the side that the eye sees. */
export function rivets(
  mould: Mould,
  { at, up, radius }: { at: number; up: number; radius: number },
): void {
  for (let rivet = 0; rivet < 5; rivet++) {
    const angle = 0.7 - (rivet * TAU) / 9;
    mould.ball(BRASS, [at, up + Math.cos(angle) * radius, Math.sin(angle) * radius], 0.008, {
      facets: 6,
    });
  }
}

/** A ring to look through and a bead to lay on the mark. A weapon with a scope has neither. */
export function sights(
  mould: Mould,
  { up, right, ring, bead }: { up: number; right: number; ring?: number; bead?: number },
): void {
  if (ring !== undefined) {
    mould.hoop(BRASS, [ring, up, right], 0.03, 0.0055, { turn: EASTWARD });
    mould.rod(BRASS, [ring, 0.1, right / 3], [ring, up - 0.03, right], 0.012, 0.006);
  }
  if (bead !== undefined) {
    mould.rod(IRON, [bead, 0.07, right / 3], [bead, up - 0.012, right], 0.012, 0.005);
    mould.ball(BEAD, [bead, up - 0.008, right], 0.009);
  }
}

export const CARTRIDGES = {
  shell(mould: Mould): void {
    tube(mould, BRASS, [0, -0.05, 0.03, -0.05, 0.026, -0.02]);
    tube(mould, RED, [0.025, -0.02, 0.025, 0.07, 0, 0.07]);
  },
  casing(mould: Mould): void {
    tube(mould, BRASS, [0, -0.035, 0.018, -0.035, 0.015, -0.025, 0.014, 0.035]);
    tube(mould, INK, [0.014, 0.035, 0, 0.035]);
  },
};
