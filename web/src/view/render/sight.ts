// Works out which parts of the floor the viewer's side can see. It only shades the picture: the
// engine has already left whatever is hidden out of the frame.

import { propAt, type Tiles } from './arena/grid';
import { TAU } from './motion';
import type { Point } from './types';

export const CELLS_A_TILE = 3;
/** A border of tiles, which the texture stretches over the table. */
export const SIGHT_MARGIN = 2;
const RAYS = 440;
/** How many cells deep a wall is lit, so that its near face and top are not in fog. */
const WALL_DEPTH = 3;
/** Sight dims over this many tiles at the end of its range. */
const DIMMING = 2.5;
/** Nobody can hide beyond the fence, so the table is only dimmed. */
const TABLE_LIGHT = 150;
const [OPEN, ROOF, WALL, SMOKE, VOID, EDGE] = [0, 1, 2, 3, 4, 5];
const BLOCKERS = new Map([
  ['roof', ROOF],
  ['wall', WALL],
  ['door', WALL],
  ['void', VOID],
]);

export interface Cloud extends Point {
  radius: number;
}

export class Sight {
  readonly width: number;
  readonly height: number;
  /** From 0, unseen, to 255, row by row. */
  readonly seen: Uint8Array;
  private readonly fixed: Uint8Array;
  private readonly blockers: Uint8Array;
  private readonly outside: Uint8Array;

  constructor(arena: Tiles) {
    this.width = (arena.width + 2 * SIGHT_MARGIN) * CELLS_A_TILE;
    this.height = (arena.height + 2 * SIGHT_MARGIN) * CELLS_A_TILE;
    this.seen = new Uint8Array(this.width * this.height);
    this.fixed = this.seen.map((_, cell) => {
      const [column, row] = [cell % this.width, Math.floor(cell / this.width)];
      if (Math.min(column, row, this.width - 1 - column, this.height - 1 - row) < 2) return EDGE;
      const { piece } = propAt(
        arena,
        column / CELLS_A_TILE - SIGHT_MARGIN,
        row / CELLS_A_TILE - SIGHT_MARGIN,
      );
      return BLOCKERS.get(piece) ?? OPEN;
    });
    this.blockers = this.fixed.slice();
    this.outside = this.fixed.map((blocker) => (blocker >= VOID ? TABLE_LIGHT : 0));
  }

  clear(): void {
    this.seen.set(this.outside);
    this.blockers.set(this.fixed);
  }

  cellAt(x: number, y: number): number {
    return Math.floor(cellOf(y)) * this.width + Math.floor(cellOf(x));
  }

  /** Makes floor of the door on a tile, until the next `clear`. */
  open({ x, y }: Point): void {
    const corner = this.cellAt(Math.floor(x), Math.floor(y));
    for (let row = 0; row < CELLS_A_TILE; row++) {
      const first = corner + row * this.width;
      this.blockers.fill(OPEN, first, first + CELLS_A_TILE);
    }
  }

  /** Adds smoke. Call it before `look`. */
  obscure({ x, y, radius }: Cloud): void {
    const reach = radius * CELLS_A_TILE;
    const column = cellOf(x);
    const row = cellOf(y);
    for (let down = -Math.floor(reach); down <= reach; down++) {
      const half = Math.floor(Math.sqrt(reach * reach - down * down));
      for (let right = -half; right <= half; right++) {
        const cell = Math.floor(row + down) * this.width + Math.floor(column + right);
        if (this.blockers[cell] === OPEN && column + right >= 0 && column + right < this.width)
          this.blockers[cell] = SMOKE;
      }
    }
  }

  /** Adds what one soldier sees. */
  look({ x, y }: Point, range: number, wallsHide: boolean): void {
    const { seen, blockers, width } = this;
    const column = cellOf(x);
    const row = cellOf(y);
    const sheltered = blockers[Math.floor(row) * width + Math.floor(column)] === ROOF;
    const steps = range * CELLS_A_TILE;
    const dimming = 255 / (DIMMING * CELLS_A_TILE);
    for (let ray = 0; ray < RAYS; ray++) {
      const east = Math.cos((ray * TAU) / RAYS);
      const south = Math.sin((ray * TAU) / RAYS);
      let depth = 0;
      for (let step = 0; step < steps; step++) {
        const cell = ((row + south * step) | 0) * width + ((column + east * step) | 0);
        const blocker = blockers[cell] ?? EDGE;
        if (blocker === EDGE) break;
        if (blocker === SMOKE || (blocker >= WALL && wallsHide)) {
          if (++depth > (blocker === SMOKE ? 2 * WALL_DEPTH : WALL_DEPTH)) break;
        } else if (depth > 0) break;
        if (blocker === ROOF && !sheltered) continue;
        const light = Math.min(255, (steps - step) * dimming);
        if (light > (seen[cell] ?? 0)) seen[cell] = light;
      }
    }
  }
}

function cellOf(tiles: number): number {
  return (tiles + SIGHT_MARGIN) * CELLS_A_TILE;
}
