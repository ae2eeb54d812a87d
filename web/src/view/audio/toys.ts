// The parts that tin toys make their noise with: caps, springs, ratchets, bells and a small band.

import { about, type Layer, mix, noise, squash, tone, type Wave } from './synth.ts';

/** The overtones of a struck thing, as multiples of its pitch. The higher ones die sooner. */
function struck(hz: number, decay: number, modes: readonly number[]): Wave {
  return mix(
    ...modes
      .filter((ratio) => hz * ratio < 10000)
      .map((ratio, n): Layer => {
        const ring = tone({ hz: hz * ratio, decay: decay / (1 + 0.45 * n) });
        return [ring, about(1 / (1 + 0.6 * n), 0.3)];
      }),
  );
}

/** A knock on thin sheet metal, whose overtones are crowded and out of tune. */
export function tin(hz: number, decay: number): Wave {
  const modes = [1, 1.59, 2.14, 2.65, 3.5, 4.6].map((ratio) => about(ratio, 0.03));
  return mix([struck(hz, decay, modes), 0.45], [noise({ hz: 4200, decay: 0.015 }), 0.5]);
}

/** A bicycle bell: two near pitches beat against each other. */
export function bell(hz: number, decay: number): Wave {
  const strike = struck(hz * 2.76, decay / 2, [1, 1.96]);
  return mix([tone({ hz, decay }), 0.6], [tone({ hz: hz + 5, decay }), 0.25], [strike, 0.2]);
}

/** A knock on a wooden block. */
export function wood(hz: number): Wave {
  return mix([struck(hz, 0.09, [1, 2.4]), 0.7], [noise({ hz: hz * 3, decay: 0.02 }), 0.5]);
}

/** One tooth of a gear passing its pawl. */
export function tick(hz: number): Wave {
  return mix([noise({ hz, q: 5, decay: 0.025 }), 0.8], [struck(hz / 2, 0.03, [1, 2.9]), 0.35]);
}

/** A key being wound: `teeth` ticks over `seconds`, rising or falling from `hz` to `to`. */
export function ratchet(teeth: number, seconds: number, hz: number, to = hz): Wave {
  return mix(
    ...Array.from({ length: teeth }, (_, n): Layer => {
      const along = n / teeth;
      return [tick(about(hz + (to - hz) * along)), about(0.8, 0.25), along * seconds];
    }),
  );
}

/** A coil spring let go. */
export function spring(hz: number, to: number, decay: number): Wave {
  return tone({ hz, to, decay, wobble: [about(27), 0.12], harmonics: [0.6, 0.3, 0.2, 0.1] });
}

/** The table taking a blow. The second harmonic is for phones, which cannot play the first. */
export function thump(hz: number, decay: number): Wave {
  return tone({ hz: hz * 2.6, to: hz, decay, harmonics: [1, 0.4] });
}

/** A paper cap going off. `size` is 1 for a pistol's, and bigger is deeper and longer. */
export function cap(size: number): Wave {
  const bang = mix(
    [noise({ hz: about(3400), q: 0.7, decay: 0.04 * size }), 0.9],
    [noise({ hz: about(1500 / size), to: 500 / size, decay: 0.13 * size }), 0.9],
    [thump(about(150 / Math.sqrt(size)), 0.09 * size), 0.9],
  );
  const room = noise({ hz: 1300, to: 700, attack: 0.015, decay: 0.26 * Math.sqrt(size) });
  return mix([squash(bang, 3), 1], [room, 0.07]);
}

export function whoosh(hz: number, to: number, seconds: number): Wave {
  return noise({ hz, to, q: 2.5, attack: seconds * 0.3, decay: seconds });
}

/** Small parts coming down on the table, fewer and fainter as `seconds` pass. */
export function scatter(parts: number, seconds: number): Wave {
  return mix(
    ...Array.from({ length: parts }, (_, n): Layer => {
      const along = (n + Math.random()) / parts;
      return [tin(about(2000, 0.5), 0.09), 1 - 0.85 * along, seconds * along ** 1.5];
    }),
  );
}

/** Sparks or raindrops: `count` tiny snaps, anywhere in `seconds`. */
export function crackle(count: number, seconds: number, hz = 3200): Wave {
  return mix(
    ...Array.from({ length: count }, (): Layer => {
      const snap = noise({ hz: about(hz, 0.6), q: 3, decay: 0.02 });
      return [snap, about(0.6, 0.7), Math.random() * seconds];
    }),
  );
}

/** Bits of glass coming down, brighter and longer ringing than tin. */
export function shards(count: number, seconds: number): Wave {
  return mix(
    ...Array.from({ length: count }, (_, n): Layer => {
      const along = n / count;
      return [struck(about(4200, 0.45), 0.22, [1, 1.47]), 1 - 0.8 * along, seconds * along ** 2];
    }),
  );
}

