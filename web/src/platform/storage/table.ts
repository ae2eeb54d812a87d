// Stored records as a signal that every tab keeps up to date. An edit shows at once, is applied to
// the stored record inside a transaction, and waits and is tried again for as long as that fails.

import { batch, computed, signal } from '@preact/signals';
import type { Layout } from './layout';
import { Outbox, type Pending } from './outbox';
import { explain, isOutdated, noteBacklog, reportProblem } from './saving';
import { joinTabs, type News } from './tabs';
import { editItems, readItems } from './transaction';

const FIRST_RETRIES_SECONDS = [2, 5, 15];
const LATER_RETRIES_SECONDS = 30;

/** What has been asked of the next turn, beyond writing new edits. */
interface Agenda {
  /** The records to read again. */
  stale: Set<string> | 'all';
  /** Whether to try again what was refused. */
  retry: boolean;
}

export class Table<Item, Edit> {
  /** What storage holds. Null until it has been read. */
  readonly stored = signal<ReadonlyMap<string, Item> | null>(null);
  /** Why it could not be read at the latest try, in words for the player. */
  readonly problem = signal<string | null>(null);
  /** The edits that storage has not taken. */
  readonly waiting = computed(() => this.#outbox.waiting.value.map(({ edit }) => edit));
  /** Each record as the player has it, whether or not that has been stored yet. */
  readonly items = computed<ReadonlyMap<string, Item>>(() => {
    const items = new Map(this.stored.value ?? []);
    for (const edit of this.waiting.value) this.#layout.apply(items, edit);
    return items;
  });

  readonly #layout: Layout<Item, Edit>;
  readonly #outbox: Outbox<Edit>;
  /** The edits whose last write failed, as opposed to those that the layout objects to. */
  readonly #failed = new WeakSet<Pending<Edit>>();
  #announce: ((news: News) => void) | undefined;
  #agenda: Agenda = { stale: 'all', retry: false };
  #work: Promise<void> = Promise.resolve();
  #isTurnQueued = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(layout: Layout<Item, Edit>) {
    this.#layout = layout;
    this.#outbox = new Outbox(layout);
  }

