// Named records that must never be lost: a table in which a write adds a copy and so overwrites
// nothing, and a change is a function of the stored value.

import { computed } from '@preact/signals';
import * as v from 'valibot';
import { type Copy, type Fault, type Format, isSame } from './copies';
import { type Change, type History, readHistories, withChange, writesFor } from './history';
import { reportProblem } from './saving';
import { Table } from './table';

export const UNREAD =
  'Tinfront could not read your progress. It will keep trying, and saves none until it can.';
export const FAULTS: Record<Fault, string> = {
  damaged:
    'Some of your progress is damaged. It has been left alone and is not being saved. Restore an earlier copy under Profile.',
  newer:
    'A newer version of Tinfront saved some of your progress. It has been left alone and is not being saved. Update to go on with it.',
};

export class VersionedTable<Value> {
  readonly format: Format<Value>;
  readonly #table: Table<History<Value>, Change<Value>>;

  /** Each record as the player has it, whether or not that has been stored yet. */
  readonly records = computed(() => {
    const records = new Map<string, Copy<Value>>();
    for (const [name, { fault, copies }] of this.#table.items.value) {
      if (!fault && copies[0]) records.set(name, copies[0]);
    }
    return records;
  });

  constructor(format: Format<Value>) {
    this.format = format;
    this.#table = new Table({
      name: format.id,
      stores: ['progress'],
      durability: 'strict',
      unread: UNREAD,
      read: (stores, names) => readHistories(format, stores, names),
      write: (name, after, before) => writesFor(format, name, after, before),
      keysOf: ({ name }) => [name],
      apply(histories, change) {
        const history = withChange(format, histories.get(change.name), change);
        if (history) histories.set(change.name, history);
      },
      objection(histories, { name, replaces }) {
        const fault = histories.get(name)?.fault;
        return !fault || (fault === 'damaged' && replaces) ? undefined : FAULTS[fault];
      },
    });
    let known: ReadonlyMap<string, History<Value>> | null = null;
    this.#table.stored.subscribe((stored) => {
      for (const [name, { fault }] of stored ?? []) {
        if (fault && fault !== known?.get(name)?.fault) reportProblem(FAULTS[fault]);
      }
      known = stored;
    });
  }

  /** Whether what is stored is known. */
  get isRead(): boolean {
    return this.#table.stored.value !== null && !this.#table.problem.value;
  }

  /** Whether there are changes that storage has not taken. */
  get isBehind(): boolean {
    return this.#table.waiting.value.length > 0;
  }

  /** The names that have anything stored. */
  get names(): string[] {
    return [...(this.#table.stored.value?.keys() ?? [])];
  }

  get(name: string): Value {
    return this.records.value.get(name)?.value ?? this.format.blank;
  }

  faultOf(name: string): Fault | null {
    return this.#table.stored.value?.get(name)?.fault ?? null;
  }

  /** The copies that could be restored, the newest first. */
  earlierCopies(name: string): Copy<Value>[] {
    const { fault, copies = [] } = this.#table.stored.value?.get(name) ?? {};
    if (fault === 'newer') return [];
    return copies.slice(fault ? 0 : 1).filter(({ value }) => !isSame(value, this.format.blank));
  }

  /** Reads afresh and writes what waits, unless a failed read is yet to be retried. Never rejects. */
  sync(): Promise<void> {
    return this.#table.sync();
  }

  /** Tells whether it was stored. `apply` may be called many times, so it must be pure. */
  change(name: string, apply: (value: Value) => Value): Promise<boolean> {
    return this.#submit({ name, at: Date.now(), apply, replaces: false });
  }

  /** Sets a record aside for another value. Only this gets past a damaged record, which stays. */
  replace(name: string, value: Value, at = Date.now()): Promise<boolean> {
    return this.#submit({ name, at, apply: () => value, replaces: true });
  }

  async #submit(change: Change<Value>): Promise<boolean> {
    // Storing what the schema refuses would damage the record, so that is the caller's error.
    v.parse(this.format.schema, change.apply(this.get(change.name)));
    // What was played while a record was damaged goes on top of the copy that mends it.
    const first = change.replaces && this.faultOf(change.name) === 'damaged';
    return this.#table.submit(change, { first });
  }
}
