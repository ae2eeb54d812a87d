// An arena's boards: where each stands, and what its file says that it shows.

import type { ArenaInfo, BoardInfo } from '@tinfront/sim-worker';
import { plotsOf, type Rectangle, type Tiles } from './grid';

export type Signed = Tiles & Pick<ArenaInfo, 'boards'>;

export type Board = Rectangle & Pick<BoardInfo, 'shows' | 'text'>;

/** From north to south, and then from west to east. One that is not listed shows the scores. */
export function boardsOf(arena: Signed): Board[] {
  const board = arena.props.findIndex(({ id }) => id === 'board');
  if (board < 0 || !arena.tiles.includes(board)) return [];
  const tiles = arena.tiles.map((prop) => (prop === board ? prop : -1));
  return plotsOf({ ...arena, tiles })
    .map(({ x, y, width, depth }): Board => {
      const entry = arena.boards?.find(({ tile }) => {
        const [east, south] = [(tile % arena.width) - x, Math.floor(tile / arena.width) - y];
        return east >= 0 && east < width && south >= 0 && south < depth;
      });
      return { x, y, width, depth, shows: entry?.shows ?? 'scores', text: entry?.text ?? '' };
    })
    .sort((a, b) => a.y - b.y || a.x - b.x);
}
