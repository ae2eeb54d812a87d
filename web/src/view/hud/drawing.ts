// Draws a chosen weapon. A slot's command steps through the slot, so it may take more than one.

import type { Catalog, Command, WeaponRow } from '@tinfront/sim-worker';
import { weaponInfo } from '../../game/readings';

export function slotOf(catalog: Catalog, weapon: number | undefined): number {
  return weaponInfo(catalog, weapon)?.slot ?? 0;
}

export class Drawing {
  readonly #catalog: Catalog;
  readonly #send: (command: Command) => void;
  /** The weapon wanted, and those that have been in hand since it was. */
  #wish: { weapon: number; passed: (number | undefined)[] } | null = null;

  constructor(catalog: Catalog, send: (command: Command) => void) {
    this.#catalog = catalog;
    this.#send = send;
  }

  want(weapon: number, carried: readonly WeaponRow[]): void {
    const held = carried.find((row) => row.held)?.weapon;
    const row = carried.find((each) => each.weapon === weapon);
    // The slot would step past an empty gun, and draw one that was not asked for.
    if (!row || row.held || isEmpty(row)) return;
    this.#wish = { weapon, passed: [held] };
    this.#send({ slot: slotOf(this.#catalog, weapon) });
  }

  /** Steps again if the last step drew another weapon of the slot. */
  follow(carried: readonly WeaponRow[]): void {
    const wish = this.#wish;
    const held = carried.find((row) => row.held)?.weapon;
    if (!wish || held === wish.passed.at(-1)) return;
    const slot = slotOf(this.#catalog, wish.weapon);
    if (
      held === wish.weapon ||
      wish.passed.includes(held) ||
      slotOf(this.#catalog, held) !== slot
    ) {
      this.#wish = null;
      return;
    }
    wish.passed.push(held);
    this.#send({ slot });
  }
}

export function isEmpty({ loaded, reserve }: WeaponRow): boolean {
  return loaded === 0 && reserve === 0;
}
