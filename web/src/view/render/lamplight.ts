// The pools under an arena's lamps, and the dark where one is out, on the fog's grid of cells.

import { MARGIN } from '@tinfront/sim-worker/fog-mask';
import { MathUtils } from 'three';
import type { Fixture } from './fixtures/fixture';

/** A cell that no lamp reaches. Light is above this, and darkness below. */
export const UNLIT = 128;
/** Tiles over which darkness fades, either side of where it starts to hide a soldier. */
const PENUMBRA = 0.6;

export class Lamplight {
  readonly cells: Uint8Array;
  private readonly lamps: Fixture[];
  private readonly painted: number[] = [];

  constructor(
    fixtures: readonly Fixture[],
    private readonly width: number,
    private readonly height: number,
    private readonly cellsATile: number,
  ) {
    this.lamps = fixtures.filter(({ prop }) => prop.light);
    this.cells = new Uint8Array(width * height).fill(UNLIT);
  }

  /** Paints the cells afresh if a lamp has changed, and says whether one had. */
  update(): boolean {
    const { lamps, painted } = this;
    if (lamps.every(({ row }, index) => Number(row.on) === painted[index])) return false;
    this.cells.fill(UNLIT);
    // Light goes on last, because the engine hides nobody whom any lit lamp reaches.
    for (const lamp of lamps) if (!lamp.row.on) this.paint(lamp);
    for (const lamp of lamps) if (lamp.row.on) this.paint(lamp);
    for (const [index, { row }] of lamps.entries()) painted[index] = Number(row.on);
    return true;
  }

  private paint({ x, y, prop, row }: Fixture): void {
    const { cells, width, height, cellsATile } = this;
    const radius = prop.light ?? 0;
    const reach = (radius + PENUMBRA) * cellsATile;
    const [east, south] = [(x + MARGIN) * cellsATile, (y + MARGIN) * cellsATile];
    // The outermost cells are stretched over the table, so they are left unlit.
    const from = (middle: number): number => Math.max(1, Math.floor(middle - reach));
    for (let down = from(south); down < Math.min(height - 1, south + reach); down++) {
      for (let across = from(east); across < Math.min(width - 1, east + reach); across++) {
        const away = Math.hypot(across + 0.5 - east, down + 0.5 - south) / cellsATile;
        const inside = 1 - MathUtils.smoothstep(away, radius - PENUMBRA, radius + PENUMBRA);
        const before = cells[down * width + across] ?? UNLIT;
        const pool = MathUtils.lerp(255, 190, away / radius);
        const after = MathUtils.lerp(before, row.on ? Math.max(before, pool) : 0, inside);
        cells[down * width + across] = after;
      }
    }
  }
}
