// Reads a frame's fog mask, which `core-rs/sim/src/space/fog/mask.rs` lays out and packs.

/** The mask has this many cells along a tile's side, row by row. */
export const CELLS_A_TILE = 3;
/** It covers the arena and a border of this many tiles. */
export const MARGIN = 2;
/** A cell's shade runs from 0, for unexplored, through these. */
export const SHADE = { unseen: 64, seen: 255 };

/** The cells along a side of the mask, for a side of the arena. */
export function cellsAlong(tiles: number): number {
  return (tiles + 2 * MARGIN) * CELLS_A_TILE;
}

/** Fills `cells` from PackBits. With no mask, all is seen. */
export function unpackFog(packed: Uint8Array, cells: Uint8Array): void {
  let cell = 0;
  for (let at = 0; at < packed.length; ) {
    const header = packed[at++] ?? 0;
    if (header < 128) {
      for (const end = at + header; at <= end; at++) cells[cell++] = packed[at] ?? 0;
    } else {
      cells.fill(packed[at++] ?? 0, cell, cell + 257 - header);
      cell += 257 - header;
    }
  }
  cells.fill(SHADE.seen, cell);
}
