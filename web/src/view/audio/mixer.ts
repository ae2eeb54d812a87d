// The Web Audio graph: each voice through its own filter and panner, then volumes and a limiter.

import type { Heard } from './space';
import { Voices } from './voices';

/** Each from 0 to 1. */
export interface Volumes {
  readonly master: number;
  readonly effects: number;
  readonly music: number;
  readonly interface: number;
}

export type Channel = Exclude<keyof Volumes, 'master' | 'music'>;

export interface Note extends Heard {
  /** The name of its recording. */
  readonly sound: string;
  readonly buffer: AudioBuffer;
  readonly rate: number;
  readonly channel: Channel;
  readonly weight: number;
}

/** The time constant, in seconds, of a fade that is too quick to notice but does not click. */
const FADE = 0.01;
/** Keeps one shot under the limiter, so that a blast is still louder than it. */
const HEADROOM = 0.65;
const LIMITER = { threshold: -10, knee: 3, ratio: 20, attack: 0.001, release: 0.12 };

export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #gains: Readonly<Record<keyof Volumes, GainNode>>;
  readonly #voices = { effects: new Voices(), interface: new Voices() };

  constructor(context: BaseAudioContext, volumes: Volumes) {
    this.#context = context;
    const gain = (): GainNode => new GainNode(context, { gain: 0 });
    const gains = { master: gain(), effects: gain(), music: gain(), interface: gain() };
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    const sum = new GainNode(context, { gain: HEADROOM });
    gains.effects.connect(sum);
    gains.interface.connect(sum);
    // Through the limiter, the music ducks under a blast.
    gains.music.connect(sum);
    sum.connect(limiter).connect(gains.master).connect(context.destination);
    this.#gains = gains;
    this.setVolumes(volumes);
  }

  /** Where music is plugged in. */
  get music(): AudioNode {
    return this.#gains.music;
  }

  setVolumes(volumes: Volumes): void {
    for (const name of ['master', 'effects', 'music', 'interface'] as const) {
      // Squared, a slider's middle sounds about half as loud.
      this.#gains[name].gain.setTargetAtTime(volumes[name] ** 2, this.#context.currentTime, FADE);
    }
  }

  /** Plays a note now, or for a context that renders offline, at `start`. */
  play(note: Note, start = this.#context.currentTime): void {
    const { sound, buffer, rate, channel, weight, gain, pan, cutoff } = note;
    const context = this.#context;
    const stop = (at = context.currentTime): void => {
      level.gain.setTargetAtTime(0, at, FADE);
      source.stop(at + 5 * FADE);
    };
    const end = start + buffer.duration / rate;
    if (!this.#voices[channel].admit({ sound, weight, start, end, stop })) return;

    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    const level = new GainNode(context, { gain });
    const panner = new StereoPannerNode(context, { pan });
    const dulled = cutoff
      ? source.connect(new BiquadFilterNode(context, { frequency: cutoff, Q: -3 }))
      : source;
    dulled.connect(level).connect(panner).connect(this.#gains[channel]);
    source.onended = () => panner.disconnect();
    source.start(start);
  }

  hush(): void {
    this.#voices.effects.stopAll();
  }
}
