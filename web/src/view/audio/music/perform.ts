// Plays a piece into a stereo loop with no seam: what rings past the end is laid over the start.

import { loudnessOf, peakOf, SAMPLE_RATE, type Wave } from '../synth';
import { BAND } from './instruments';
import { type Piece, readPiece } from './notation';

export type Stereo = readonly [left: Wave, right: Wave];

/** A note on the first beat of a bar is at full strength, and the others at this. */
const UNSTRESSED = 0.78;
/** No hand is a machine: each note is up to this much softer, and this many seconds late. */
const LOOSE = { strength: 0.12, seconds: 0.007 };
/** The playroom's walls, each as an echo on the other side: its delay in seconds, and its level. */
const ECHOES = [
  [0.031, 0.2],
  [0.073, 0.14],
  [0.137, 0.1],
  [0.229, 0.06],
] as const;
const HIGHEST_PEAK = 0.9;

function lay(loop: Wave, wave: Wave, seconds: number, gain: number): void {
  let at = Math.round(seconds * SAMPLE_RATE) % loop.length;
  for (let i = 0; i < wave.length; i++) {
    loop[at] = (loop[at] ?? 0) + (wave[i] ?? 0) * gain;
    if (++at === loop.length) at = 0;
  }
}

export function perform(piece: Piece): Stereo {
  const { strikes, length } = readPiece(piece);
  const samples = Math.round(length * piece.step * SAMPLE_RATE);
  const [left, right] = [new Float32Array(samples), new Float32Array(samples)];
  const played = new Map<string, Wave>();
  for (const { instrument, pitch, at, length } of strikes) {
    const { gain, pan, play } = BAND[instrument];
    const key = `${instrument} ${pitch} ${length}`;
    const wave = played.get(key) ?? play(440 * 2 ** ((pitch - 69) / 12), length * piece.step);
    played.set(key, wave);
    const stress = at % piece.steps ? UNSTRESSED : 1;
    const strength = gain * stress * (1 - LOOSE.strength * Math.random());
    const start = at * piece.step + LOOSE.seconds * Math.random();
    const side = ((pan + 1) * Math.PI) / 4;
    lay(left, wave, start, strength * Math.cos(side));
    lay(right, wave, start, strength * Math.sin(side));
  }
  for (const [seconds, strength] of ECHOES) {
    lay(left, right, seconds, strength);
    lay(right, left, seconds * 1.13, strength);
  }
  return level([left, right], piece.loudness);
}

function level(sides: Stereo, loudness: number): Stereo {
  const gain = Math.min(
    10 ** ((loudness - Math.max(...sides.map(loudnessOf))) / 20),
    HIGHEST_PEAK / Math.max(...sides.map(peakOf)),
  );
  for (const side of sides) for (let i = 0; i < side.length; i++) side[i] = (side[i] ?? 0) * gain;
  return sides;
}
