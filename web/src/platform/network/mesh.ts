// A link to every peer that signalling introduces, each named by the id that its key proves. Links
// outlast a change of code: Trystero carries a connection from one of its rooms into the next.

import type { Room } from '@trystero-p2p/core';
import { Dialler, hangUp } from './dialler';
import { type Identity, type PeerId, provenId } from './identity';
import { Link, type LinkEnd, type Payload } from './link';
import type { Signalling } from './signalling';

const PROOF_BYTES = 256;
/** What a peer may send between accepting our proof and our accepting theirs. */
const EARLY_LIMIT = 32;

export interface MeshListener {
  /** `code` is the one that the peer came by. */
  up(id: PeerId, code: string): void;
  down(id: PeerId): void;
  message(id: PeerId, payload: Payload): void;
}

/** A connection, from the moment it opens. It has an id once its peer has proved one. */
interface Line {
  connection: RTCPeerConnection;
  code: string;
  link: Link;
  id: PeerId | null;
  early: Payload[];
}

export class Mesh {
  readonly #identity: Identity;
  readonly #signalling: Signalling;
  readonly #listener: MeshListener;
  readonly #dialler: Dialler;
  readonly #lines = new Map<RTCPeerConnection, Line>();
  readonly #peers = new Map<PeerId, Line>();
  readonly #shunned = new Set<PeerId>();
  readonly #rooms = new Map<string, Room>();
  #codes: readonly string[] = [];
  #failuresAtJoin = 0;
  #closed = false;

  constructor(identity: Identity, signalling: Signalling, listener: MeshListener) {
    this.#identity = identity;
    this.#signalling = signalling;
    this.#listener = listener;
    this.#dialler = new Dialler(() => signalling.configuration);
  }

  /** Whether a peer has lately answered to whom no path was found, and nobody has connected since. */
  get blocked(): boolean {
    return this.#dialler.blocked;
  }

  /** Whether a connection is being made or proved. */
  get dialling(): boolean {
    return this.#dialler.busy || this.#lines.size > this.#peers.size;
  }

  /** The peers that have proved who they are. */
  get peers(): ReadonlyMap<PeerId, { readonly link: Link }> {
    return this.#peers;
  }

