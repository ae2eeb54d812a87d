// What the commander is told for a moment: alerts, which the camera can jump to, and refusals.

import type { EventRow, Frame } from '@tinfront/sim-worker';
import { seatOf } from '../../game/readings';
import { isolate } from '../../game/wording';
import { Fleeting } from '../hud/fleeting';
import type { Point } from '../render/types';

/** In milliseconds. */
const SHOWN_FOR = 6000;

export interface Alert {
  kind: 'alert' | 'ping' | 'ready' | 'sent' | 'out' | 'news' | 'taken';
  text: string;
  /** Where it happened, if anywhere. */
  at: Point | null;
}

/** Someone who watches every side hears only the followed one's own news. */
function alertOf(event: EventRow, frame: Frame): Alert | undefined {
  const { kind, text, x, y } = event;
  const followed = frame.status.seat;
  if (kind === 'sent' || kind === 'out' || kind === 'news' || kind === 'taken')
    return { kind, text, at: null };
  if (kind === 'ping' && event.seat !== followed) {
    const name = isolate(seatOf(frame, event.seat)?.name ?? '');
    return { kind, text: `${name} pinged the map`, at: { x, y } };
  }
  const isOwn = (kind === 'alert' || kind === 'ready') && event.actorOwner === followed;
  return isOwn && text ? { kind, text, at: { x, y } } : undefined;
}

export class Alerts {
  readonly recent = new Fleeting<Alert>(SHOWN_FOR, 3);
  readonly refusals = new Fleeting<{ text: string }>(2400, 1);
  /** Where the alert key goes, however long ago that was. */
  latest: Point | null = null;
  #pressingUntil = 0;
  readonly #speak: (text: string) => void;

  constructor(speak: (text: string) => void) {
    this.#speak = speak;
  }

  hear(frame: Frame, now: number): void {
    for (const event of frame.events) {
      const alert = alertOf(event, frame);
      if (alert) this.#add(alert, now);
      else if (event.kind === 'refused' && event.actorOwner === frame.status.seat)
        this.refuse(event.text, now);
    }
  }

  refuse(text: string, now: number): void {
    this.refusals.add({ text }, now);
  }

  expire(now: number): void {
    this.recent.expire(now);
    this.refusals.expire(now);
  }

  /** A building that is finished must not take the key from an attack or a ping that still shows. */
  #add(alert: Alert, now: number): void {
    const { kind, text, at } = alert;
    const same = this.recent.items.peek().find((other) => other.text === text);
    this.recent.add(alert, now, same);
    if (kind === 'alert' || kind === 'out') this.#speak(text);
    const isPressing = kind === 'alert' || kind === 'ping';
    if (at && (isPressing || now > this.#pressingUntil)) this.latest = at;
    if (isPressing) this.#pressingUntil = now + SHOWN_FOR;
  }
}
