// Keeps edits within what the engine takes.

import { type Blueprint, isForArmies, LISTS, most } from './blueprint';

const WORDS: Record<string, string> = {
  fixtures: 'tiles that open, switch, scatter or break',
  pieces: 'tiles with a piece on them',
  links: 'pairs of portals and lifts',
  rules: 'wired rules',
  boards: 'boards that show more than the scores',
  floors: 'named floors',
  parked: 'parked vehicles',
  protected: 'protected areas',
  chain: 'points in its chain',
  kickoffs: 'kick-off areas',
  grid: 'places on the grid',
  turrets: 'base turrets',
};

const ARMY_WORDS: Record<string, string> = {
  ...WORDS,
  fixtures: 'heaps, cans, firs and rocks together. Trees and walls do not count',
  bases: 'starts',
  zones: 'sites',
};

function countsOf({
  kit,
  tiles,
  marks,
  links,
  rules,
  boards,
  floors,
}: Blueprint): Map<string, number> {
  const uses = new Uint16Array(kit.props.length);
  for (const tile of tiles) uses[tile] = (uses[tile] ?? 0) + 1;
  const counts = new Map([
    ['links', links.length],
    ['rules', rules.length],
    ['boards', boards.length],
    ['floors', floors.length],
  ]);
  const add = (key: string, more: number): unknown =>
    counts.set(key, (counts.get(key) ?? 0) + more);
  for (const [place, prop] of kit.props.entries())
    for (const key of prop.counts) add(key, uses[place] ?? 0);
  for (const { kind } of marks) add(LISTS[kind], 1);
  return counts;
}

/** Why an edit cannot be made, in words. What was over a limit already may always be cut down. */
export function excess(before: Blueprint, after: Blueprint): string | undefined {
  const words = isForArmies(after.about, after.kit) ? ARMY_WORDS : WORDS;
  for (const [key, count] of countsOf(after)) {
    const limit = most(after.kit, key);
    if (count > limit && count > (countsOf(before).get(key) ?? 0)) {
      return `An arena can have at most ${limit.toLocaleString('en-GB')} ${words[key] ?? key}.`;
    }
  }
  return undefined;
}
