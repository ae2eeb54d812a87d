// The blueprint as it stands, and the steps that can be undone and redone.

import { batch, computed, signal } from '@preact/signals';
import equal from 'fast-deep-equal';
import type { Blueprint } from './blueprint';

const MOST_STEPS = 200;

export class History {
  /** The arena as of the last finished step. */
  readonly settled;
  readonly #past = signal<readonly Blueprint[]>([]);
  readonly #future = signal<readonly Blueprint[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);
  #topic: string | undefined;

  constructor(first: Blueprint) {
    this.settled = signal(first);
  }

  /** Makes a step, and tells whether there was a change. Steps in a row with one `topic` merge. */
  commit(after: Blueprint, topic?: string): boolean {
    const before = this.settled.peek();
    if (equal(before, after)) return false;
    batch(() => {
      if (!topic || topic !== this.#topic) {
        this.#past.value = [...this.#past.peek(), before].slice(-MOST_STEPS);
      }
      this.#future.value = [];
      this.#settle(after, topic);
    });
    return true;
  }

  undo(): void {
    this.#step('back');
  }

  redo(): void {
    this.#step('on');
  }

  #step(way: 'back' | 'on'): void {
    const [from, to] = way === 'back' ? [this.#past, this.#future] : [this.#future, this.#past];
    const next = from.peek().at(-1);
    if (!next) return;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), this.settled.peek()];
      this.#settle(next);
    });
  }

  #settle(blueprint: Blueprint, topic?: string): void {
    this.#topic = topic;
    this.settled.value = blueprint;
  }
}
