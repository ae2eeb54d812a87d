// How the supplies menu is worked. It takes only the presses that it needs, so the soldier fights on.

import { signal } from '@preact/signals';
import type { Verb } from '@tinfront/sim-worker';
import { type Code, PAD } from '../../../game/settings/bindings';
import type { Shelf } from './shelves';

export interface Spot {
  shelf: number;
  item: number;
}

const STEPS: Readonly<Record<Code, Spot>> = {
  ArrowUp: { shelf: -1, item: 0 },
  ArrowDown: { shelf: 1, item: 0 },
  ArrowLeft: { shelf: 0, item: -1 },
  ArrowRight: { shelf: 0, item: 1 },
  WheelUp: { shelf: 0, item: -1 },
  WheelDown: { shelf: 0, item: 1 },
  [PAD.up]: { shelf: -1, item: 0 },
  [PAD.down]: { shelf: 1, item: 0 },
  [PAD.left]: { shelf: 0, item: -1 },
  [PAD.right]: { shelf: 0, item: 1 },
};

export class SuppliesMenu {
  readonly open = signal(false);
  /** It stays where it was left, so that buying the same again is quick. */
  readonly cursor = signal<Spot>({ shelf: 0, item: 0 });
  /** Whether a digit has named the cursor's shelf, so that the next names an item on it. */
  readonly shelfNamed = signal(false);
  /** Whether the item under the cursor has given its warning. */
  readonly warned = signal(false);

  readonly #shelves: () => Shelf[];
  readonly #send: (verb: Verb) => void;

  constructor(shelves: () => Shelf[], send: (verb: Verb) => void) {
    this.#shelves = shelves;
    this.#send = send;
  }

  show(open: boolean): void {
    this.open.value = open;
    this.shelfNamed.value = this.warned.value = false;
  }

  point(spot: Spot): void {
    const { shelf, item } = this.cursor.peek();
    if (shelf === spot.shelf && item === spot.item) return;
    this.cursor.value = spot;
    this.shelfNamed.value &&= shelf === spot.shelf;
    this.warned.value = false;
  }

  /** A refused item leaves the menu open, with the reason showing. */
  choose(spot = this.cursor.peek()): void {
    const item = this.#shelves()[spot.shelf]?.items[spot.item];
    if (!item) return;
    this.point(spot);
    if (item.refusal) this.shelfNamed.value = false;
    else if (item.warning && !this.warned.peek()) this.warned.value = true;
    else {
      this.#send(item.verb);
      this.show(false);
    }
  }

  /** Gives whether the press was the menu's. A locked pointer cannot reach it, so its click chooses. */
  take(code: Code, pointerLocked: boolean): boolean {
    const [step, digit] = [STEPS[code], /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]];
    if (step) this.#step(step);
    else if (digit) this.#name(Number(digit) - 1);
    else if (code === 'Enter' || code === PAD.a || (code === 'Mouse0' && pointerLocked))
      this.choose();
    else if (code === PAD.b) this.show(false);
    else return false;
    return true;
  }

  #name(place: number): void {
    if (this.shelfNamed.peek()) this.choose({ shelf: this.cursor.peek().shelf, item: place });
    else if (place < this.#shelves().length) {
      this.point({ shelf: place, item: 0 });
      this.shelfNamed.value = true;
    }
  }

  /** A step past a shelf's end goes on to the next shelf, so a wheel alone reaches everything. */
  #step(by: Spot): void {
    const sizes = this.#shelves().map(({ items }) => items.length);
    const round = (shelf: number): number => (shelf + sizes.length) % sizes.length;
    const last = (shelf: number): number => (sizes[shelf] ?? 1) - 1;
    const from = this.cursor.peek();
    const shelf = round(from.shelf + by.shelf);
    const item = Math.min(from.item, last(shelf)) + by.item;
    if (item < 0) this.point({ shelf: round(shelf - 1), item: last(round(shelf - 1)) });
    else this.point(item > last(shelf) ? { shelf: round(shelf + 1), item: 0 } : { shelf, item });
  }
}
