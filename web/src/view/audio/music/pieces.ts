// The music. It keeps close to the white keys, as the bugle calls and chimes of a match do.

import type { Piece } from './notation';

const LID = {
  chords: 'C C Dm G7 Em Am D7 G C C7 F Fm C G7 C C',
  tune: `e5 - g5 - c6 - | b5 - - c6 g5 - | a5 - f5 - d5 -  | g5 - - f5 d5 - |
         e5 - g5 - b5 - | c6 - - b5 a5 - | f#5 - a5 - d6 c6 | b5 - - - g5 f5 |
         e5 - g5 - c6 - | e6 - - d6 bb5 - | a5 - c6 - f6 - | f6 - - d6 ab5 - |
         g5 - e6 - c6 - | d6 - - b5 g5 f5 | e5 g5 c6 - - - | . . . . . .`,
  /** Sinks by half steps under the tune's second half. */
  answer: `g4 - - - - - | e5 - - - - - | d5 - - - - - | b4 - - - - - |
           g4 - - - b4 - | e5 - - - c5 - | a4 - - - - - | g4 - a4 - b4 - |
           c5 - - - - - | bb4 - - - - - | a4 - - - - - | ab4 - - - - - |
           g4 - - - - - | b4 - - - d5 - | c5 - - - - - | - - - . . .`,
};
const ATTIC = {
  chords: 'Am Am E7 Am F C Dm E7 Am Em F C Dm Am D7 G7',
  tune: `a4 - - - c5 d5 | e5 - - - a5 - | g#5 - - e5 d5 - | c5 - b4 - a4 - |
         a4 - c5 - f5 - | e5 - - d5 c5 - | d5 - f5 - e5 d5 | b4 - - - - . |
         a4 - - - c5 d5 | e5 - - - g5 - | a5 - - g5 f5 - | e5 - g5 - c5 - |
         d5 - f5 - a5 - | c6 - - b5 a5 - | a5 - f#5 - d5 - | g5 - - - - .`,
};
const OOM_PAH_PAH = { tuba: '1 - . . . .', banjo: '. . x . x .' };

/** For the menus: a music box starts alone, the band answers in the minor, and they end together. */
const waltz: Piece = {
  steps: 6,
  step: 60 / 144 / 2,
  loudness: -14,
  sections: [
    {
      chords: LID.chords,
      lines: {
        musicBox: LID.tune,
        comb: '1 5 8 . 5 . | 1 . 3 . 8 .',
        escapement: 'e6 . c6 . c6 .',
      },
    },
    { chords: ATTIC.chords, lines: { ...OOM_PAH_PAH, reed: ATTIC.tune } },
    {
      chords: LID.chords,
      lines: { ...OOM_PAH_PAH, musicBox: LID.tune, whistle: LID.answer, snare: '. . 1 . 1 .' },
    },
  ],
};

const MUSTER = {
  chords: 'Am Am F E Am Am F E',
  tune: `a4 . a4 c5 e5 . c5 . | a4 . a4 c5 e5 d5 c5 b4 | a4 . a4 c5 f5 . c5 . | b4 . g#4 b4 e5 . . . |
         a4 . a4 c5 e5 . a5 . | e5 . c5 e5 a5 g5 e5 c5 | a4 . c5 . f5 e5 d5 c5 | b4 . e5 . g#4 . e4 .`,
};
const ADVANCE = {
  chords: 'Am G F E Am Dm E Am',
  tune: `e5 - a5 - a5 b5 c6 a5 | b5 - g5 - d5 - g5 - | a5 - f5 a5 c6 - b5 a5 | g#5 - b5 - e5 - - . |
         e5 - a5 - a5 b5 c6 e6 | d6 - a5 - f5 - a5 d6 | b5 - e6 d6 c6 b5 g#5 b5 | a5 - - - . . . .`,
  answer: `c5 - - - e5 - - - | d5 - - - b4 - - - | c5 - - - a4 - - - | b4 - - - g#4 - b4 - |
           c5 - - - a4 - - - | f5 - - - d5 - - - | e5 - - - d5 - b4 - | c5 - - - . . . .`,
};
const COLOURS_FLYING = {
  chords: 'C G Am Em F C Dm E',
  tune: `g4 - - c5 e5 - c5 - | d5 - - b4 g4 - - - | a4 - - c5 e5 - a5 - | g5 - - e5 b4 - - - |
         a4 - c5 - f5 - e5 d5 | e5 - c5 - g4 - c5 e5 | f5 - e5 d5 a4 - d5 - | b4 - e5 - g#4 - b4 -`,
};
const IN_STEP = {
  tuba: '1 . . . 5 . . . | 1 . . . 5 . 3 .',
  drum: '1 . . . 1 . . .',
  snare: '. . 1 . . . 1 1 | . . 1 . . 1 1 . | . . 1 . . . 1 1 | . . 1 1 1 1 1 1',
};
const OFF_BEAT = '. . x . . . x . | . . x . . x x .';

