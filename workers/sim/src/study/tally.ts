// Counts what each seat did with each weapon.

import type { EventRow } from '../api.ts';
import type { WeaponReport } from './types.ts';

/** Hits within this many ticks of each other, with no shot between, are one shot's pellets. */
const VOLLEY = 4;

interface Count extends WeaponReport {
  /** The latest time that it was used, and the latest hit that counted. */
  used?: EventRow;
  hitTick: number;
}

export class Tally {
  readonly #seats = new Map<number, Map<string, Count>>();

  use(seat: number, weapon: string, event: EventRow): void {
    const count = this.#count(seat, weapon);
    count.shots++;
    count.used = event;
  }

  /** Counts harm to an enemy. */
  hit(seat: number, weapon: string, { tick, amount, head }: EventRow): void {
    const count = this.#count(seat, weapon);
    count.damage += amount;
    const another = tick - count.hitTick > VOLLEY || (count.used?.tick ?? 0) > count.hitTick;
    if (!another || count.hits >= count.shots) return;
    count.hits++;
    count.headHits += Number(head);
    count.hitTick = tick;
  }

  /** Counts an enemy's fall, and gives the weapon's latest use. */
  kill(seat: number, weapon: string): EventRow | undefined {
    const count = this.#count(seat, weapon);
    count.kills++;
    return count.used;
  }

  /** Clears a seat's counts for a new occupant. */
  forget(seat: number): void {
    this.#seats.delete(seat);
  }

  /** Most damage first. */
  weaponsOf(seat: number): WeaponReport[] {
    return [...(this.#seats.get(seat)?.values() ?? [])]
      .map(({ used, hitTick, ...report }) => report)
      .sort((a, b) => b.damage - a.damage || b.shots - a.shots);
  }

  #count(seat: number, weapon: string): Count {
    const weapons = this.#seats.get(seat) ?? new Map<string, Count>();
    const blank = {
      weapon,
      shots: 0,
      hits: 0,
      headHits: 0,
      damage: 0,
      kills: 0,
      hitTick: -Infinity,
    };
    const count = weapons.get(weapon) ?? blank;
    this.#seats.set(seat, weapons.set(weapon, count));
    return count;
  }
}
