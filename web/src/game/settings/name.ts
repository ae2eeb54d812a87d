// The player's name: what one may be, one to start with, and how two alike are told apart.

import { NAME_LIMIT } from '@tinfront/sim-worker/limits';
import * as v from 'valibot';
import { appearanceOf, cutTo, isVisible, lengthOf, tidy } from '../../platform/text/characters';

/** Stands for a name that cannot be seen, from an older version's storage or from a peer. */
const NAMELESS = 'Unknown Soldier';

// biome-ignore format: two short word lists
const RANKS = ['Captain', 'Major', 'Colonel', 'Sergeant', 'Corporal', 'Private', 'Bugler', 'Drummer'];
// biome-ignore format: two short word lists
const SURNAMES = [
  'Button', 'Thimble', 'Marble', 'Bobbin', 'Tuppence', 'Acorn', 'Biscuit', 'Conker', 'Whistle',
  'Toffee', 'Pebble', 'Domino', 'Kettle', 'Mitten', 'Pickle', 'Crumpet',
];

/** Tidies a typed or pasted name, and refuses one that will not do. */
export const TypedNameSchema = v.pipe(
  v.string(),
  v.normalize(),
  v.transform(tidy),
  v.check(isVisible, 'Type a name.'),
  v.check(
    (name) => lengthOf(name) <= NAME_LIMIT,
    ({ input }) => `A name can have at most ${NAME_LIMIT} characters. This has ${lengthOf(input)}.`,
  ),
);

/** A stored name. One that will not do is replaced, so that it cannot cost the other settings. */
export const NameSchema = v.pipe(v.string(), v.transform(usableName));

function usableName(text: string): string {
  const name = v.safeParse(TypedNameSchema, text);
  return name.success ? name.output : NAMELESS;
}

/** `wanted`, with a number after it if it looks like one of `taken`. */
export function distinctName(wanted: string, taken: readonly string[]): string {
  const looks = new Set(taken.map(appearanceOf));
  const plain = usableName(wanted);
  let name = plain;
  for (let number = 2; looks.has(appearanceOf(name)); number++) {
    const suffix = ` ${number}`;
    name = tidy(cutTo(plain, NAME_LIMIT - suffix.length) + suffix);
  }
  return name;
}

export function inventName(): string {
  return [RANKS, SURNAMES]
    .map((words) => words[Math.floor(Math.random() * words.length)])
    .join(' ');
}
