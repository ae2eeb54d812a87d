// Paints the minimap's fog and bodies.

import { CELLS_A_TILE, cellsAlong, MARGIN, SHADE, unpackFog } from '@tinfront/sim-worker/fog-mask';
import { colourOf, INK } from '../../art/colours';
import { allyPaint } from '../../render/command/allies';
import type { Size } from '../../render/types';
import { type Body, type Census, isUnit } from '../census';

/** How much of the ground is hidden where it is unexplored, and where it is only out of sight. */
const VEIL = { unexplored: 150, unseen: 85 };
const NIGHT = [35, 26, 60];
/** None is like a team's colour. */
const SCENERY = { tin: '#7fe8cf', oil: '#a98cf0', other: '#2f5a44' };
const SELECTED = '#ffffff';
/** A unit is at least this many tiles wide, so that one can be seen on a phone. */
const LEAST_DOT = 1.7;
/** In tiles. */
const SOLDIER = { radius: 1.7, rim: 0.7 };

/** Paints what seldom changes: scenery, fog and deposits. */
export class GroundPainter {
  readonly #arena: Size;
  readonly #mask: Uint8Array;
  /** The fog, a pixel to a tile. */
  readonly #veil: ImageData;
  readonly #sheet = document.createElement('canvas');

  constructor(arena: Size) {
    const { width, height } = arena;
    this.#arena = arena;
    this.#mask = new Uint8Array(cellsAlong(width) * cellsAlong(height));
    this.#veil = new ImageData(width, height);
    for (let tile = 0; tile < width * height; tile++) this.#veil.data.set(NIGHT, 4 * tile);
    Object.assign(this.#sheet, { width, height });
  }

  paint(pen: CanvasRenderingContext2D, { frame, bodies }: Census): void {
    const scenery = bodies.filter(({ side }) => side === 'scenery');
    paintSquares(
      pen,
      scenery.filter(({ kind }) => !kind.army.holds),
      0,
      () => SCENERY.other,
    );
    this.#paintFog(pen, frame.fog);
    // Deposits show through the fog, as they say where bases can go.
    paintSquares(
      pen,
      scenery.filter(({ kind }) => kind.army.holds),
      0.2,
      ({ kind }) => SCENERY[kind.army.holds ?? 'other'],
    );
  }

  #paintFog(pen: CanvasRenderingContext2D, packed: Uint8Array): void {
    if (packed.length === 0) return;
    const { width, height } = this.#arena;
    const cellOf = (tile: number): number => (tile + MARGIN) * CELLS_A_TILE + 1;
    const across = cellsAlong(width);
    unpackFog(packed, this.#mask);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const shade = this.#mask[cellOf(y) * across + cellOf(x)] ?? 0;
        const veil =
          shade < SHADE.unseen / 2 ? VEIL.unexplored : shade < SHADE.seen / 2 ? VEIL.unseen : 0;
        this.#veil.data[4 * (y * width + x) + 3] = veil;
      }
    }
    this.#sheet.getContext('2d')?.putImageData(this.#veil, 0, 0);
    pen.drawImage(this.#sheet, 0, 0);
  }
}

export function paintArmies(
  pen: CanvasRenderingContext2D,
  { bodies }: Census,
  selected: ReadonlySet<number>,
): void {
  const armies = bodies.filter(({ side, kind }) => side !== 'scenery' && !kind.unordered);
  paintSquares(pen, armies, 0.4, () => INK);
  paintSquares(pen, armies, 0, ({ id, side, colour = 0 }) => {
    if (selected.has(id)) return SELECTED;
    return side === 'ally' ? allyPaint(colour) : colourOf(colour).paint;
  });
}

/** Soldiers are round, with a light rim, to tell them from an army's squares. */
export function paintSoldiers(
  pen: CanvasRenderingContext2D,
  { bodies }: Census,
  selected: ReadonlySet<number>,
): void {
  pen.strokeStyle = SELECTED;
  pen.lineWidth = SOLDIER.rim;
  for (const { id, x, y, kind, seat, colour = 0 } of bodies) {
    if (!kind.unordered || seat === undefined) continue;
    pen.fillStyle = selected.has(id) ? SELECTED : colourOf(colour).paint;
    pen.beginPath();
    pen.arc(x, y, SOLDIER.radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}

/** Each is `rim` tiles larger on every side than it would be. */
function paintSquares(
  pen: CanvasRenderingContext2D,
  bodies: readonly Body[],
  rim: number,
  paintOf: (body: Body) => string,
): void {
  let paint = '';
  for (const body of bodies) {
    const side = (body.kind.army.size ?? (isUnit(body) ? LEAST_DOT : 1)) + 2 * rim;
    const wanted = paintOf(body);
    if (wanted !== paint) pen.fillStyle = paint = wanted;
    pen.fillRect(body.x - side / 2, body.y - side / 2, side, side);
  }
}
