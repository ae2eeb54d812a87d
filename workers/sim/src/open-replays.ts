// The worker's end of the page's readers: replays held open beside whatever is showing.

import type { Following, Reached } from './api.ts';
import type { IndexedReplay } from './indexed-replay.ts';
import type { OpenedReplay, Packed } from './protocol.ts';

export class OpenReplays {
  readonly #replays = new Map<string, IndexedReplay>();

  get replays(): IndexedReplay[] {
    return [...this.#replays.values()];
  }

  add(indexed: IndexedReplay): OpenedReplay {
    // A count would let a reader of a lost worker pass for one of its successor's.
    const id = crypto.getRandomValues(new Uint32Array(2)).join();
    const { firstTick, lastTick } = indexed.viewer;
    this.#replays.set(id, indexed);
    return { id, match: { kind: 'replay', ...indexed.viewer.game() }, firstTick, lastTick };
  }

  get(id: string): IndexedReplay {
    const indexed = this.#replays.get(id);
    if (!indexed) throw new Error('The replay has been closed.');
    return indexed;
  }

  frame(id: string, tick: number, following: Following): Promise<Packed> {
    const indexed = this.get(id);
    const time = indexed.within(tick);
    const shoot = (): Packed => {
      indexed.goTo(Math.floor(time));
      return { ...indexed.frame(following), lead: time % 1 };
    };
    return following === 'director' ? indexed.studied(shoot) : indexed.at(time, shoot);
  }

  /** Plays a replay through to its checksum, and closes it. */
  verify(indexed: IndexedReplay): Promise<Reached> {
    const { id } = this.add(indexed);
    return indexed.studied(() => indexed.viewer.reached()).finally(() => this.close(id));
  }

  closeAll(): void {
    for (const id of this.#replays.keys()) this.close(id);
  }

  close(id: string): void {
    this.#replays.get(id)?.close();
    this.#replays.delete(id);
  }
}
