// The gamepad's menu: a row of the card in a ring, which a stick points into.

import { computed, signal } from '@preact/signals';
import { lengthOf, type Stick } from '../../input/stick';
import { itemOf, type Slot } from '../card';
import type { Commander } from '../commander';

export type Menu = 'train' | 'orders' | 'build' | 'soldiers';

/** A stick points once it is pushed this far. */
const PUSH = 0.5;
/** A button that is held this long, in milliseconds, shuts its menu on release. */
const HELD = 350;

export class Radial {
  readonly menu = signal<Menu | null>(null);
  /** The place of the slot that was last pointed at. The first is at the top, and they go clockwise. */
  readonly pointed = signal(0);
  readonly slots = computed((): Slot[] => {
    const [card, menu] = [this.#commander.card.value, this.menu.value];
    if (menu === 'train') return [...card.train, ...card.research];
    if (menu === 'orders') return [...card.orders, card.control, ...card.team];
    return menu ? card[menu] : [];
  });

  readonly #commander: Commander;
  readonly #lastPointed: Record<Menu, number> = { train: 0, orders: 0, build: 0, soldiers: 0 };
  #openedAt = 0;
  /** The stick that has pointed must come back to the middle before it moves the camera. */
  #hasStick = false;

  constructor(commander: Commander) {
    this.#commander = commander;
  }

  /** The ring that the open one's button turns to. The soldiers' has no button of its own. */
  get next(): Menu | null {
    const hasSoldiers = this.#commander.card.value.soldiers.length > 0;
    return this.menu.value === 'orders' && hasSoldiers ? 'soldiers' : null;
  }

  toggle(menu: Menu): void {
    const opened = this.#isUnder(menu) ? this.next : menu;
    this.menu.value = opened;
    this.pointed.value = this.#lastPointed[opened ?? menu];
    this.#openedAt = performance.now();
  }

  release(menu: Menu): void {
    if (this.#isUnder(menu) && performance.now() - this.#openedAt > HELD) this.close();
  }

  close(): void {
    this.menu.value = null;
  }

  /** Gives whether the stick was used. */
  point(stick: Stick): boolean {
    const [menu, count] = [this.menu.peek(), this.slots.peek().length];
    this.#hasStick = menu !== null || (this.#hasStick && lengthOf(stick) > 0);
    if (menu && lengthOf(stick) > PUSH) {
      const turns = Math.atan2(stick.x, -stick.y) / (2 * Math.PI) + 1;
      this.pointed.value = this.#lastPointed[menu] = Math.round(turns * count) % count;
    }
    return this.#hasStick;
  }

  /** The menu stays open for more units to be trained, or more to be sent. */
  choose(queued: boolean): void {
    const slot = this.slots.peek()[this.pointed.peek()];
    if (!slot) return;
    this.#commander.choose(slot, queued);
    if (this.menu.peek() !== 'train' && !slot.locked && !('send' in slot.deed)) this.close();
  }

  takeBack(): void {
    const slot = this.slots.peek()[this.pointed.peek()];
    const item = slot && itemOf(slot);
    if (item) this.#commander.unqueue(item);
  }

  /** Whether the open ring belongs to a menu's button. */
  #isUnder(menu: Menu): boolean {
    const open = this.menu.peek();
    return (open === 'soldiers' ? 'orders' : open) === menu;
  }
}
