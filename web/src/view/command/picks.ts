// Selecting without pointing: the army, idle workers, a group, a base. Asking twice jumps there.

import { type Body, heartOf, isFighter, isIdleWorker, isInArmy, isUnit, nearest } from './census';
import type { Commander } from './commander';

/** A second press within this many milliseconds makes a double one. */
export const DOUBLE = 380;

export class Picks {
  readonly #commander: Commander;
  #last = { what: '', at: 0 };

  constructor(commander: Commander) {
    this.#commander = commander;
  }

  /** `what` names the key or chip, to tell a second press of it. */
  recall(what: string, bodies: readonly Body[], adding = false): void {
    const now = performance.now();
    const heart = heartOf(bodies);
    if (heart && this.#last.what === what && now - this.#last.at < DOUBLE) {
      this.#commander.camera.jump(heart);
    }
    this.#last = { what, at: now };
    this.#commander.select(bodies, adding);
  }

  army(adding = false): void {
    const army = this.#commander.look().own.filter(isInArmy);
    if (army.length > 0) this.recall('army', army, adding);
    else this.#commander.refuse('You have no army yet');
  }

  /** The fighters in view, or if there are none, the workers. */
  onScreen(adding = false): void {
    const { picture } = this.#commander;
    const units = picture.inView(this.#commander.look().own.filter(isUnit));
    this.#commander.select(units.some(isFighter) ? units.filter(isFighter) : units, adding);
  }

  group(number: number): void {
    this.recall(`group${number}`, this.#commander.selection.group(number));
  }

  saveGroup(number: number): void {
    this.#commander.selection.saveGroup(number);
    this.#commander.answer('pick');
  }

  /** Goes to each in turn. With `all`, takes them all where they stand. */
  idleWorker(all = false): void {
    const commander = this.#commander;
    const idle = commander.look().own.filter(isIdleWorker);
    const current = idle.findIndex((one) => commander.selection.is([one]));
    const next = idle[(current + 1) % idle.length];
    if (next) commander.select(all ? idle : [next]);
    else commander.refuse('No worker is idle');
    if (next && !all) commander.camera.jump(next);
  }

  /** Goes to the first base, or from a base to the next. */
  nextBase(): void {
    const { camera } = this.#commander;
    const { own } = this.#commander.look();
    const depots = own.filter(({ kind }) => kind.army.depot);
    const here = depots.findIndex(({ x, y }) => Math.hypot(x - camera.x, y - camera.y) < 2);
    const next = depots[(here + 1) % depots.length] ?? nearest(own, camera);
    if (next) camera.jump(next);
  }

  /** A fallen soldier cannot be selected, so the camera goes to where it fell. */
  soldier(seat: number, adding = false): void {
    const { frame, bodies } = this.#commander.look();
    const row = frame.soldiers.find((each) => each.seat === seat);
    const body = bodies.find(({ id }) => id === row?.body);
    if (body) this.recall(`soldier${seat}`, [body], adding);
    else if (row) this.#commander.camera.jump(row);
  }

  latestAlert(): void {
    const { alerts, camera } = this.#commander;
    if (alerts.latest) camera.jump(alerts.latest);
  }
}
