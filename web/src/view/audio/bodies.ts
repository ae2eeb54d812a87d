// The sounds that bodies make with no event: steps, winding keys, snores, rotors and fire.

import { type BodyRow, type Frame, keep } from '@tinfront/sim-worker';
import type { Sound, SoundSet } from './bank';
import type { Beat, Hearing } from './hearing';
import { distance } from './space';

/** Of the bodies that no seat drives, only the nearest of this many kinds is heard moving. */
export const MOST_KINDS = 4;
/** Below these speeds a body only shuffles. */
const SHUFFLE = { seated: 1.5, other: 0.4 };
/** Ratchet clicks in a whole reload and a whole wind-up, and pips in a whole lock. */
const CLICKS = { reload: 7, charge: 5, lock: 6 };
const WINDINGS = ['reload', 'charge', 'lock'] as const;
/** The heart is heard from this share of full health. */
const LOW_HEALTH = 0.3;

/** The nearest of one kind that is on the move. */
interface Mover {
  sound: Sound | undefined;
  x: number;
  y: number;
  away: number;
}

export class BodySounds {
  sawVehicle = false;
  readonly #hearing: Hearing;
  /** By kind, and by seat. Each entry is reused from frame to frame. */
  readonly #movers: (Mover | undefined)[] = [];
  readonly #seated: (BodyRow | undefined)[] = [];
  /** The machines that were last seen arming. */
  readonly #arming = new Set<BodyRow['id']>();
  #beat: Beat = () => false;
  #tick = 0;

  constructor(hearing: Hearing) {
    this.#hearing = hearing;
  }

  /** Without a beat the frame does not follow on from the last, and is only remembered. */
  hear({ bodies, status }: Frame, beat: Beat | undefined): void {
    this.#beat = beat ?? this.#beat;
    this.#tick = status.tick;
    if (!beat) this.#arming.clear();
    for (const body of bodies) {
      if (beat) this.#hearBody(body, status.seat);
      this.sawVehicle ||= body.vehicle !== undefined;
      if (body.seat !== undefined && !body.decoy)
        this.#seated[body.seat] = keep(body, this.#seated[body.seat]);
    }
    if (beat) this.#hearMovers();
  }

  #hearBody(body: BodyRow, followed: number | undefined): void {
    const sounds = this.#hearing.kind(body.kind);
    const { act, seat } = body;
    this.#repeat(act === 'asleep' ? sounds.sleep : sounds.hum, body);
    if (body.decoy) this.#repeat(this.#hearing.ability(body.kit).hum, body);
    if (body.burning) this.#repeat(sounds.burn, body);
    if (sounds.armed && act === 'rising') this.#arming.add(body.id);
    else if (this.#arming.size > 0 && this.#arming.delete(body.id))
      this.#hearing.place(sounds.armed, body);
    const speed = Math.sqrt(body.vx ** 2 + body.vy ** 2);
    if (seat === undefined) {
      if (act === 'moving' && speed > SHUFFLE.other && body.vehicle === undefined)
        this.#noteMover(body, sounds.move);
      return;
    }
    // Engines are heard in vehicles.ts, and a rider takes no steps.
    if (speed > SHUFFLE.seated && body.vehicle === undefined && act !== 'riding') {
      // Each seat keeps its own time, or a squad would march in step. Its key turns off the beat.
      this.#repeat((body.stride === 'running' && sounds.run) || sounds.move, body, seat * 5);
      this.#repeat(sounds.key, body, seat * 5 + (sounds.move?.every ?? 0) / 2);
    }
    const before = this.#seated[seat];
    if (before && before.id === body.id) this.#hearHands(body, before);
    if (seat === followed) this.#hearHeart(body, sounds);
  }

  #repeat(sound: Sound | undefined, at: BodyRow | Mover, offset = 0): void {
    if (!sound || !this.#beat(sound.every, offset)) return;
    // A list of rates is gone round, as by a left foot and a right.
    const nth = Math.floor((this.#tick + offset) / sound.every) % sound.rates.length;
    this.#hearing.place(sound, at, (sound.rates[nth] ?? 1) / (sound.rates[0] ?? 1));
  }

  #hearHands(body: BodyRow, before: BodyRow): void {
    const { weapon, place } = this.#hearing;
    const sounds = weapon(body.weapon);
    for (const winding of WINDINGS) {
      if (winding === 'charge' && body.stride === 'drifting') continue;
      const along = body[winding] ?? 0;
      const clicks = CLICKS[winding];
      if (Math.floor(along * clicks) > Math.floor((before[winding] ?? 0) * clicks))
        place(winding === 'lock' ? sounds.locking : sounds.wind, body, 0.85 + 0.5 * along);
    }
    if (body.scoped !== before.scoped) place(sounds.scope, body);
  }

  #hearHeart({ health, fullHealth }: BodyRow, { low_health: heart }: SoundSet): void {
    if (heart && health <= fullHealth * LOW_HEALTH && this.#beat(heart.every))
      this.#hearing.announce(heart);
  }

  #noteMover(body: BodyRow, sound: Sound | undefined): void {
    this.#movers[body.kind] ??= { sound, x: 0, y: 0, away: Infinity };
    const mover = this.#movers[body.kind];
    const away = distance(body, this.#hearing.ears);
    if (!mover || !sound || away >= mover.away) return;
    mover.sound = sound;
    mover.x = body.x;
    mover.y = body.y;
    mover.away = away;
  }

  #hearMovers(): void {
    const movers = this.#movers.filter((mover): mover is Mover => !!mover && mover.away < Infinity);
    movers.sort((a, b) => a.away - b.away);
    for (const [rank, mover] of movers.entries()) {
      if (rank < MOST_KINDS) this.#repeat(mover.sound, mover);
      mover.away = Infinity;
    }
  }
}
