// Keeps arenas apart by name.

import { ARENA_NAME_LIMIT } from '@tinfront/sim-worker/limits';
import { cutTo } from '../../platform/text/characters';

/** The name, or if it is taken the first that is free with a number after it. */
export function freshName(wanted: string, taken: readonly string[]): string {
  const fitted = (stem: string, ending: string): string =>
    cutTo(stem, ARENA_NAME_LIMIT - ending.length).trimEnd() + ending;
  let name = fitted(wanted, '');
  for (let number = 2; taken.includes(name); number++) {
    name = fitted(wanted.replace(/ \d{1,2}$/, ''), ` ${number}`);
  }
  return name;
}

export interface Listed {
  name: string;
  savedAt: number;
}

/** What tells an arena from its namesakes in a list, if it has any: when it was saved. */
export function distinction(arena: Listed, all: readonly Listed[]): string | undefined {
  const times = all.filter(({ name }) => name === arena.name).map(({ savedAt }) => savedAt);
  if (times.length < 2) return undefined;
  const isClose = times.filter((time) => Math.abs(time - arena.savedAt) < 60_000).length > 1;
  return new Date(arena.savedAt).toLocaleString(undefined, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
    second: isClose ? '2-digit' : undefined,
  });
}
