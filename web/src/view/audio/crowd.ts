// Picks the few sounds of a frame that are worth playing, however many bodies make them. It keeps
// one candidate for each recording, so its work and memory do not grow with the crowd.

import type { Sound } from './bank';
import { distance, type Place } from './space';

/** The most sounds from the arena that start in one frame. */
export const MOST_AT_ONCE = 8;
/** A sound that is spaced `apart` may come early if it is this much stronger than the last. */
const CUTS_IN = 2;
/** A volley is heard from this many shots between two of its beats, and in full from that many. */
const VOLLEY = { least: 5, full: 40 };

export interface Candidate {
  sound: Sound;
  x: number;
  y: number;
  rate: number;
  gain: number;
  /** 0 while none is on offer. */
  strength: number;
}

interface Channel extends Candidate {
  /** The tick and strength of the last one played, and the ticks that the next must wait. */
  last: { tick: number; strength: number; wait: number };
}

/** Shots, with their places summed so that the nearer count for more. */
interface Tally {
  shots: number;
  x: number;
  y: number;
  nearness: number;
}

export class Crowd {
  readonly #channels = new Map<string, Channel>();
  readonly #offered: Channel[] = [];
  readonly #volleys = new Map<Sound, Tally>();
  #ears: Place = { x: 0, y: 0 };
  #tick = 0;

  begin(ears: Place, tick: number): void {
    this.#ears = ears;
    this.#tick = tick;
  }

  /** Of copies that come together, like a shotgun's pellets, only the strongest is kept. */
  offer(sound: Sound, at: Place, rate: number, gain = 1): void {
    const away = distance(at, this.#ears);
    const strength = (sound.weight * gain) / (2 + away);
    const channel = this.#channels.get(sound.recording) ?? this.#open(sound);
    if (away > sound.reach || strength <= channel.strength) return;
    const { last } = channel;
    const early = sound.apart > 0 && Math.abs(this.#tick - last.tick) < last.wait;
    if (early && strength < last.strength * CUTS_IN) return;
    if (channel.strength === 0) this.#offered.push(channel);
    channel.sound = sound;
    channel.x = at.x;
    channel.y = at.y;
    channel.rate = rate;
    channel.gain = gain;
    channel.strength = strength;
  }

  /** Counts a shot toward the one sound that stands for all that are not played. */
  tally(volley: Sound, at: Place): void {
    const tally = this.#volleys.get(volley) ?? { shots: 0, x: 0, y: 0, nearness: 0 };
    const nearness = 1 / (2 + distance(at, this.#ears));
    tally.shots++;
    tally.x += at.x * nearness;
    tally.y += at.y * nearness;
    tally.nearness += nearness;
    this.#volleys.set(volley, tally);
  }

  /** Offers each volley whose beat has come, from the thick of the firing. */
  offerVolleys(beat: (period: number) => boolean): void {
    for (const [volley, { shots, x, y, nearness }] of this.#volleys) {
      if (!beat(volley.every)) continue;
      this.#volleys.delete(volley);
      const gain = Math.sqrt(Math.min(1, shots / VOLLEY.full));
      if (shots >= VOLLEY.least) this.offer(volley, { x: x / nearness, y: y / nearness }, 1, gain);
    }
  }

  /** Plays the strongest of what has been offered since it was last called. */
  end(play: (candidate: Candidate) => void, most = MOST_AT_ONCE): void {
    const offered = this.#offered.sort((a, b) => b.strength - a.strength);
    for (const [rank, channel] of offered.entries()) {
      if (rank < most) {
        play(channel);
        // An even spacing would turn many muskets into one machine gun.
        const wait = channel.sound.apart * (0.25 + 1.5 * Math.random());
        channel.last = { tick: this.#tick, strength: channel.strength, wait };
      }
      channel.strength = 0;
    }
    offered.length = 0;
  }

  #open(sound: Sound): Channel {
    const last = { tick: 0, strength: 0, wait: 0 };
    const channel = { sound, x: 0, y: 0, rate: 1, gain: 1, strength: 0, last };
    this.#channels.set(sound.recording, channel);
    return channel;
  }
}
