// The page's connection to a worker that reads, surveys and tries out arenas.

import { type Remote, wrap } from 'comlink';
import type { DraftingCalls } from './drafting.worker.ts';

export class Drafter {
  readonly #worker = new Worker(new URL('./drafting.worker.ts', import.meta.url), {
    type: 'module',
  });
  readonly #calls = wrap<DraftingCalls>(this.#worker);
  /** A call made before the engine has loaded would never be answered. */
  readonly #ready = new Promise((resolve, reject) => {
    this.#worker.addEventListener('message', resolve);
    this.#worker.addEventListener('error', () =>
      reject(new Error('The game engine did not load. Check the connection and reload.')),
    );
  });

  /** Rejects with a message for the player. */
  async ask<Result>(call: (calls: Remote<DraftingCalls>) => Promise<Result>): Promise<Result> {
    await this.#ready;
    return call(this.#calls);
  }

  /** Stops it at once. Calls under way are never answered. */
  close(): void {
    this.#worker.terminate();
  }
}
