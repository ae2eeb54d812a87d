// What the commander is told for a moment: alerts, which the camera can jump to, and refusals.

import type { EventRow } from '@tinfront/sim-worker';
import { Fleeting } from '../hud/fleeting';
import type { Point } from '../render/types';

/** In milliseconds. */
const SHOWN_FOR = 6000;

export interface Alert extends Point {
  text: string;
  urgent: boolean;
}

export class Alerts {
  readonly recent = new Fleeting<Alert>(SHOWN_FOR, 3);
  readonly refusals = new Fleeting<{ text: string }>(2400, 1);
  /** Where the alert key goes, however long ago that was. */
  latest: Point | null = null;
  #urgentUntil = 0;
  readonly #speak: (text: string) => void;

  constructor(speak: (text: string) => void) {
    this.#speak = speak;
  }

  hear(events: readonly EventRow[], now: number): void {
    for (const { kind, text, x, y } of events) {
      if (kind === 'refused') this.refuse(text, now);
      else if (text && (kind === 'alert' || kind === 'ready')) {
        this.#add({ text, x, y, urgent: kind === 'alert' }, now);
      }
    }
  }

  refuse(text: string, now: number): void {
    this.refusals.add({ text }, now);
  }

  expire(now: number): void {
    this.recent.expire(now);
    this.refusals.expire(now);
  }

  /** A tent that is finished must not take the key from an attack that is still showing. */
  #add(alert: Alert, now: number): void {
    const same = this.recent.items.peek().find(({ text }) => text === alert.text);
    this.recent.add(alert, now, same);
    if (alert.urgent) {
      this.#urgentUntil = now + SHOWN_FOR;
      this.#speak(alert.text);
    }
    if (alert.urgent || now > this.#urgentUntil) this.latest = alert;
  }
}
