// What soldiers among armies add to their sounds: marks, pay, purchases, drops and squads, and the
// camera's flight as a seat takes a body or leaves it.

import type { EventRow, Frame } from '@tinfront/sim-worker';
import { isAtTable } from '../../game/chair';
import { STALE } from './events';
import type { Beat, Hearing } from './hearing';

export class SupplySounds {
  readonly #hearing: Hearing;
  #wasAtTable = false;

  constructor(hearing: Hearing) {
    this.#hearing = hearing;
  }

  /** Without a beat the frame does not follow on from the last, and nothing has flown. */
  hear(frame: Frame, beat: Beat | undefined): void {
    const { status, events, drops } = frame;
    const { announce, place, set } = this.#hearing;
    const atTable = isAtTable(frame);
    if (beat && atTable !== this.#wasAtTable) announce(set('supply')[atTable ? 'soar' : 'swoop']);
    this.#wasAtTable = atTable;
    for (const event of events) if (status.tick - event.tick <= STALE) this.#play(event, frame);
    const { sweep } = set('supply');
    if (!sweep || !beat?.(sweep.every)) return;
    for (const drop of drops) if (drop.fall === 1) place(sweep, drop);
  }

  #play(event: EventRow, { status }: Frame): void {
    const { announce, place, set } = this.#hearing;
    const { kind, seat, target, amount } = event;
    const sounds = set('supply');
    if (kind === 'drop' || kind === 'landed') place(sounds[kind], event);
    if (status.seat === undefined) return;
    const isMine = seat === status.seat;
    if (kind === 'marked' && target === status.seat) announce(sounds.marked);
    if (kind === 'asked' && (isMine || status.commands)) announce(sounds.asked);
    if ((kind === 'paid' || kind === 'bought') && isMine) announce(sounds[kind]);
    if (kind === 'called' && isMine) announce(amount > 0 ? sounds.called : sounds.dismissed);
  }
}