/** A quick march in A minor, with a trio in C. */
const march: Piece = {
  steps: 8,
  step: 60 / 132 / 2,
  loudness: -18,
  sections: [
    { chords: MUSTER.chords, lines: { ...IN_STEP, xylophone: MUSTER.tune } },
    { chords: ADVANCE.chords, lines: { ...IN_STEP, banjo: OFF_BEAT, whistle: ADVANCE.tune } },
    {
      chords: COLOURS_FLYING.chords,
      lines: {
        tuba: '1 - - . 5 - - .',
        comb: '1 5 8 5 3 5 8 5',
        block: '. . e5 . . . c5 .',
        reed: COLOURS_FLYING.tune,
      },
    },
    {
      chords: ADVANCE.chords,
      lines: { ...IN_STEP, banjo: OFF_BEAT, xylophone: ADVANCE.tune, reed: ADVANCE.answer },
    },
  ],
};

const PATROL = {
  chords: 'Dm C Dm Am Dm C G Dm',
  tune: `d5 . d5 f5 e5 d5 | e5 . c5 g4 . c5 | d5 . d5 f5 g5 a5 | c6 - a5 e5 - . |
         d6 - a5 f5 g5 a5 | g5 - e5 c5 d5 e5 | d5 b4 d5 g5 f5 e5 | d5 - - . . .`,
};
const LOOKOUT = {
  chords: 'F C G Dm F C G Am',
  tune: `a5 - - c6 - a5 | g5 - - e5 - g5 | b5 - g5 d6 - b5 | a5 - - f5 - . |
         a5 - c6 f6 - c6 | e6 - c6 g5 - c6 | d6 - b5 g5 a5 b5 | a5 - - - . .`,
  answer: `c5 - - - - - | c5 - - e5 - - | d5 - - b4 - - | d5 - - - - . |
           f5 - - - - - | g5 - - e5 - - | d5 - - - - - | c5 - - e5 - .`,
};
const TIPTOE = { tuba: '1 . . 5 . . | 1 . . 5 . 8', block: 'e5 . c5 c5 . . | e5 . . c5 . c5' };
const CANTER = {
  ...TIPTOE,
  banjo: '. . x . . x',
  drum: '1 . . 1 . .',
  snare: '. . . 1 . 1 | . . . 1 1 1',
};

/** A jig in D Dorian, which creeps up, breaks into a canter, and hides again. */
const jig: Piece = {
  steps: 6,
  step: 60 / 112 / 3,
  loudness: -18,
  sections: [
    { chords: PATROL.chords, lines: { ...TIPTOE, banjo: '1 . 5 8 . 5' } },
    { chords: PATROL.chords, lines: { ...TIPTOE, banjo: '. . x . . x', xylophone: PATROL.tune } },
    { chords: PATROL.chords, lines: { ...CANTER, whistle: PATROL.tune } },
    { chords: LOOKOUT.chords, lines: { ...CANTER, whistle: LOOKOUT.tune, reed: LOOKOUT.answer } },
    {
      chords: LOOKOUT.chords,
      lines: { musicBox: LOOKOUT.tune, comb: '1 5 8 3 5 8', escapement: 'e6 . . c6 . .' },
    },
    { chords: PATROL.chords, lines: { ...CANTER, reed: PATROL.tune, xylophone: '8 . . . . 5' } },
  ],
};

export const PIECES = { waltz, march, jig };

export type PieceName = keyof typeof PIECES;
