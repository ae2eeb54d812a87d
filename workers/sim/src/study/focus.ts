// Chooses where the camera looks in a match between armies: at the hottest fight, a little before
// it starts, and between fights at each army's base in turn.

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
  /** By army, the best sight of each quiet shot. */
  readonly #sights = new Map<number, Sight[]>();
  /** By army, the tick at which it was beaten. */
  readonly #retired = new Map<number, number>();

  /** The fights may go on growing. */
  constructor(fights: readonly Fight[]) {
    this.#fights = fights;
  }

  note(army: number, { tick, x, y }: Point & { tick: number }, interest: number): void {
    const sights = this.#sights.get(army) ?? [];
    const shot = quietShotOf(tick);
    if (interest > (sights[shot]?.interest ?? 0)) sights[shot] = { x, y, interest };
    this.#sights.set(army, sights);
  }

  /** From this tick on, an army has no base to visit. */
  retire(army: number, tick: number): void {
    this.#retired.set(army, tick);
  }

  /** Given an army, it keeps to that team's fights and that army's base, which fog leaves in view. */
  at(tick: number, own?: { army: number; team: number }): Point | null {
    const fight = this.#hottest(secondOf(tick), own?.team);
    if (fight) return placeOf(fight, tick);
    const shot = quietShotOf(tick);
    const stands = (army: number): boolean =>
      quietShotOf(this.#retired.get(army) ?? Infinity) >= shot;
    const armies = [...this.#sights.keys()].filter(stands).sort();
    const sights = this.#sights.get(own?.army ?? armies[shot % armies.length] ?? -1) ?? [];
    const sight = sights.slice(0, shot + 1).findLast(Boolean) ?? sights.find(Boolean);
    return sight ? { x: sight.x, y: sight.y } : null;
  }

  #hottest(second: number, team: number | undefined): Fight | undefined {
    const from = second - (second % FIGHT_SHOT);
    let [hottest, most]: [Fight | undefined, number] = [undefined, 0];
    for (const fight of this.#fights) {
      if (team !== undefined && !fight.teams.has(team)) continue;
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
