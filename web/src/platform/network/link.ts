// Our two data channels to one peer, with their limits, backlog and heartbeat.

import { PACKET_BYTES } from '@tinfront/sim-worker/limits';
import { Allowance } from './allowance';

/** The largest message, in bytes or, for text, in UTF-16 units. */
export const MESSAGE_LIMIT = PACKET_BYTES + 1;
const BEAT_EVERY = 1000;
const SILENCE_LIMIT = 10_000;
/** Reliable messages wait in our own queue once the browser holds this many bytes. */
const BUFFER_FULL = 256 * 1024;
/** Twice the largest replay: a peer with more than this waiting has stopped reading. */
const BACKLOG_LIMIT = 16 * 1024 * 1024;
/** A message costs 1, and 1 more for each 4 KiB. Play uses about 60 a second. */
const TRAFFIC = { perSecond: 500, burst: 5000 };

/** Text for the room, or bytes for the match. */
export type Payload = string | Uint8Array<ArrayBuffer>;

/** `lost` may be mended by dialling again; `abuse` is a peer that broke a limit. */
export type LinkEnd = 'lost' | 'abuse';

export interface LinkListener {
  message(payload: Payload): void;
  ended(why: LinkEnd): void;
}

export class Link {
  /** The smoothed round trip in milliseconds, once one has been timed. */
  ping: number | null = null;
  readonly #reliable: RTCDataChannel;
  readonly #unreliable: RTCDataChannel;
  readonly #listener: LinkListener;
  readonly #traffic = new Allowance(TRAFFIC);
  readonly #backlog: Payload[] = [];
  #backlogSize = 0;
  #heard = true;
  #heardAt = 0;
  #beatAt = Number.NEGATIVE_INFINITY;
  #open = true;

  constructor(connection: RTCPeerConnection, listener: LinkListener) {
    this.#listener = listener;
    this.#reliable = connection.createDataChannel('reliable', { negotiated: true, id: 10 });
    this.#unreliable = connection.createDataChannel('inputs', {
      negotiated: true,
      id: 11,
      ordered: false,
      maxRetransmits: 0,
    });
    for (const channel of [this.#reliable, this.#unreliable]) {
      channel.binaryType = 'arraybuffer';
      channel.onmessage = ({ data }): void => this.#receive(channel, data);
      channel.onclose = (): void => this.#end('lost');
    }
    this.#reliable.bufferedAmountLowThreshold = BUFFER_FULL / 2;
    this.#reliable.onbufferedamountlow = (): void => this.#flush();
    this.#reliable.onopen = (): void => this.#flush();
  }

  /** Sends in order and without loss, queueing while the path is busy. */
  send(payload: Payload): void {
    this.#backlog.push(payload);
    this.#backlogSize += payload.length;
    this.#flush();
    if (this.#backlogSize > BACKLOG_LIMIT) this.#end('lost');
  }

  /** Sends now or never: a packet that had to queue would be stale. */
  toss(payload: Payload): void {
    const channel = this.#unreliable;
    if (channel.readyState === 'open' && channel.bufferedAmount < MESSAGE_LIMIT) {
      write(channel, payload);
    }
  }

  /** Keeps the path open, times it, and gives up on a peer that has hung. */
  beat(now: number): void {
    if (this.#heard) this.#heardAt = now;
    this.#heard = false;
    if (now - this.#heardAt > SILENCE_LIMIT) {
      this.#end('lost');
    } else if (now - this.#beatAt >= BEAT_EVERY) {
      this.#beatAt = now;
      this.toss(`?${Math.round(performance.now())}`);
    }
  }

  /** Closes both channels without telling the listener. What was sent still goes out. */
  close(): void {
    this.#open = false;
    this.#reliable.close();
    this.#unreliable.close();
  }

  #flush(): void {
    const channel = this.#reliable;
    while (channel.readyState === 'open' && channel.bufferedAmount < BUFFER_FULL) {
      const payload = this.#backlog.shift();
      if (payload === undefined) return;
      this.#backlogSize -= payload.length;
      write(channel, payload);
    }
  }

  #receive(channel: RTCDataChannel, data: string | ArrayBuffer): void {
    if (!this.#open) return;
    this.#heard = true;
    const payload = typeof data === 'string' ? data : new Uint8Array(data);
    const cost = 1 + payload.length / 4096;
    if (payload.length > MESSAGE_LIMIT || !this.#traffic.spend(performance.now(), cost)) {
      this.#end('abuse');
    } else if (channel === this.#unreliable && typeof payload === 'string') {
      this.#hearBeat(payload);
    } else {
      this.#listener.message(payload);
    }
  }

  /** A beat is `?` and the sender's time, and is echoed with `!`. */
  #hearBeat(beat: string): void {
    const [, kind, time] = /^([?!])(\d{1,15})$/.exec(beat) ?? [];
    if (kind === '?') {
      this.toss(`!${time}`);
    } else if (kind === '!') {
      const trip = Math.max(0, performance.now() - Number(time));
      this.ping = this.ping === null ? trip : this.ping + (trip - this.ping) / 4;
    } else {
      this.#end('abuse');
    }
  }

  #end(why: LinkEnd): void {
    if (!this.#open) return;
    this.close();
    this.#listener.ended(why);
  }
}

/** `send` is overloaded, and TypeScript will not pick an overload for a union. */
function write(channel: RTCDataChannel, payload: Payload): void {
  if (typeof payload === 'string') channel.send(payload);
  else channel.send(payload);
}
