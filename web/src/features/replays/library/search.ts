// Narrows the library to a kind of replay, and to those that match what is typed.

import type { Catalog } from '@tinfront/sim-worker';
import { kindOf, titleOf } from '../../../game/replays/describe';
import type { Entry } from '../../../game/replays/library';
import { castOf, resultOf } from './outcome';

export const SHELVES = {
  All: () => true,
  Favourites: ({ favourite }) => favourite,
  Clips: ({ header }) => header.clip,
  'Take-overs': ({ header }) => header.takenSeat !== null,
  'Sent to you': ({ origin }) => origin === 'received',
} satisfies Record<string, (entry: Entry) => boolean>;
export type Shelf = keyof typeof SHELVES;

/** As the cards write a day, and in full. */
const DAYS = (['medium', 'full'] as const).map(
  (dateStyle) => new Intl.DateTimeFormat(undefined, { dateStyle }),
);
/** Shorter pieces of a code would turn up in most of them by chance. */
const LEAST_OF_CODE = 4;

/** Drops letter case, accents and punctuation, so that "takeover asa" finds Åsa's take-over. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{P}\p{Cf}]/gu, '');
}

/** Parts numbers from letters and from each other, as in "2.1.2027" and "1月2日", without leading zeros. */
function wordsIn(text: string): string[] {
  const spaced = text
    .normalize('NFKD')
    .replace(/\d+/g, (digits) => ` ${digits.replace(/^0+\B/, '')} `);
  return plain(spaced).split(/\s+/).filter(Boolean);
}

/** A number is matched whole, so that the 2 of "Jan 2" is neither 2027 nor the 21st. */
function isIn(words: string[], wanted: string): boolean {
  return words.some((word) => (isNumber(wanted) ? word === wanted : word.includes(wanted)));
}

function matches(entry: Entry, terms: string[], catalog: Catalog | null): boolean {
  const { header, title, code, savedAt } = entry;
  const facts = [
    titleOf(header, catalog),
    castOf(header),
    resultOf(header, catalog),
    kindOf(header),
  ];
  const text = [title, ...facts].join(' ');
  const [words, day] = [wordsIn(text), wordsIn(DAYS.map((it) => it.format(savedAt)).join(' '))];
  const isFoundAsTyped = (term: string): boolean =>
    (term.length >= LEAST_OF_CODE && plain(code).startsWith(term)) ||
    (!isNumber(term) && plain(text).includes(term));
  const rest = terms.filter((term) => !isFoundAsTyped(plain(term))).flatMap(wordsIn);
  // Beside a month or a weekday a number is a date, and not the 2 of "2 bots".
  const isDate = rest.some((word) => !isNumber(word) && isIn(day, word));
  return rest.every((word) => isIn(day, word) || (!isDate && isIn(words, word)));
}

function isNumber(word: string): boolean {
  return /^\d+$/.test(word);
}

/** The entries that hold every typed word, in any order. */
export function search(entries: Entry[], typed: string, catalog: Catalog | null): Entry[] {
  const terms = typed.split(/\s+/).filter(Boolean);
  return terms.length === 0 ? entries : entries.filter((entry) => matches(entry, terms, catalog));
}
