// All that a room needs of the network: it reaches signalling, trying until it can, runs the mesh
// on the pulse, and says how that is going.

import { signal } from '@preact/signals';
import { RelayError } from '../relay/config';
import type { ListEntry } from '../relay/socket';
import type { Identity, PeerId } from './identity';
import type { Payload } from './link';
import { Mesh, type MeshListener } from './mesh';
import type { Objection } from './nostrServer';
import { startPulse } from './pulse';
import { openSignalling, type Signalling } from './signalling';
import { Switchboard } from './switchboard';

const RETRY_AFTER = 3000;
const PINGS_EVERY = 2000;

export interface UplinkListener extends MeshListener {
  beat(): void;
}

export class Uplink {
  /** Whether signalling is up. Null until the first try has ended. */
  readonly signalling = signal<boolean | null>(null);
  /** What is wrong with the site's own set-up, if that is why signalling is down. */
  readonly fault = signal<string | null>(null);
  /** What a server has against us, if that is why. */
  readonly objection = signal<Objection | null>(null);
  /** Whether this site has a public list. */
  readonly canList = signal(false);
  /** Why that list leaves our room out, if it does. */
  readonly unlisted = signal<string | null>(null);
  /** Whether a peer has lately answered to whom no path was found, and nobody has connected since. */
  readonly blocked = signal(false);
  /** Round trips in milliseconds to the peers that have been timed. */
  readonly pings = signal<ReadonlyMap<PeerId, number>>(new Map());
  readonly switchboard = new Switchboard();
  /** Milliseconds of the pulse. */
  now = 0;
  readonly #stopPulse: () => void;
  #online: { signalling: Signalling; mesh: Mesh } | null = null;
  #retry: (() => void) | null = null;
  #codes: readonly string[];
  #changedAt = 0;
  #triedAt = 0;
  #timedAt = 0;
  #listed = 'null';
  #closed = false;

  constructor(code: string, identity: Identity, listener: UplinkListener) {
    this.#codes = [code];
    this.#stopPulse = startPulse((now) => {
      this.#beat(now);
      listener.beat();
    });
    void this.#connect(identity, listener);
  }

  /** How the search for peers is going. */
  get search(): {
    signalling: boolean | null;
    objection: Objection['cause'] | null;
    waited: number;
    dialling: boolean;
    blocked: boolean;
  } {
    return {
      signalling: this.signalling.peek(),
      objection: this.objection.peek()?.cause ?? null,
      waited: this.now - this.#changedAt,
      dialling: this.#online?.mesh.dialling ?? false,
      blocked: this.blocked.peek(),
    };
  }

  get slowest(): number {
    return Math.max(0, ...this.pings.peek().values());
  }

  send(to: PeerId, payload: Payload, reliable: boolean): void {
    const link = this.#online?.mesh.peers.get(to)?.link;
    if (reliable) link?.send(payload);
    else link?.toss(payload);
  }

  /** Changes the codes under which peers are met. Those already met stay. */
  answerTo(codes: readonly string[]): void {
    this.#codes = codes;
    this.#online?.mesh.answerTo(codes);
  }

  hangUp(id: PeerId): void {
    this.#online?.mesh.hangUp(id);
  }

  shun(id: PeerId): void {
    this.#online?.mesh.shun(id);
  }

  /** Keeps the public list's entry as given. The relay hears only of changes. */
  list(entry: ListEntry | null): void {
    const listed = JSON.stringify(entry);
    if (listed !== this.#listed) this.#online?.signalling.list?.(entry);
    this.#listed = listed;
  }

  close(): void {
    this.#closed = true;
    this.#stopPulse();
    this.list(null);
    const online = this.#online;
    this.#online = null;
    void online?.mesh.close().finally(() => online.signalling.close());
  }

  async #connect(identity: Identity, listener: MeshListener): Promise<void> {
    this.#retry = null;
    try {
      const signalling = await openSignalling(this.switchboard);
      if (this.#closed) return signalling.close();
      this.#online = { signalling, mesh: new Mesh(identity, signalling, listener) };
      this.answerTo(this.#codes);
      this.canList.value = signalling.list !== null;
      this.fault.value = null;
    } catch (error) {
      const passing = error instanceof RelayError && error.reason === 'unreachable';
      this.fault.value = !passing && error instanceof Error ? error.message : null;
      this.signalling.value = false;
      this.#triedAt = this.now;
      this.#retry = (): void => void this.#connect(identity, listener);
    }
  }

  #beat(now: number): void {
    this.now = now;
    if (now - this.#triedAt > RETRY_AFTER) this.#retry?.();
    if (!this.#online) return;
    const { signalling, mesh } = this.#online;
    mesh.beat(now);
    this.blocked.value = mesh.blocked;
    this.objection.value = signalling.objection;
    this.unlisted.value = signalling.unlisted;
    if (signalling.connected !== Boolean(this.signalling.peek())) {
      this.signalling.value = signalling.connected;
      this.#changedAt = now;
    }
    if (now - this.#timedAt < PINGS_EVERY) return;
    this.#timedAt = now;
    const timed = [...mesh.peers].flatMap(([id, { link }]) =>
      link.ping === null ? [] : [[id, link.ping] as const],
    );
    this.pings.value = new Map(timed);
  }
}
