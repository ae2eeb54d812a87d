// A commander's fog. Armies see by whole tiles, so this keeps one cell a tile, and blurs the steps
// out of their sight. That is also a ninth of the cells to ease and upload.

import type { ArenaInfo } from '@tinfront/sim-worker';
import { CELLS_A_TILE, MARGIN, SHADE, unpackFog } from '@tinfront/sim-worker/fog-mask';
import type { Fixture } from '../fixtures/fixture';
import { Fog } from '../fog';
import type { Lighting } from '../lighting';
import type { Point } from '../types';

/** The shade of unexplored ground. The lie of the land still shows in it. */
const DARKEST = 14;
/** What unexplored ground adds to the gloom on a prop. */
const UNEXPLORED_GLOOM = 0.65;
/** What the unseen is multiplied by. */
const DIMMED = [0.6, 0.58, 0.8];
/** The level that the table beyond the arena counts as. */
const OUTSIDE = 255;

export class SoftFog extends Fog {
  private readonly fine: Uint8Array;
  private readonly spare: Uint8Array;
  /** The blur stops at a cliff, as sight does. */
  private readonly levels: Uint8Array;
  private last: Uint8Array | undefined;

  constructor(arena: Pick<ArenaInfo, 'width' | 'height' | 'relief'>, fixtures: readonly Fixture[]) {
    super(arena, fixtures, 1);
    const cells = this.width * this.height;
    this.fine = new Uint8Array(cells * CELLS_A_TILE ** 2);
    this.spare = new Uint8Array(cells);
    this.levels = new Uint8Array(cells).fill(OUTSIDE);
    for (let y = 0; y < arena.height; y++)
      for (let x = 0; x < arena.width; x++)
        this.levels[(y + MARGIN) * this.width + x + MARGIN] =
          arena.relief?.levels[y * arena.width + x] ?? 0;
  }

  override light(lighting: Lighting): void {
    super.light(lighting);
    // Murk is added once for each layer on the floor, and would show the boxes round large stamps.
    lighting.murk.value = 0;
    lighting.fog.value.fromArray(DIMMED);
  }

  /** It goes above 1 where nobody has been. */
  override gloomAt(place: Point): number {
    const unexplored = Math.max(0, (SHADE.unseen - this.shadeAt(place)) / (SHADE.unseen - DARKEST));
    return super.gloomAt(place) + unexplored * UNEXPLORED_GLOOM;
  }

  protected override unpack(packed: Uint8Array, mask: Uint8Array): void {
    if (this.last && isSame(packed, this.last)) return;
    this.last = packed;
    const { fine, spare, levels, width, height } = this;
    unpackFog(packed, fine);
    const middle = CELLS_A_TILE >> 1;
    for (let y = 0, cell = 0; y < height; y++) {
      let at = (y * CELLS_A_TILE + middle) * width * CELLS_A_TILE + middle;
      for (let x = 0; x < width; x++, at += CELLS_A_TILE)
        mask[cell++] = Math.max(DARKEST, fine[at] ?? 0);
    }
    blur(mask, spare, levels, 1);
    blur(spare, mask, levels, width);
  }
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Weighs each cell as 1 2 1 with its neighbours `stride` away, if they are on its level. */
function blur(from: Uint8Array, to: Uint8Array, levels: Uint8Array, stride: number): void {
  to.set(from);
  for (let cell = stride; cell < from.length - stride; cell++) {
    const own = from[cell] ?? 0;
    const level = levels[cell];
    const before = levels[cell - stride] === level ? (from[cell - stride] ?? 0) : own;
    const after = levels[cell + stride] === level ? (from[cell + stride] ?? 0) : own;
    to[cell] = (before + own * 2 + after) >> 2;
  }
}