/** The beep of a toy with a battery in it. */
export function pip(hz: number): Wave {
  return tone({ hz, attack: 0.003, hold: 0.04, decay: 0.04, harmonics: [1, 0, 0.25] });
}

/** A slide whistle. */
export function slide(hz: number, to: number, seconds: number): Wave {
  const breath = { hz, to, attack: 0.03, hold: seconds * 0.6, decay: seconds };
  return mix([tone({ ...breath, harmonics: [1, 0.12] }), 1], [noise({ ...breath, q: 12 }), 0.25]);
}

/** A coin settling: its rim strikes ever faster and more softly. */
export function coin(hz: number): Wave {
  const strikes: Layer[] = [];
  for (let at = 0, gap = 0.11; gap > 0.016; at += gap, gap *= 0.85) {
    strikes.push([tin(hz, 0.08), 0.25 + gap * 6, at]);
  }
  return mix(...strikes);
}

/** Pitches by name, all in C major so that whatever overlaps agrees. */
// biome-ignore format: an octave a row
export const NOTE = {
  c4: 262, e4: 330, f4: 349, g4: 392, a4: 440, b4: 494,
  c5: 523, d5: 587, e5: 659, g5: 784, a5: 880,
  c6: 1047, d6: 1175, e6: 1319, g6: 1568,
  c7: 2093, e7: 2637,
} as const;

/** A tin trumpet. It scoops up to each note, as a cheap reed does. */
export function bugle(hz: number, seconds: number): Wave {
  const harmonics = [0.5, 0.45, 0.35, 0.25, 0.14, 0.08, 0.04];
  const held = { attack: 0.018, hold: seconds * 0.7, decay: 0.1 + seconds * 0.6 };
  return tone({ hz: hz * 0.99, to: hz, ...held, wobble: [6, 0.005], harmonics });
}

/** A music box's comb. */
export function chime(hz: number, seconds: number): Wave {
  return bell(hz, 0.45 + seconds);
}

/** A tin drum, struck `beats` times in a roll that grows. */
export function drum(beats: number): Wave {
  return mix(
    ...Array.from({ length: beats }, (_, n): Layer => {
      const snare = noise({ hz: 3000, q: 0.8, decay: 0.14 });
      return [mix([snare, 0.6], [tin(230, 0.12), 0.7]), 0.4 + (0.6 * (n + 1)) / beats, n * 0.05];
    }),
  );
}

/** A biscuit tin blown open. `size` is 1 for a grenade. */
export function blast(size: number): Wave {
  const bang = mix(
    [cap(2.5), 0.7],
    [noise({ hz: 1100, to: 130, q: 0.8, decay: 1.1 * size }), 1],
    [thump(52 / size, 0.7 * size), 1.1],
    [tin(about(190 / size), 0.8), 0.7],
  );
  return mix([squash(bang, 3), 1], [scatter(11, 0.8 * size), 0.4, 0.2]);
}

/** Something heavy coming down on the table. */
export function boom(hz: number, decay: number): Wave {
  return squash(mix([thump(hz, decay), 1], [tin(hz * 4.2, decay), 1.7], [cap(1.6), 0.4]), 2.5);
}

/** A hard blow on tin, over a thump that falls `to` a pitch. */
export function slam(hz: number, to: number, decay: number): Wave {
  return squash(mix([tin(hz, decay), 1.65], [thump(to, decay * 0.485), 0.75]), 2);
}

/** A bellows squeaker. */
export function squeak(hz: number, to: number, seconds: number): Wave {
  return tone({ hz, to, attack: 0.01, hold: seconds / 2, decay: seconds, harmonics: [1, 0.3] });
}

/** A rattling reed: a quack, a croak, a growl or a motor, by its pitch and how fast it rattles. */
export function reed(hz: number, to: number, seconds: number, rattle: number): Wave {
  const harmonics = [0.2, 0.4, 0.5, 0.5, 0.4, 0.3, 0.25, 0.2];
  const held = { attack: seconds * 0.15, hold: seconds * 0.6, decay: seconds * 0.6 };
  return tone({ hz, to, ...held, wobble: [rattle, 0.14], harmonics });
}

export function cymbal(decay: number): Wave {
  return mix([noise({ hz: 6800, q: 0.8, decay }), 0.8], [tin(about(1350), decay), 0.8]);
}

/** A puff of steam. */
export function chuff(hz: number): Wave {
  return noise({ hz: about(hz), to: hz / 2, q: 1.2, attack: 0.008, decay: 0.2 });
}
