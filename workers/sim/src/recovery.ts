// Remembers what a new worker needs in order to take up the match that the last one dropped.

import type { Notice, Notices, PeerId } from './api.ts';
import type { Instruction, Place } from './protocol.ts';
import type { WorkerConnection } from './worker-connection.ts';

/** A match that breaks its worker this often will do so for ever. */
const RECOVERIES_ALLOWED = 3;

/** What the client has been asked to run. */
export type Running =
  | { kind: 'solo' }
  | { kind: 'replay'; replay: Uint8Array }
  | { kind: 'online'; me: PeerId; desktop: boolean };

/** Follows the orders and notices of the running match. */
export class Recovery {
  /** The last tick shown. */
  tick = 0;
  #running: Running | null = null;
  #expected: Running | null = null;
  #recoveries = 0;
  #recording: Uint8Array = new Uint8Array();
  #holders: Notices['seats']['holders'] = [];
  readonly #peers = new Set<PeerId>();
  #killCam: Instruction | undefined;
  readonly #standing = new Map<Instruction['order'], Instruction>();

  /** Notes what has been asked for. If it is refused, the running match goes on. */
  expect(running: Running): void {
    this.#expected = running;
    this.#standing.clear();
  }

  forget(): void {
    this.#running = null;
    this.#expected = null;
  }

  noteInstruction(instruction: Instruction): void {
    if (instruction.order === 'peerUp') this.#peers.add(instruction.peer);
    else if (instruction.order === 'killCam') this.#killCam = instruction;
    else if ('peer' in instruction) this.#peers.delete(instruction.peer);
    else if (['pause', 'speed', 'follow'].includes(instruction.order))
      this.#standing.set(instruction.order, instruction);
  }

  noteNotice(notice: Notice): void {
    if (notice.type === 'started' && this.#expected) {
      [this.#running, this.#expected] = [this.#expected, null];
      this.#recoveries = 0;
      this.tick = 0;
    }
    if (notice.type === 'failed') this.#running = null;
    if (notice.type === 'seats') this.#holders = notice.holders;
    if (notice.type === 'recording') this.#recording = notice.bytes.slice();
  }

  /** Starts the match again on a new worker, and returns what to tell the player. */
  async carryOver(connection: WorkerConnection, cause: string): Promise<Notice> {
    this.#expected = null;
    const problem = `The game engine stopped (${cause})`;
    try {
      await connection.ready;
      for (const peer of this.#peers) connection.post({ order: 'peerUp', peer });
      if (this.#killCam) connection.post(this.#killCam);
      if (!this.#running) {
        return { type: 'replaced', message: `${problem} and was restarted.` };
      }
      if (++this.#recoveries > RECOVERIES_ALLOWED) throw new Error('It keeps stopping.');
      await this.#restart(connection, this.#running);
      for (const instruction of this.#standing.values()) connection.post(instruction);
      return { type: 'replaced', message: `${problem} and was restarted. The match goes on.` };
    } catch (error) {
      const message = `${problem} and the match cannot go on. ${(error as Error).message}`;
      return { type: 'failed', message };
    }
  }

  async #restart(connection: WorkerConnection, running: Running): Promise<void> {
    if (running.kind === 'replay') {
      const { tick } = this;
      await connection.call((calls) => calls.watch(running.replay));
      connection.post({ order: 'seek', tick });
    } else if (running.kind === 'online' && this.#peers.size > 0) {
      const join = { me: running.me, name: '', play: false };
      await connection.call((calls) => calls.joinOnline(join, running.desktop));
    } else {
      const online = running.kind === 'online' ? this.#place(running.me) : undefined;
      await (await connection.ready).resume(connection, this.#recording, online);
    }
  }

  #place(me: PeerId): Place {
    return { me, seat: this.#holders.find(({ id }) => id === me)?.seat ?? null };
  }
}
