// The parts of the minimap's plan that come and go: doors, and things that break.

import type { ArenaInfo, FixtureRow, PropInfo, Table } from '@tinfront/sim-worker';
import { traceTile } from '../art/plan';

const isDoor = (prop: PropInfo | undefined): boolean =>
  prop?.piece === 'door' || prop?.piece === 'glassDoor';

const comesAndGoes = (prop: PropInfo | undefined): boolean =>
  isDoor(prop) || prop?.piece === 'breakable' || prop?.piece === 'pane';

/** The arena with floor in their place, which need be drawn only once. */
export function withoutFixtures(arena: ArenaInfo): ArenaInfo {
  const bare = (prop: PropInfo): PropInfo =>
    comesAndGoes(prop) ? { ...prop, id: 'floor', piece: 'floor' } : prop;
  return { ...arena, props: arena.props.map(bare) };
}

export type Standing = 'door' | 'locked' | 'glass' | 'thing';

/** What stands now, as one SVG path in tiles for each look. */
export function traceFixtures(
  arena: ArenaInfo,
  fixtures: Table<FixtureRow>,
): Record<Standing, string> {
  const paths = { door: '', locked: '', glass: '', thing: '' };
  for (const { tile, clear, locked } of fixtures) {
    const prop = arena.props[arena.tiles[tile] ?? -1];
    if (clear || !comesAndGoes(prop)) continue;
    const breakable = prop?.id === 'glass' || prop?.edge ? 'glass' : 'thing';
    const look = !isDoor(prop) ? breakable : locked ? 'locked' : 'door';
    paths[look] += traceTile(arena, tile);
  }
  return paths;
}