  /** Reads afresh and writes what waits, unless a failed read is yet to be retried. Never rejects. */
  sync(): Promise<void> {
    return this.#enqueue(() => {
      this.#agenda = { stale: 'all', retry: true };
      return this.#turn();
    });
  }

  /** Tells whether it was stored at the first try. `first` puts it before the edits that wait. */
  submit(edit: Edit, { first = false } = {}): Promise<boolean> {
    const stored = this.#outbox.add(edit, first);
    this.#queueTurn();
    return stored;
  }

  /** Edits and news share one waiting turn, however fast they come, so storage never falls behind. */
  #queueTurn(): void {
    if (!this.#isTurnQueued) void this.#enqueue(() => this.#turn());
    this.#isTurnQueued = true;
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    this.#announce ??= joinTabs(
      (news) => this.#hear(news),
      () => void this.sync(),
    );
    // What watches a signal runs inside the turn. Its error is reported, and must not end all saving.
    this.#work = this.#work.then(job).catch((error: unknown) => void Promise.reject(error));
    return this.#work;
  }

  #hear({ table, keys, freed }: News): void {
    const { stale } = this.#agenda;
    const isOurs = table === this.#layout.name;
    if (isOurs && stale !== 'all') for (const key of keys) stale.add(key);
    this.#agenda.retry ||= freed;
    if (isOurs || (freed && this.waiting.peek().length > 0)) this.#queueTurn();
  }

  async #turn(): Promise<void> {
    const { stale, retry } = this.#agenda;
    this.#agenda = { stale: new Set(), retry: false };
    this.#isTurnQueued = false;
    this.#outbox.adopt();
    if (await this.#read(stale)) {
      const isDue = (group: Pending<Edit>[]): boolean =>
        retry ||
        stale === 'all' ||
        group.some(({ tried }) => !tried) ||
        this.#outbox.keysOf(group).some((key) => stale.has(key));
      await this.#writeGroups(this.#outbox.groups().filter(isDue));
    }
    this.#planRetry();
  }

  /** Tells whether what is stored is known. */
  async #read(stale: Agenda['stale']): Promise<boolean> {
    const earlier = this.problem.peek();
    // After a failure only the timer reads again, so that a broken disk is not hammered.
    const mayRead = !earlier || this.#timer === undefined;
    if (mayRead && (stale === 'all' || stale.size > 0)) {
      const keys = stale === 'all' ? undefined : [...stale];
      try {
        const items = await readItems(this.#layout, keys);
        batch(() => {
          this.#learn(items, keys);
          this.problem.value = null;
        });
      } catch (error) {
        this.problem.value = (!isOutdated(error) && this.#layout.unread) || explain(error);
      }
    }
    const problem = this.problem.peek();
    if (!problem) return true;
    const isNews = this.#outbox.markRefused(this.#outbox.waiting.peek());
    if (isNews || problem !== earlier) reportProblem(problem);
    return false;
  }

  #learn(items: ReadonlyMap<string, Item>, keys: readonly string[] | undefined): void {
    const known = new Map(keys ? this.stored.peek() : null);
    for (const key of keys ?? []) known.delete(key);
    this.stored.value = new Map([...known, ...items]);
  }

  /** A group that may not fit goes by itself, so that it cannot hold up a deletion that makes room. */
  async #writeGroups(groups: Pending<Edit>[][]): Promise<void> {
    const fresh = groups.filter((group) => !group.some(({ refused }) => refused));
    const together = fresh.length > 1 && (await this.#write(fresh.flat())) === null;
    for (const group of new Set([...fresh, ...groups])) {
      if (together && fresh.includes(group)) continue;
      const problem = await this.#write(group);
      if (!problem) continue;
      for (const pending of group) this.#failed.add(pending);
      noteBacklog(this, true);
      if (this.#outbox.markRefused(group)) reportProblem(problem);
    }
  }

  /** Gives null if the transaction went through, and otherwise why not. */
  async #write(edits: Pending<Edit>[]): Promise<string | null> {
    const [layout, outbox] = [this.#layout, this.#outbox];
    const keys = outbox.keysOf(edits);
    const readsAll = edits.some(({ edit }) => layout.readsAll?.(edit));
    const stored = new Set<Pending<Edit>>();
    const objections = new Map<Pending<Edit>, string>();
    const outcome = await editItems(layout, { keys, readsAll }, (items) => {
      for (const pending of edits) {
        if (outbox.isStruckOff(pending)) {
          if (outbox.waiting.peek().includes(pending)) stored.add(pending);
          continue;
        }
        const objection = layout.objection?.(items, pending.edit);
        if (objection) objections.set(pending, objection);
        else {
          layout.apply(items, pending.edit);
          stored.add(pending);
        }
      }
    }).catch(explain);
    if (typeof outcome === 'string') return outcome;

    const { items, changed } = outcome;
    batch(() => {
      this.#learn(items, keys);
      outbox.markStored(stored);
    });
    for (const [pending, objection] of objections) {
      this.#failed.delete(pending);
      if (outbox.markRefused([pending])) reportProblem(objection);
    }
    const freed = changed.some((key) => !items.has(key));
    if (changed.length > 0) this.#announce?.({ table: layout.name, keys: changed, freed });
    if (freed && outbox.waiting.peek().length > 0) void this.sync();
    return null;
  }

  #planRetry(): void {
    const waiting = this.#outbox.waiting.peek();
    const hasFailed = waiting.some((pending) => this.#failed.has(pending));
    // An edit that has just taken the place of a refused one has yet to be tried.
    if (!hasFailed && !waiting.some(({ tried }) => !tried)) noteBacklog(this, false);
    if (!hasFailed && !this.problem.peek()) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#failures = 0;
      return;
    }
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        void this.sync();
      },
      1000 * (FIRST_RETRIES_SECONDS[this.#failures++] ?? LATER_RETRIES_SECONDS),
    );
  }
}
