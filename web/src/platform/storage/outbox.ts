// A table's edits that storage has yet to take, in the order in which they apply.

import { signal } from '@preact/signals';
import { Journal, type Note } from './journal';
import type { Layout } from './layout';

export interface Pending<Edit> extends Note<Edit> {
  journaled: boolean;
  /** Whether it has had its first try. */
  tried: boolean;
  /** Whether the player knows that it, or the one whose place it took, was not stored. */
  refused: boolean;
  /** Those who wait to hear how its first try went. */
  listeners: ((stored: boolean) => void)[];
}

type Rules<Edit> = Pick<Layout<unknown, Edit>, 'name' | 'keysOf' | 'slotOf' | 'journal'>;

/** A step in `order` that keeps two edits of one millisecond apart. */
const INSTANT = 1 / 1024;

export class Outbox<Edit> {
  readonly waiting = signal<readonly Pending<Edit>[]>([]);
  readonly #rules: Rules<Edit>;
  readonly #journal: Journal<Edit> | undefined;
  #lastOrder = 0;

  constructor(rules: Rules<Edit>) {
    this.#rules = rules;
    this.#journal = rules.journal && new Journal(rules.name, rules.journal.schema);
  }

  /** Resolves with whether its first try stored it. `first` puts it before all that wait. */
  add(edit: Edit, first: boolean): Promise<boolean> {
    const { slotOf, journal } = this.#rules;
    const slot = slotOf?.(edit);
    const waiting = this.waiting.peek();
    const replaced = slot ? waiting.findLast((it) => slotOf?.(it.edit) === slot) : undefined;
    this.#lastOrder = Math.max(Date.now(), this.#lastOrder + INSTANT);
    const order = replaced?.order ?? (first ? -this.#lastOrder : this.#lastOrder);
    const note = { id: Math.random().toString(36).slice(2), order, edit };
    const journaled = (journal?.takes?.(edit) ?? true) && (this.#journal?.add(note) ?? false);
    if (replaced?.journaled) this.#journal?.remove(replaced.id);
    return new Promise((listener) => {
      const { refused = false, listeners = [] } = replaced ?? {};
      this.#set([
        ...waiting.filter((pending) => pending !== replaced),
        { ...note, journaled, tried: false, refused, listeners: [...listeners, listener] },
      ]);
    });
  }

  /** Takes on what other tabs have journaled, since they may have closed. */
  adopt(): void {
    const waiting = this.waiting.peek();
    const notes = this.#journal?.others(new Set(waiting.map(({ id }) => id))) ?? [];
    if (notes.length === 0) return;
    const fresh = { journaled: true, tried: false, refused: false };
    this.#set([...waiting, ...notes.map((note) => ({ ...note, ...fresh, listeners: [] }))]);
    this.#lastOrder = Math.max(this.#lastOrder, ...notes.map(({ order }) => order));
  }

  /** Whether another tab has stored it, or a later edit has taken its place in the journal. */
  isStruckOff({ journaled, id }: Pending<Edit>): boolean {
    return journaled && !this.#journal?.has(id);
  }

  /** The waiting edits, split so that no two groups touch one record. Each keeps their order. */
  groups(): Pending<Edit>[][] {
    const waiting = this.waiting.peek();
    const groupOf = new Map<string, Pending<Edit>[]>();
    for (const pending of waiting) {
      const met = new Set(this.#rules.keysOf(pending.edit).map((key) => groupOf.get(key) ?? []));
      const group = [...[...met].flat().sort(byOrder), pending];
      for (const key of this.keysOf(group)) groupOf.set(key, group);
    }
    return [...new Set(groupOf.values())];
  }

  keysOf(edits: readonly Pending<Edit>[]): string[] {
    return [...new Set(edits.flatMap(({ edit }) => this.#rules.keysOf(edit)))];
  }

  markStored(edits: ReadonlySet<Pending<Edit>>): void {
    for (const { id, journaled, listeners } of edits) {
      if (journaled) this.#journal?.remove(id);
      for (const listener of listeners) listener(true);
    }
    this.#set(this.waiting.peek().filter((pending) => !edits.has(pending)));
  }

  /** Tells whether that is news to the player. */
  markRefused(edits: readonly Pending<Edit>[]): boolean {
    const isNews = edits.some(({ refused }) => !refused);
    for (const pending of edits) {
      pending.tried = pending.refused = true;
      for (const listener of pending.listeners.splice(0)) listener(false);
    }
    return isNews;
  }

  #set(waiting: Pending<Edit>[]): void {
    this.waiting.value = waiting.sort(byOrder);
  }
}

function byOrder(one: { order: number }, other: { order: number }): number {
  return one.order - other.order;
}
