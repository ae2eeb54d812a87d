// The building that is in hand, and the engine's word on whether it fits where it is held.

import { signal } from '@preact/signals';
import type { Fit } from '@tinfront/sim-worker';
import type { Point } from '../render/types';
import type { Kind } from './census';

export type AskFit = (kind: number, x: number, y: number) => Promise<Fit | undefined>;

export class Blueprint {
  readonly kind = signal<Kind | null>(null);
  /** Null until the engine has answered. */
  readonly fit = signal<Fit | null>(null);
  /** Where it is held. The engine may move it a little, onto the grid, a can or a site. */
  at: Point = { x: 0, y: 0 };

  readonly #ask: AskFit;
  #asking = false;
  #stale = false;

  constructor(ask: AskFit) {
    this.#ask = ask;
  }

  take(kind: Kind, at: Point): void {
    this.kind.value = kind;
    this.fit.value = null;
    this.at = at;
    this.refresh();
  }

  drop(): void {
    this.kind.value = this.fit.value = null;
  }

  moveTo(at: Point): void {
    if (at.x === this.at.x && at.y === this.at.y) return;
    this.at = at;
    this.refresh();
  }

  /** Asks one question at a time, so that a quick hand builds up no queue. */
  refresh(): void {
    this.#stale = this.#asking;
    if (this.#asking || !this.kind.peek()) return;
    this.#asking = true;
    void this.check().then(() => {
      this.#asking = false;
      if (this.#stale) this.refresh();
    });
  }

  /**
   * Moves it to the first of some places where it fits, unless it has been moved meanwhile. A purse
   * that is short refuses them all, and `unless` is that refusal.
   */
  async settle(places: readonly Point[], unless: string): Promise<Point | undefined> {
    const [kind, from] = [this.kind.peek(), this.at];
    const site = kind && (await this.firstFit(kind, places, unless));
    if (!site || kind !== this.kind.peek() || from !== this.at) return undefined;
    this.moveTo(site);
    return site;
  }

  /** Where the engine would put a building, at the first of some places that it does not refuse. */
  async firstFit(kind: Kind, places: readonly Point[], unless = ''): Promise<Point | undefined> {
    for (const { x, y } of places) {
      const fit = await this.#ask(kind.place, x, y).catch(() => undefined);
      if (!fit) break;
      if (!fit.refusal || fit.refusal === unless) return { x: fit.x, y: fit.y };
    }
    return undefined;
  }

  /** Whether it fits just where it is now. Undefined if the match has gone meanwhile. */
  async check(): Promise<Fit | undefined> {
    const kind = this.kind.peek();
    const fit = kind
      ? await this.#ask(kind.place, this.at.x, this.at.y).catch(() => undefined)
      : undefined;
    if (fit && kind === this.kind.peek()) this.fit.value = fit;
    return fit;
  }
}
