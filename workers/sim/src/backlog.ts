// Has the rest of the engine loaded before a call that needs it, and keeps the page's later
// messages in order behind that call.

import { replayNeedsRest, setupNeedsRest } from '../../../core-rs/wasm/pkg/engine.js';
import { hasRest, loadRest } from './engine-whole.ts';
import type { Calls, Instruction } from './protocol.ts';

const always = (): boolean => true;

/** Whether a call can reach code that the engine defers. Those not listed go on from one that is. */
const NEEDS_REST: { [Name in keyof Calls]?: (...given: Parameters<Calls[Name]>) => boolean } = {
  prepare: setupNeedsRest,
  play: setupNeedsRest,
  resume: (recording, online) => online !== undefined || replayNeedsRest(recording),
  watch: replayNeedsRest,
  verify: replayNeedsRest,
  openReel: replayNeedsRest,
  startOnline: always,
  joinOnline: always,
  fit: always,
  clip: always,
  takeOver: always,
};

type Call = (...given: unknown[]) => unknown;

export class Backlog {
  /** Resolves when the rest has come, or with the reason why it has not. */
  #loading: Promise<unknown> | undefined;

  /** The same calls, each of which waits its turn. */
  guard(calls: Calls): Record<string, Call> {
    const guarded = (Object.entries(calls) as [keyof Calls, Call][]).map(([name, call]) => [
      name,
      (...given: unknown[]) => this.#answer(call, given, NEEDS_REST[name] as Call | undefined),
    ]);
    return Object.fromEntries(guarded);
  }

  obey(instruction: Instruction, act: (instruction: Instruction) => void): void {
    // A match with that peer may start at any moment. If this load fails, that one tries again.
    if (instruction.order === 'peerUp') loadRest().catch(() => {});
    const actIfAble = (): void => {
      // Without the rest, no match with peers is running.
      if (instruction.order !== 'receive' || hasRest()) act(instruction);
    };
    if (this.#loading) void this.#loading.then(actIfAble);
    else actIfAble();
  }

  async #answer(call: Call, given: unknown[], needsRest?: Call): Promise<unknown> {
    const waits = !hasRest() && needsRest?.(...given);
    if (waits) this.#loading ??= this.#load();
    const error = this.#loading && (await this.#loading);
    if (waits && error) throw error;
    return call(...given);
  }

  #load(): Promise<unknown> {
    return loadRest()
      .catch((error: unknown) => error)
      .finally(() => {
        this.#loading = undefined;
      });
  }
}
