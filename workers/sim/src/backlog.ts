// Has a later part of the engine loaded before a call that needs it, and keeps the page's later
// messages in order behind that call.

import { replayNeedsRest, setupNeedsRest } from '../../../core-rs/wasm/pkg/engine.js';
import { hasPart, loadPart, type Part } from './engine-whole.ts';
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

/** The calls that read a replay. Those not listed go on from one that is. */
const READ_REPLAYS: (keyof Calls)[] = ['resume', 'watch', 'verify', 'openReel'];

type Call = (...given: unknown[]) => unknown;

/** The next part that a call lacks. Only the part for replays can tell what else a replay needs. */
function lacking(name: keyof Calls, given: unknown[]): Part | undefined {
  if (READ_REPLAYS.includes(name) && !hasPart('replays')) return 'replays';
  const needsRest = NEEDS_REST[name] as Call | undefined;
  return !hasPart('rest') && needsRest?.(...given) ? 'rest' : undefined;
}

export class Backlog {
  /** Resolves when the last message that is waiting has had its turn. */
  #last: Promise<unknown> | undefined;

  /** The same calls, each of which waits its turn. */
  guard(calls: Calls): Record<string, Call> {
    const guarded = (Object.entries(calls) as [keyof Calls, Call][]).map(([name, call]) => [
      name,
      (...given: unknown[]) =>
        this.#inTurn(
          () => call(...given),
          () => lacking(name, given),
        ),
    ]);
    return Object.fromEntries(guarded);
  }

  obey(instruction: Instruction, act: (instruction: Instruction) => void): void {
    // A match with that peer may start at any moment. If this load fails, that one tries again.
    if (instruction.order === 'peerUp') loadPart('rest').catch(() => {});
    // The results do not wait for their best moment, and can do without it.
    if (instruction.order === 'bestMoment') loadPart('replays').catch(() => {});
    void this.#inTurn(() => {
      // Without the rest, no match with peers is running.
      if (instruction.order !== 'receive' || hasPart('rest')) act(instruction);
    });
  }

  /** Acts at once if it can. Later messages wait for an act to begin, and never for its answer. */
  #inTurn(act: () => unknown, next = (): Part | undefined => undefined): unknown {
    if (!this.#last && !next()) return act();
    const begun = (this.#last ?? Promise.resolve()).then(async () => {
      for (let part = next(); part; part = next()) await loadPart(part);
      return { answer: act() };
    });
    const turn = begun
      .catch(() => {})
      .then(() => {
        if (this.#last === turn) this.#last = undefined;
      });
    this.#last = turn;
    return begun.then(({ answer }) => answer);
  }
}
