// A match being played, alone or online.

import type { Fit, Following, MatchInfo, Order, PeerId, Session } from './api.ts';
import { BestMoment } from './best-moment.ts';
import { hasPart } from './engine-whole.ts';
import type { IndexedReplay } from './indexed-replay.ts';
import { ORDERS_A_SECOND } from './limits.ts';
import { MatchClock } from './match-clock.ts';
import type { Instruction, Packed } from './protocol.ts';
import type { Announce, Runnable } from './runnable.ts';

/** One who is alone goes on from the recording after a reload. In company, others hold the match. */
const TICKS_BETWEEN_RECORDINGS = { alone: 60, together: 300 };
const PAUSED_WAKE_MS = 100;
/** Orders this far apart never wait for the limit on them. */
const ORDER_MS = 1000 / ORDERS_A_SECOND;

export interface Opening {
  kind: 'solo' | 'online';
  resumed: boolean;
  onStart(match: MatchInfo): void;
  load(replay: Uint8Array): IndexedReplay;
}

export class LiveMatch implements Runnable {
  readonly #session: Session;
  readonly #opening: Opening;
  readonly #announce: Announce;
  readonly #peers = new Set<PeerId>();
  readonly #clock = new MatchClock();
  #recordedTick: number | undefined;
  #wantsKillCam = false;
  #wantsBestMoment = false;
  #bestMoment: BestMoment | undefined;

  constructor(session: Session, opening: Opening, announce: Announce) {
    this.#session = session;
    this.#opening = opening;
    this.#announce = announce;
  }

  get indexed(): IndexedReplay | undefined {
    return this.#bestMoment?.indexed;
  }

  advance(now: number): number {
    const wait = this.#session.advance(this.#clock.at(now)) / this.#clock.speed;
    this.#passOnNotices();
    this.#studyIfOver();
    const { paused } = this.#session;
    const { alone, together } = TICKS_BETWEEN_RECORDINGS;
    this.#record(paused ? 1 : this.#peers.size > 0 ? together : alone);
    return paused ? PAUSED_WAKE_MS : wait;
  }

  obey(instruction: Instruction, now: number): void {
    const session = this.#session;
    switch (instruction.order) {
      case 'controls': {
        const { moveX, moveY, yaw, pitch, ...down } = instruction.controls;
        const hands = [down.fire, down.reload, down.throw, down.use, down.sights] as const;
        session.setControls(moveX, moveY, yaw, pitch, ...hands, down.ability, down.run, down.dodge);
        break;
      }
      case 'command':
        session.command(instruction.command, this.#clock.at(now));
        break;
      case 'speed':
        if (this.#opening.kind === 'solo') this.#clock.setSpeed(instruction.speed, now);
        break;
      case 'killCam':
        this.#wantsKillCam = instruction.wanted;
        break;
      case 'bestMoment':
        this.#wantsBestMoment = true;
        break;
      case 'endRecap':
        session.skipKillCam();
        this.indexed?.close();
        [this.#bestMoment, this.#wantsBestMoment] = [undefined, false];
        break;
      case 'takeSeat':
        session.takeSeat(instruction.name);
        break;
      case 'receive':
        session.receive(instruction.peer, instruction.bytes, now);
        this.#passOnNotices();
        break;
      case 'peerUp':
      case 'peerDown':
      case 'remove':
        if (this.#opening.kind !== 'online') break;
        session[instruction.order](instruction.peer, now);
        this.#peers[instruction.order === 'peerUp' ? 'add' : 'delete'](instruction.peer);
        break;
    }
  }

  order({ bodies, verb, queued }: Order, now: number): void {
    this.#session.order(Uint32Array.from(bodies), verb, queued, this.#clock.at(now));
    if (this.#opening.kind === 'solo' && this.#session.paused) this.#stepWhilePaused(now);
  }

  fit(kind: number, x: number, y: number): Fit | undefined {
    return this.#session.fit(kind, x, y);
  }

  /** The page is not passing packets on just now, so their absence means nothing. */
  excuseSilence(now: number): void {
    this.#session.excuseSilence(this.#clock.at(now));
  }

  setPaused(paused: boolean): void {
    this.#session.paused = paused;
  }

  frame(following: Following, now: number): Packed | null {
    const words = this.#session.frame(following === 'director' ? null : following);
    if (!words) return null;
    const { lead, paused, seat } = this.#session;
    const link = this.#opening.kind === 'online' ? this.#session.stats(now) : null;
    return {
      words,
      lead,
      paused,
      speed: this.#clock.speed,
      ownSeat: seat ?? null,
      playback: null,
      link,
      jumps: 0,
      recap: this.#bestMoment?.recap(now) ?? this.#killCam(),
    };
  }

  close(): void {
    this.#record(1);
    this.indexed?.close();
    this.#session.free();
  }

  /** Runs just long enough for an order to show in the purse, the queues and the tasks. */
  #stepWhilePaused(now: number): void {
    const session = this.#session;
    session.advance(this.#clock.at(now));
    session.paused = false;
    this.#clock.skip(ORDER_MS);
    session.advance(this.#clock.at(now));
    session.paused = true;
    this.#passOnNotices();
  }

  #killCam(): Packed['recap'] {
    const picture = this.#wantsKillCam && this.#session.killCam();
    if (!picture) return null;
    const { words, firstTick, lastTick } = picture;
    const kind = picture.isGoal ? 'goal' : 'killCam';
    picture.free();
    return { kind, words, lead: this.#session.lead, firstTick, lastTick, jumps: 0 };
  }

  #studyIfOver(): void {
    if (!this.#wantsBestMoment || this.#bestMoment || this.#session.runningTick !== undefined)
      return;
    const recording = hasPart('replays') && this.#session.recording();
    if (!recording) return;
    const indexed = this.#opening.load(recording);
    this.#bestMoment = new BestMoment(indexed, this.#session.seat, this.#announce);
  }

  #passOnNotices(): void {
    for (const notice of this.#session.notices()) {
      if (notice.type === 'began') {
        const { kind, resumed, onStart } = this.#opening;
        const match = { kind, ...notice.game };
        this.#announce({ type: 'started', match, resumed });
        onStart(match);
      } else {
        this.#announce(notice);
      }
    }
  }

  /** Gives out the recording if it has moved by this many ticks. */
  #record(ticks: number): void {
    const tick = this.#session.runningTick;
    if (tick === undefined || Math.abs(tick - (this.#recordedTick ?? -Infinity)) < ticks) return;
    this.#recordedTick = tick;
    const bytes = this.#session.recording() as Uint8Array<ArrayBuffer>;
    this.#announce({ type: 'recording', bytes });
  }
}
