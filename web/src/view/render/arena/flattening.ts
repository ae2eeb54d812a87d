// Squashes the models that vehicles have crushed, where they lie in the scenery's buffer.

import type { BufferAttribute, BufferGeometry } from 'three';
import type { ModelSpan, Piece } from './scenery';

/** What is left of a flattened model's height, and how much it spreads. */
const FLAT = { height: 0.09, spread: 1.15 };

interface Flimsy {
  tile: number;
  piece: Piece;
  /** Its vertices while it stands. */
  standing: ArrayLike<number>;
  squash: number;
}

export class Flattening {
  private readonly positions: BufferAttribute;
  private readonly flimsy: Flimsy[];

  constructor(vertices: BufferGeometry, spans: readonly ModelSpan[], pieces: readonly Piece[]) {
    this.positions = vertices.getAttribute('position') as BufferAttribute;
    this.flimsy = pieces.flatMap((piece, at) => {
      const tile = spans[at]?.tile;
      if (tile === undefined) return [];
      const standing = this.positions.array.slice(piece.firstVertex * 3, piece.endVertex * 3);
      return { tile, piece, standing, squash: 0 };
    });
  }

  /** The scenery outlasts a match, so each model follows its tile both down and up again. */
  follow(fixtures: { squashAt(tile: number): number }): void {
    for (const flimsy of this.flimsy) {
      const squash = fixtures.squashAt(flimsy.tile);
      if (squash !== flimsy.squash) this.press(flimsy, squash);
    }
  }

  private press(flimsy: Flimsy, squash: number): void {
    const { piece, standing } = flimsy;
    const { min, max } = piece.bounds;
    const spread = 1 + (FLAT.spread - 1) * squash;
    const scales = [spread, 1 + (FLAT.height - 1) * squash, spread];
    // A model starts a little under the floor, and must not be pressed out of sight.
    const foot = [(min.x + max.x) / 2, min.y + 0.04, (min.z + max.z) / 2];
    const first = piece.firstVertex * 3;
    for (let at = 0; at < standing.length; at++) {
      const origin = foot[at % 3] ?? 0;
      this.positions.array[first + at] =
        origin + ((standing[at] ?? 0) - origin) * (scales[at % 3] ?? 1);
    }
    this.positions.addUpdateRange(first, standing.length);
    this.positions.needsUpdate = true;
    flimsy.squash = squash;
  }
}
