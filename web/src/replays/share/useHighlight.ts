// A replay's highlight, cut once on an engine of its own.

import type { Catalog, Setup } from '@tinfront/sim-worker';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { dayOf } from '../../coop/daily';
import { settings } from '../../settings/settings';
import { view } from '../../settings/view';
import { ageOf, withReel } from '../engines';
import { type Header, readHeader } from '../header';
import { cutHighlight, type HighlightClip } from '../highlight/cut';
import { linkTo } from '../link';

export interface HighlightCutter {
  /** False once it is known that there is none. */
  possible: boolean;
  /** Starts on it, so that a press need not wait. It is given up if the buttons go away. */
  prepare(): void;
  /** Once it has been asked for, it is finished wherever the player goes. */
  get(): Promise<HighlightClip | null>;
}

/** A daily score is worked out from the whole replay, so a clip cannot stand in for it. */
export function isDailyTry(header: Header, setup: Setup, catalog: Catalog): boolean {
  return !header.clip && !header.fromSnapshot && dayOf(setup, catalog) !== undefined;
}

export function useHighlight(
  bytes: Uint8Array,
  seat: number | null | undefined,
  allowed: boolean,
): HighlightCutter {
  const [barren, setBarren] = useState<Uint8Array>();
  const job = useMemo(() => new Job(bytes, seat, () => setBarren(bytes)), [bytes, seat]);
  useEffect(() => () => job.drop(), [job]);
  const possible = allowed && barren !== bytes && ageOf(job.header) !== 'unknown';
  return {
    possible,
    // A failure is met again, and told, when the button is pressed.
    prepare: () => void job.start().catch(() => {}),
    get: async () => (possible ? job.finish() : null),
  };
}

class Job {
  readonly header: Header;
  readonly #life = new AbortController();
  #cutting: Promise<HighlightClip | null> | undefined;
  #asked = false;

  constructor(
    readonly bytes: Uint8Array,
    readonly seat: number | null | undefined,
    readonly onNone: () => void,
  ) {
    this.header = readHeader(bytes);
  }

  start(): Promise<HighlightClip | null> {
    this.#cutting ??= this.#cut().catch((error: unknown) => {
      this.#cutting = undefined;
      throw error;
    });
    return this.#cutting;
  }

  finish(): Promise<HighlightClip | null> {
    this.#asked = true;
    return this.start();
  }

  drop(): void {
    if (!this.#asked) this.#life.abort();
  }

  async #cut(): Promise<HighlightClip | null> {
    const { name } = settings.peek();
    const wish = { site: linkTo(''), view: view.peek(), seat: this.seat, name };
    const clip = await withReel(this.bytes, this.#life.signal, async (reel, catalog) =>
      isDailyTry(this.header, reel.match.setup, catalog) ? null : cutHighlight(reel, wish),
    );
    if (!clip) this.onNone();
    return clip;
  }
}
