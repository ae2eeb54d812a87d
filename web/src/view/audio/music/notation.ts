// How the music is written down, and reading it into notes.
//
// A line is bars parted by `|`, with a word for each step: `.` rests, `-` holds the last note, and
// anything else is struck. That is a pitch such as `f#5`, or a part of the bar's chord: `1`, `3`,
// `5` and `8` count up from its root, and `x` is all of it. A line repeats to fill its section.

import type { Instrument } from './instruments';

export interface Section {
  /** One for each bar: a root, then `m` or `7` if it is not major. */
  chords: string;
  lines: Partial<Record<Instrument, string>>;
}

export interface Piece {
  /** Steps in a bar, and the seconds that one lasts. */
  steps: number;
  step: number;
  /** The level of its loudest moment, in dB below full scale. */
  loudness: number;
  sections: Section[];
}

/** A note. Pitches are MIDI numbers and times are in steps from the start of the piece. */
export interface Strike {
  instrument: Instrument;
  pitch: number;
  at: number;
  length: number;
}

const LETTERS = 'c.d.ef.g.a.b';
/** Chords are built on the root that lies in the octave from this pitch, the F below middle C. */
const LOWEST_ROOT = 53;

function semitones(letter = '', accidental = ''): number {
  return LETTERS.indexOf(letter.toLowerCase()) + (accidental === '#' ? 1 : accidental ? -1 : 0);
}

function chordParts(chord: string): Record<string, number[]> {
  const [, letter, accidental, kind] = /^([A-G])([#b]?)(m|7|)$/.exec(chord) ?? [];
  if (!letter) throw new Error(`“${chord}” is not a chord.`);
  const root = LOWEST_ROOT + ((semitones(letter, accidental) + 7) % 12);
  const [third, fifth] = [root + (kind === 'm' ? 3 : 4), root + 7];
  const top = root + (kind === '7' ? 10 : 12);
  return { 1: [root], 3: [third], 5: [fifth], 8: [top], x: [third, fifth, top] };
}

function pitchesOf(word: string, chord: string): number[] {
  const [, letter, accidental, octave] = /^([a-g])([#b]?)(\d)$/.exec(word) ?? [];
  if (letter) return [12 * (Number(octave) + 1) + semitones(letter, accidental)];
  const parts = chordParts(chord)[word];
  if (!parts) throw new Error(`“${word}” is not a note.`);
  return parts;
}

const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

function readLine(line: string, chords: string[], steps: number): Omit<Strike, 'instrument'>[] {
  const bars = line.split('|').map(wordsIn);
  const odd = bars.find((bar) => bar.length !== steps);
  if (odd) throw new Error(`The bar “${odd.join(' ')}” does not have ${steps} steps.`);
  if (chords.length % bars.length)
    throw new Error(`“${line}” does not fill ${chords.length} bars.`);
  const words = chords.flatMap((_, bar) => bars[bar % bars.length] ?? []);
  return words.flatMap((word, at) => {
    if (word === '.' || word === '-') return [];
    let length = 1;
    while (words[at + length] === '-') length++;
    const chord = chords[Math.floor(at / steps)] ?? '';
    return pitchesOf(word, chord).map((pitch) => ({ pitch, at, length }));
  });
}

/** Every note of a piece, and its length in steps. */
export function readPiece({ sections, steps }: Piece): { strikes: Strike[]; length: number } {
  const strikes: Strike[] = [];
  let length = 0;
  for (const section of sections) {
    const chords = wordsIn(section.chords);
    for (const [instrument, line] of Object.entries(section.lines) as [Instrument, string][]) {
      for (const note of readLine(line, chords, steps)) {
        strikes.push({ ...note, instrument, at: length + note.at });
      }
    }
    length += chords.length * steps;
  }
  return { strikes, length };
}
