// The raw materials of every sound: tones, filtered noise, and ways to lay them together.
// It is plain arithmetic, so it runs in a worker and in tests. Times are in seconds.

export const SAMPLE_RATE = 44100;

export type Wave = Float32Array<ArrayBuffer>;

/** A swell over `attack`, a `hold` at full, and then a fall of 60 dB over `decay`. */
export interface Envelope {
  attack?: number;
  hold?: number;
  decay: number;
}

/** A pitch that glides from `hz` to `to`, quickly at first. */
export interface Glide {
  hz: number;
  to?: number;
}

const TURN = 2 * Math.PI;
/** Below this many Hz a sound only pushes a speaker about. */
const RUMBLE = 40;
/** In turns a sample. A filter tuned to half a turn or more blows up. */
const HIGHEST = 0.45;

function samples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** `value`, give or take a share of it. */
export function about(value: number, share = 0.05): number {
  return value * (1 + share * (2 * Math.random() - 1));
}

/** Pitch is worked out once for this many samples, which is most of the cost saved. */
const BLOCK = 32;

/** Has `fill` write each block at its pitch, in turns a sample, and then applies the envelope. */
function shape(
  { attack = 0.0005, hold = 0, decay, hz, to = hz }: Envelope & Glide,
  fill: (wave: Wave, from: number, until: number, pitch: number) => void,
): Wave {
  const wave = new Float32Array(samples(attack + hold + decay));
  for (let from = 0; from < wave.length; from += BLOCK) {
    const pitch = to + (hz - to) * Math.exp((-4 * from) / wave.length);
    fill(wave, from, Math.min(from + BLOCK, wave.length), pitch / SAMPLE_RATE);
  }
  const swell = samples(attack);
  for (let i = 0; i < swell; i++) wave[i] = ((wave[i] ?? 0) * i) / swell;
  const fall = 0.001 ** (1 / samples(decay));
  for (let i = samples(attack + hold), level = 1; i < wave.length; i++, level *= fall) {
    wave[i] = (wave[i] ?? 0) * level;
  }
  return wave;
}

export interface Tone extends Envelope, Glide {
  /** A waver in pitch: how often, and by what share. */
  wobble?: readonly [hz: number, depth: number];
  /** The strength of each harmonic, from the first. */
  harmonics?: readonly number[];
}

export function tone(options: Tone): Wave {
  const { wobble: [rate, depth] = [0, 0], harmonics = [1] } = options;
  let phase = 0;
  return shape(options, (wave, from, until, pitch) => {
    const step = TURN * pitch * (1 + depth * Math.sin((TURN * rate * from) / SAMPLE_RATE));
    for (let n = 1; n <= harmonics.length; n++) {
      // Each sample of a sine follows from the two before it.
      const strength = harmonics[n - 1] ?? 0;
      const twice = 2 * Math.cos(n * step);
      let before = strength * Math.sin(n * (phase - step));
      let now = strength * Math.sin(n * phase);
      for (let i = from; i < until; i++) {
        wave[i] = (wave[i] ?? 0) + now;
        const next = twice * now - before;
        before = now;
        now = next;
      }
    }
    phase += step * BLOCK;
  });
}

/** Noise through a band-pass filter. A higher `q` is narrower, and closer to a whistle. */
export function noise(options: Envelope & Glide & { q?: number }): Wave {
  const damping = 1 / (options.q ?? 1);
  // A state-variable filter in the trapezoidal form, which stays stable as it sweeps.
  const filter = { band: 0, low: 0 };
  return shape(options, (wave, from, until, pitch) => {
    const g = Math.tan(Math.PI * Math.min(pitch, HIGHEST));
    // A narrow or low band holds less of the noise, and is raised to match.
    const gain = Math.sqrt(damping / g);
    for (let i = from; i < until; i++) {
      const passed =
        (filter.band + g * (2 * Math.random() - 1 - filter.low)) / (1 + g * (g + damping));
      filter.band = 2 * passed - filter.band;
      filter.low += 2 * g * passed;
      wave[i] = passed * gain;
    }
  });
}

/** A wave, its strength in a mix, and when it starts. */
export type Layer = readonly [wave: Wave, gain: number, at?: number];

export function mix(...layers: readonly Layer[]): Wave {
  const length = Math.max(0, ...layers.map(([wave, , at = 0]) => samples(at) + wave.length));
  const out = new Float32Array(length);
  for (const [wave, gain, at = 0] of layers) {
    const into = out.subarray(samples(at));
    for (let i = 0; i < wave.length; i++) into[i] = (into[i] ?? 0) + (wave[i] ?? 0) * gain;
  }
  return out;
}

/** Fades a wave in and out, so that copies laid half its length apart sound as one, unbroken. */
export function swell(wave: Wave): Wave {
  return wave.map((sample, i) => sample * Math.sin((Math.PI * i) / wave.length));
}

export function peakOf(wave: Wave): number {
  let peak = 0;
  for (let i = 0; i < wave.length; i++) peak = Math.max(peak, Math.abs(wave[i] ?? 0));
  return peak;
}

/** Rounds off the peaks, which gives a bang more body for the same height. */
export function squash(wave: Wave, drive: number): Wave {
  const scale = drive / peakOf(wave);
  return wave.map((sample) => Math.tanh(sample * scale));
}

/** The level of the loudest 50 ms, in dB below full scale. */
export function loudnessOf(wave: Wave): number {
  const span = samples(0.05);
  let energy = 0;
  let most = 0;
  for (let i = 0; i < wave.length; i++) {
    energy += (wave[i] ?? 0) ** 2 - (i < span ? 0 : (wave[i - span] ?? 0) ** 2);
    most = Math.max(most, energy);
  }
  return 10 * Math.log10(most / span);
}

/** Takes out rumble, brings a wave to `loudness` short of clipping, and ends it cleanly. */
export function finish(wave: Wave, loudness: number): Wave {
  for (let i = 0, drift = 0; i < wave.length; i++) {
    drift += (((wave[i] ?? 0) - drift) * TURN * RUMBLE) / SAMPLE_RATE;
    wave[i] = (wave[i] ?? 0) - drift;
  }
  const peak = peakOf(wave);
  const gain = Math.min(10 ** ((loudness - loudnessOf(wave)) / 20), 0.95 / peak);
  const end = wave.findLastIndex((sample) => Math.abs(sample) > peak / 500);
  const fade = samples(0.005);
  const out = new Float32Array(end + 1);
  for (let i = 0; i < end; i++) out[i] = (wave[i] ?? 0) * gain * Math.min(1, (end - i) / fade);
  return out;
}