  /** Meets peers under these codes from now on, and under no others. */
  answerTo(codes: readonly string[]): void {
    this.#codes = codes;
    for (const code of codes) if (!this.#rooms.has(code)) this.#join(code);
    for (const [code, room] of this.#rooms) {
      if (codes.includes(code)) continue;
      this.#rooms.delete(code);
      void room.leave();
    }
  }

  /** Ends a link that is not needed. The peer can be met again. */
  hangUp(id: PeerId): void {
    const line = this.#peers.get(id);
    if (line) this.#end(line, 'lost');
  }

  /** Stops hearing a peer for as long as we stay in the room. */
  shun(id: PeerId): void {
    this.#shunned.add(id);
    const line = this.#peers.get(id);
    if (line) this.#end(line, 'abuse');
  }

  beat(now: number): void {
    this.#dialler.beat(now);
    for (const line of this.#lines.values()) line.link.beat(now);
    if (this.#closed) return;
    const stalled = this.#dialler.failures > this.#failuresAtJoin;
    if (stalled && this.#lines.size === 0 && !this.#dialler.busy) void this.#leave();
    for (const code of this.#codes) this.#join(code);
  }

  /**
   * Signalling goes first. A peer that lost its link sooner would dial again, be answered by us on
   * our way out, and take us for someone whom it cannot reach.
   */
  async close(): Promise<void> {
    this.#closed = true;
    this.#lines.clear();
    this.#peers.clear();
    await this.#leave();
    this.#dialler.hangUpAll();
  }

  async #leave(): Promise<void> {
    await Promise.all([...this.#rooms.values()].map((room) => room.leave()));
  }

  /**
   * Trystero gives back the same room until it has been left: by us, to try again, or by itself,
   * when the page looks about to unload.
   */
  #join(code: string): void {
    const room = this.#signalling.join(code, {
      appId: 'tinfront',
      maxReceiveBytes: 64 * 1024,
      rtcConfig: this.#signalling.configuration,
      rtcPolyfill: this.#dialler.connectionFor(code),
    });
    if (room === this.#rooms.get(code)) return;
    this.#rooms.set(code, room);
    this.#failuresAtJoin = this.#dialler.failures;

    const unproved = new Map<string, Line>();
    const proofs = room.makeAction<Uint8Array>('proof');
    proofs.onMessage = async (proof, { peerId }): Promise<void> => {
      const line = unproved.get(peerId);
      unproved.delete(peerId);
      if (line) await this.#check(line, proof);
    };
    room.onPeerJoin = async (peerId): Promise<void> => {
      const connection = room.getPeers()[peerId];
      const line = connection && (this.#lines.get(connection) ?? this.#open(connection));
      if (!line) return;
      unproved.set(peerId, line);
      // Sent after our channels exist, so the proof also tells the peer that it may use them.
      const { localDescription: ours, remoteDescription: theirs } = connection;
      const proof = await this.#identity.prove(challenge(theirs, ours));
      await proofs.send(proof, { target: peerId }).catch(() => line.id ?? this.#end(line, 'lost'));
    };
    room.onPeerLeave = (peerId): void => void unproved.delete(peerId);
  }

  #open(connection: RTCPeerConnection): Line | null {
    if (this.#closed) return null;
    const code = this.#dialler.claim(connection);
    if (!code) {
      hangUp(connection);
      return null;
    }
    const link = new Link(connection, {
      ended: (why) => this.#end(line, why),
      message: (payload) => {
        if (this.#closed) return;
        if (line.id) this.#listener.message(line.id, payload);
        else if (line.early.push(payload) > EARLY_LIMIT) this.#end(line, 'abuse');
      },
    });
    const line: Line = { connection, code, link, id: null, early: [] };
    this.#lines.set(connection, line);
    return line;
  }

  async #check(line: Line, proof: unknown): Promise<void> {
    const { localDescription: ours, remoteDescription: theirs } = line.connection;
    const fits = proof instanceof Uint8Array && proof.length <= PROOF_BYTES;
    const id = fits ? await provenId(proof, challenge(ours, theirs)) : null;
    // A line that is carried into another room is proved there again.
    if (line.id || !this.#lines.has(line.connection)) return;
    if (!id || id === this.#identity.id || this.#shunned.has(id)) {
      this.#end(line, 'abuse');
      return;
    }
    // The same key again is the same player after a reload, whose old line has yet to time out.
    const old = this.#peers.get(id);
    if (old) this.#end(old, 'lost');
    line.id = id;
    this.#peers.set(id, line);
    this.#listener.up(id, line.code);
    for (const payload of line.early.splice(0)) {
      if (this.#lines.has(line.connection)) this.#listener.message(id, payload);
    }
  }

  /** An abuser's connection is left open and deaf, since a closed one is dialled again. */
  #end(line: Line, why: LinkEnd): void {
    if (!this.#lines.delete(line.connection)) return;
    line.link.close();
    if (why === 'lost') hangUp(line.connection);
    if (!line.id) return;
    if (why === 'abuse') this.#shunned.add(line.id);
    this.#peers.delete(line.id);
    this.#listener.down(line.id);
  }
}

/**
 * Each connection has a fresh certificate at both ends. Signing their fingerprints makes a proof
 * worthless on any other connection, so nobody can replay it or pass it on.
 */
function challenge(
  asker: RTCSessionDescription | null,
  prover: RTCSessionDescription | null,
): string {
  const prints = (end: RTCSessionDescription | null): string =>
    [...new Set(end?.sdp.toLowerCase().match(/^a=fingerprint:.*$/gm))].join();
  return `${prints(asker)} asks ${prints(prover)}`;
}
