// The screen as the HUD has measured it, and the markers that ask for a spot on its rim.

import type { Point } from '../render/types';
import { type Box, type Screen, spotsOnRim } from './edge';

/** The room that a marker takes, in em. */
const MARKER_SIZE = 2.7;

/** It measures only when something changes size, so that no frame has to. */
export class Rim implements Screen {
  width = 0;
  height = 0;
  clear: Box = { x: 0, y: 0, width: 0, height: 0 };
  covers: Box[] = [];
  markerSize = 0;

  readonly #observer = new ResizeObserver((entries) => this.#measure(entries));
  readonly #plates = new Set<Element>();
  #field: Element | null = null;
  readonly #asked = new Map<Element, { place: Point; put(spot: Point): void }>();

  /** A ref for the element that fills the HUD. Its padding marks out the clear box. */
  readonly field = (element: Element | null): void => {
    this.#field = element;
    if (element) {
      this.#observer.observe(element);
      return;
    }
    this.#observer.disconnect();
    // Any one plate would keep the whole of a HUD that has left the page.
    this.#plates.clear();
  };

  /** A ref for each plate that hides the arena. */
  readonly cover = (element: Element | null): void => {
    if (!element) return;
    this.#plates.add(element);
    this.#observer.observe(element);
  };

  /** `put` is called by `settle`, once it is known who else wants the same spot. */
  ask(marker: Element, place: Point, put: (spot: Point) => void): void {
    this.#asked.set(marker, { place, put });
  }

  /** For a marker that has come back into view since it asked. */
  withdraw(marker: Element): void {
    this.#asked.delete(marker);
  }

  settle(): void {
    const asked = [...this.#asked.values()];
    this.#asked.clear();
    const places = asked.map(({ place }) => place);
    for (const [index, spot] of spotsOnRim(places, this).entries()) asked[index]?.put(spot);
  }

  #measure(entries: ResizeObserverEntry[]): void {
    const field = this.#field;
    if (!field) return;
    this.width = field.clientWidth;
    this.height = field.clientHeight;
    this.clear = entries.find(({ target }) => target === field)?.contentRect ?? this.clear;
    this.markerSize = MARKER_SIZE * Number.parseFloat(getComputedStyle(field).fontSize);
    for (const plate of this.#plates) {
      if (plate.isConnected) continue;
      this.#plates.delete(plate);
      this.#observer.unobserve(plate);
    }
    this.covers = [...this.#plates].map((plate) => plate.getBoundingClientRect());
  }
}
