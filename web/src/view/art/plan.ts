// An arena's floor plan as a few SVG paths, one for each kind of ground or scenery.

import type { ArenaInfo, PropInfo } from '@tinfront/sim-worker';

/** The layers of a plan. */
export type Layer = keyof typeof BELONGS;

/** How thick a pane is drawn, in tiles. */
const PANE = 0.5;

const BELONGS = {
  ground: (prop) => prop.piece !== 'void',
  patch: (prop) => prop.id === 'patch',
  path: (prop) => prop.id === 'path',
  bush: (prop) => prop.piece === 'bush',
  water: (prop) => prop.id === 'water',
  low: (prop) => prop.piece === 'low' && prop.id !== 'water',
  wood: (prop) => prop.id === 'tree',
  wall: (prop) => prop.piece === 'wall',
  roof: (prop) => prop.piece === 'roof',
  acid: (prop) => prop.piece === 'harm' && prop.id !== 'embers',
  embers: (prop) => prop.id === 'embers',
  belt: (prop) => prop.piece === 'belt',
  mud: (prop) => prop.id === 'mud',
  ice: (prop) => prop.id === 'ice',
  boost: (prop) => prop.id === 'boost',
  glass: (prop) => prop.id === 'glass',
  screen: (prop) => prop.piece === 'screen',
  door: (prop) => prop.piece === 'door' || prop.piece === 'glassDoor',
  tall: (prop) => prop.id === 'building' || prop.id === 'monument',
} satisfies Record<string, (prop: PropInfo) => boolean>;

/** The tiles of one layer as a path, in tiles. Each run along a row is one rectangle. */
export function tracePlan(arena: ArenaInfo, layer: Layer): string {
  const belongs = arena.props.map(BELONGS[layer]);
  return traceTiles(arena, (tile) => belongs[arena.tiles[tile] ?? -1]);
}

/** The same for the tiles that pass a test, each given as its place in `tiles`. */
export function traceTiles(arena: ArenaInfo, belongs: (tile: number) => unknown): string {
  let path = '';
  for (let y = 0; y < arena.height; y++) {
    let run = 0;
    for (let x = 0; x <= arena.width; x++) {
      if (x < arena.width && belongs(y * arena.width + x)) {
        run++;
      } else if (run > 0) {
        path += `M${x - run} ${y}h${run}v1h${-run}z`;
        run = 0;
      }
    }
  }
  return path;
}

/** A strip along the edge that a pane stands on, or all of any other tile. */
export function traceTile({ width, props, tiles }: ArenaInfo, tile: number): string {
  const edge = props[tiles[tile] ?? -1]?.edge;
  const across = edge === 'east' || edge === 'west' ? PANE : 1;
  const down = edge === 'north' || edge === 'south' ? PANE : 1;
  const x = (tile % width) + (edge === 'east' ? 1 - PANE : 0);
  const y = Math.floor(tile / width) + (edge === 'south' ? 1 - PANE : 0);
  return `M${x} ${y}h${across}v${down}h${-across}z`;
}

/** The lines that are painted on it: goals, a ring for the ball, protected areas and the finish. */
export function traceLines(arena: ArenaInfo): string {
  const { goals = [], centre, checkpoints: [finish] = [] } = arena;
  const boxes = [...goals, ...(arena.protected ?? [])].map(
    ({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`,
  );
  const ring = centre && goals.length > 0 ? `M${centre}m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0` : '';
  return boxes.join('') + ring + (finish ? `M${finish.from}L${finish.to}` : '');
}
