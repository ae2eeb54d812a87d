// A replay opened beside whatever is showing. It has no clock: its holder says which tick it wants.

import type { Remote } from 'comlink';
import type { Catalog, Following, MatchInfo, Shown, Study } from './api.ts';
import type { Unpack } from './dialect.ts';
import type { Calls, OpenedReplay } from './protocol.ts';

/** What a reader needs of the client that opened it. */
interface ReaderHost {
  catalog: Catalog;
  call<Result>(ask: (calls: Remote<Calls>) => Promise<Result>): Promise<Result>;
  unpack: Unpack;
}

/** For videos, thumbnails and reports. Its work is done in slices, and holds no match up. */
export class ReplayReader {
  readonly catalog: Catalog;
  readonly match: MatchInfo;
  readonly firstTick: number;
  readonly lastTick: number;
  readonly #id: string;
  readonly #host: ReaderHost;

  constructor({ id, match, firstTick, lastTick }: OpenedReplay, host: ReaderHost) {
    this.catalog = host.catalog;
    this.match = match;
    this.firstTick = firstTick;
    this.lastTick = lastTick;
    this.#id = id;
    this.#host = host;
  }

  /**
   * The frame at a tick, whose fraction becomes `lead`. It carries the events since the last frame
   * if that was at most a second earlier, and otherwise none. Ask for one frame at a time.
   */
  async frameAt(tick: number, following: Following): Promise<Shown> {
    const packed = await this.#host.call((calls) => calls.reelFrame(this.#id, tick, following));
    return this.#host.unpack(packed);
  }

  /** Plays the whole replay through, and resolves with what it found. */
  study(): Promise<Study> {
    return this.#host.call((calls) => calls.reelStudy(this.#id));
  }

  /** A span as a replay file of its own. */
  clip(firstTick: number, lastTick: number): Promise<Uint8Array<ArrayBuffer>> {
    return this.#host.call((calls) => calls.clip(firstTick, lastTick, this.#id));
  }

  /** Frees the engine's memory. Whatever is still awaited is rejected. */
  close(): Promise<void> {
    return this.#host.call((calls) => calls.closeReel(this.#id));
  }
}
