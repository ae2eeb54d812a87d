// What a soldier or a driver has in hand to build, and the order that puts it down.

import { signal } from '@preact/signals';
import type { BuildRow, Catalog, Command, Frame } from '@tinfront/sim-worker';

export class Builder {
  /** A place in the catalog's kinds. */
  readonly inHand = signal<number | null>(null);

  readonly #catalog: Catalog;
  readonly #frame: () => Frame;
  readonly #send: (command: Command) => void;

  constructor(catalog: Catalog, frame: () => Frame, send: (command: Command) => void) {
    this.#catalog = catalog;
    this.#frame = frame;
    this.#send = send;
  }

  /** Where the thing in hand would stand now, and why it could not. */
  get site(): BuildRow | undefined {
    return this.#frame().builds.find(({ kind }) => kind === this.inHand.peek());
  }

  /** Takes the next thing on sale. After the last, the hand is empty again. */
  takeNext(): void {
    const { builds } = this.#frame();
    const at = builds.findIndex(({ kind }) => kind === this.inHand.peek());
    this.inHand.value = builds[at + 1]?.kind ?? null;
  }

  /** A first press on a thing takes it, and a second builds it. */
  choose(kind: number): void {
    if (kind === this.inHand.peek()) this.build();
    else this.inHand.value = kind;
  }

  drop(): void {
    this.inHand.value = null;
  }

  /** A refusal leaves the thing in hand, to be tried somewhere else. */
  build(): void {
    const { site } = this;
    const { eyes } = this.#frame().status;
    const kind = site && this.#catalog.kinds[site.kind];
    if (!site || !kind || site.refusal || eyes === undefined) return;
    const verb = { build: [kind.id, [site.x, site.y]] satisfies [string, [number, number]] };
    this.#send({ order: { bodies: [eyes], verb, queued: false } });
    this.drop();
  }
}
