// The toy band: what each player sounds like, how loud, and where it sits from left to right.

import { mix, noise, tone, type Wave } from '../synth';
import { thump, tick, tin, wood } from '../toys';

interface Player {
  gain: number;
  /** From -1, left, to 1. */
  pan: number;
  play(hz: number, seconds: number): Wave;
}

/** A steel tooth, plucked by a pin. Its one strong overtone is far above, and soon gone. */
function tooth(hz: number, decay: number): Wave {
  const ring = tone({ hz, attack: 0.002, decay, harmonics: [1, 0.14, 0.04] });
  return mix([ring, 1], [tone({ hz: hz * 6.27, decay: 0.12 }), 0.1]);
}

/** A note that is blown for a little less than its length, so that the next is tongued. */
function blown(hz: number, seconds: number, harmonics: number[], waver: number): Wave {
  const breath = { attack: 0.025, hold: Math.max(0.02, seconds - 0.1), decay: 0.25 };
  return tone({ hz, ...breath, wobble: [5.5, waver], harmonics });
}

export const BAND = {
  musicBox: { gain: 0.5, pan: 0.15, play: (hz) => tooth(hz, 2.2) },
  /** The low teeth of the same comb. */
  comb: { gain: 0.24, pan: -0.35, play: (hz) => tooth(hz, 1.6) },
  whistle: {
    gain: 0.24,
    pan: -0.2,
    play: (hz, seconds) =>
      mix(
        [blown(hz, seconds, [1, 0.1, 0.08], 0.005), 1],
        [noise({ hz: hz * 2, q: 6, attack: 0.01, decay: 0.15 }), 0.2],
      ),
  },
  /** Two reeds a little apart, as in a squeezebox. */
  reed: {
    gain: 0.15,
    pan: 0.25,
    play(hz, seconds) {
      const reed = (at: number): Wave => blown(at, seconds, [1, 0.3, 0.5, 0.15, 0.2, 0.06], 0.001);
      return mix([reed(hz * 0.998), 1], [reed(hz * 1.002), 0.5]);
    },
  },
  xylophone: {
    gain: 0.46,
    pan: 0.3,
    play: (hz) => mix([tone({ hz, decay: 0.5 }), 1], [tone({ hz: hz * 3, decay: 0.12 }), 0.35]),
  },
  /** A rubber band over a box. */
  banjo: {
    gain: 0.13,
    pan: -0.45,
    play: (hz) => tone({ hz, attack: 0.003, decay: 0.4, harmonics: [1, 0.6, 0.35, 0.2, 0.1] }),
  },
  /** Two octaves below what is written, and mostly overtones, which a phone can play. */
  tuba: {
    gain: 0.26,
    pan: 0,
    play: (hz, seconds) => blown(hz / 4, seconds, [0.6, 0.8, 0.6, 0.4, 0.25, 0.15, 0.08], 0),
  },
  drum: { gain: 0.36, pan: 0, play: () => thump(62, 0.22) },
  /** Brushed, so that it is never taken for a shot. */
  snare: {
    gain: 0.13,
    pan: 0.2,
    play: () =>
      mix([noise({ hz: 5200, q: 0.7, attack: 0.006, decay: 0.16 }), 1], [tin(260, 0.08), 0.4]),
  },
  block: { gain: 0.12, pan: -0.6, play: (hz) => wood(hz) },
  escapement: { gain: 0.06, pan: 0.6, play: (hz) => tick(hz * 2) },
} satisfies Record<string, Player>;

export type Instrument = keyof typeof BAND;
