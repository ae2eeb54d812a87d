// The page's store of sound sets. It asks the recorder for each as it is first wanted.

import { TICK_RATE } from '@tinfront/sim-worker';
import type { Delivery, Voiced } from './recording';
import type { Cue } from './schema';

/** A cue of one set, ready to be played. `Playing` in schema.ts explains its fields. */
export interface Sound {
  /** The same for all sounds that share their takes. */
  readonly recording: string;
  /** Empty until they are recorded. */
  readonly takes: readonly AudioBuffer[];
  readonly rates: readonly number[];
  readonly weight: number;
  /** In ticks. */
  readonly every: number;
  readonly reach: number;
  /** In ticks. */
  readonly apart: number;
  readonly everywhere: boolean;
}

export type SoundSet = { readonly confirms?: boolean } & { readonly [Name in Cue]?: Sound };

/** Stands in for a set until it arrives. */
const SILENT: SoundSet = {};

export class SoundBank {
  readonly #request: (name: string) => void;
  readonly #sets = new Map<string, SoundSet>();
  readonly #takes = new Map<string, AudioBuffer[]>();
  readonly #awaited = new Map<string, () => void>();
  #recorded: Promise<unknown> = Promise.resolve();
  #failed = false;

  constructor(request: (name: string) => void) {
    this.#request = request;
  }

  get(name: string): SoundSet {
    return this.#sets.get(name) ?? this.#ask(name);
  }

  /** Resolves once every set that has been wanted is recorded, or cannot be. */
  async recorded(): Promise<void> {
    await this.#recorded;
  }

  receive(delivery: Delivery): void {
    if ('set' in delivery) {
      const sounds = delivery.cues.map(([cue, voiced]) => [cue, this.#sound(voiced)]);
      this.#sets.set(delivery.set, { ...Object.fromEntries(sounds), confirms: delivery.confirms });
    } else if ('takes' in delivery) {
      for (const take of delivery.takes) {
        const buffer = new AudioBuffer({ length: take.length, sampleRate: delivery.sampleRate });
        buffer.copyToChannel(take, 0);
        this.#takesOf(delivery.recording).push(buffer);
      }
    } else {
      if (delivery.error) console.error(delivery.error);
      this.#awaited.get(delivery.done)?.();
    }
  }

  /** Call if the recorder breaks. The game is whole without its sounds. */
  giveUp(): void {
    this.#failed = true;
    for (const resolve of this.#awaited.values()) resolve();
  }

  #ask(name: string): SoundSet {
    this.#sets.set(name, SILENT);
    if (this.#failed) return SILENT;
    const done = new Promise<void>((resolve) => this.#awaited.set(name, resolve));
    this.#recorded = Promise.all([this.#recorded, done]);
    this.#request(name);
    return SILENT;
  }

  #takesOf(recording: string): AudioBuffer[] {
    const takes = this.#takes.get(recording) ?? [];
    this.#takes.set(recording, takes);
    return takes;
  }

  #sound(voiced: Voiced): Sound {
    const { recording, rate = 1, weight = 1, every = 0.4, reach = Infinity, apart = 0 } = voiced;
    return {
      recording,
      takes: this.#takesOf(recording),
      rates: [rate].flat(),
      weight,
      every: Math.round(every * TICK_RATE),
      reach,
      apart: apart * TICK_RATE,
      everywhere: voiced.everywhere ?? false,
    };
  }
}
