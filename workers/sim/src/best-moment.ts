// Studies a match that has just ended, and then plays the player's best moment over and over.

import type { Highlight, Study } from './api.ts';
import type { IndexedReplay } from './indexed-replay.ts';
import type { Packed } from './protocol.ts';
import type { Announce } from './runnable.ts';

/** The last picture stays for this long before it starts over. */
const LINGER_MS = 900;

/** The study with a seat's own best first. A match in which nothing happened still has none. */
function ledBy(study: Study, seat: number | undefined): Study {
  const own = study.personalBests?.find((best) => best.seat === seat);
  if (!own || study.highlights.length === 0) return study;
  return { ...study, highlights: [own, ...study.highlights.filter((other) => other !== own)] };
}

export class BestMoment {
  readonly indexed: IndexedReplay;
  #best: Highlight | undefined;
  #endedAt: number | undefined;

  /** An observer has no `seat`, and is shown the best of the match. */
  constructor(indexed: IndexedReplay, seat: number | undefined, announce: Announce) {
    this.indexed = indexed;
    const studying = indexed.studied((whole) => {
      const study = ledBy(whole, seat);
      announce({ type: 'studied', study });
      [this.#best] = study.highlights;
      if (this.#best) indexed.seek(this.#best.firstTick);
    });
    // If the results are left first, there is nothing to show.
    studying.catch(() => {});
  }

  recap(now: number): Packed['recap'] {
    if (!this.#best) return null;
    const { indexed } = this;
    const { firstTick, lastTick, seat } = this.#best;
    if (indexed.viewer.tick < lastTick) {
      indexed.viewer.advance(now);
      this.#endedAt = now;
    } else if (now - (this.#endedAt ?? 0) > LINGER_MS) {
      indexed.seek(firstTick);
    }
    const { words, lead, jumps, focus = null } = indexed.frame(seat);
    return { kind: 'bestMoment', words, lead, firstTick, lastTick, jumps, focus };
  }
}
