// Chooses where the camera looks in a match between armies: at the hottest fight, a little before
// it starts, and between fights at each side's base in turn.

import { type Point, TICK_RATE } from '../api.ts';
import { type Fight, heatOf, placeOf, secondOf } from './fights.ts';

/** The seconds for which the camera stays with a fight, and with a base. */
const FIGHT_SHOT = 4;
const QUIET_SHOT = 12;
/** It comes so many seconds early, and stays as long after. */
const MARGIN = 2;

/** Something that a side did in peace. */
interface Sight extends Point {
  interest: number;
}

export class Focus {
  readonly #fights: readonly Fight[];
  /** By team, the best sight of each quiet shot. */
  readonly #sights = new Map<number, Sight[]>();

  /** The fights may go on growing. */
  constructor(fights: readonly Fight[]) {
    this.#fights = fights;
  }

  note(team: number, { tick, x, y }: Point & { tick: number }, interest: number): void {
    const sights = this.#sights.get(team) ?? [];
    const shot = quietShotOf(tick);
    if (interest > (sights[shot]?.interest ?? 0)) sights[shot] = { x, y, interest };
    this.#sights.set(team, sights);
  }

  /** Given a team, it keeps away from the others' bases, which that team may not see. */
  at(tick: number, team?: number): Point | null {
    const fight = this.#hottest(secondOf(tick));
    if (fight) return placeOf(fight, tick);
    const shot = quietShotOf(tick);
    const teams = [...this.#sights.keys()].sort();
    const sights = this.#sights.get(team ?? teams[shot % teams.length] ?? -1) ?? [];
    const sight = sights.slice(0, shot + 1).findLast(Boolean) ?? sights.find(Boolean);
    return sight ? { x: sight.x, y: sight.y } : null;
  }

  #hottest(second: number): Fight | undefined {
    const from = second - (second % FIGHT_SHOT);
    let [hottest, most]: [Fight | undefined, number] = [undefined, 0];
    for (const fight of this.#fights) {
      // A long fight counts for more, so that the camera does not flit to a stray shot in a lull.
      const heat =
        heatOf(fight, from - MARGIN, from + FIGHT_SHOT + MARGIN) * Math.sqrt(fight.beats.length);
      if (heat > most) [hottest, most] = [fight, heat];
    }
    return hottest;
  }
}

function quietShotOf(tick: number): number {
  return Math.floor(tick / (QUIET_SHOT * TICK_RATE));
}
