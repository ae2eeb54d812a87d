// The fog of war as a texture: what `Sight` finds, blurred and eased so that it drifts.
// Lamplight rides in its second channel, which spares every pixel another look-up.

import type { Frame } from '@tinfront/sim-worker';
import { DataTexture, LinearFilter, RGFormat } from 'three';
import type { Tiles } from './arena/grid';
import type { Fixture } from './fixtures/fixture';
import { Lamplight, UNLIT } from './lamplight';
import type { Lighting } from './lighting';
import { easing } from './motion';
import { CELLS_A_TILE, SIGHT_MARGIN, Sight } from './sight';
import type { DrawnBody, Point } from './types';

const LAG = 0.09;
/** Seconds between looks. The easing hides the steps. */
const LOOK_EVERY = 1 / 32;
/** After this long with nothing hidden, the texture has settled and is left alone. */
const SETTLES_IN = 1;

export class Fog {
  /** What lightning adds to the light. */
  glare = 0;
  private readonly sight: Sight;
  private readonly lamplight: Lamplight;
  private readonly doors: Fixture[];
  private readonly spare: Uint8Array;
  private readonly shown: Uint8Array;
  private readonly texture: DataTexture;
  private sinceLook = LOOK_EVERY;
  private sinceLamps = SETTLES_IN;
  private clearFor = SETTLES_IN;

  constructor(arena: Tiles, fixtures: readonly Fixture[] = []) {
    this.sight = new Sight(arena);
    this.spare = this.sight.seen.slice();
    this.lamplight = new Lamplight(fixtures, this.sight.width, this.sight.height);
    this.doors = fixtures.filter(({ prop }) => prop.piece === 'door');
    this.shown = new Uint8Array(this.spare.length * 2).map((_, at) => (at % 2 ? UNLIT : 255));
    this.texture = new DataTexture(this.shown, this.sight.width, this.sight.height, RGFormat);
    this.texture.minFilter = LinearFilter;
    this.texture.magFilter = LinearFilter;
    this.texture.needsUpdate = true;
  }

  /** Points the shared materials at this fog. */
  light(lighting: Lighting): void {
    const { width, height } = this.sight;
    lighting.glare.value = this.glare;
    lighting.sight.value = this.texture;
    lighting.sightBox.value.set(
      -SIGHT_MARGIN,
      -SIGHT_MARGIN,
      width / CELLS_A_TILE,
      height / CELLS_A_TILE,
    );
  }

  update(frame: Frame, bodies: readonly DrawnBody[], seconds: number): void {
    this.clearFor = frame.status.sight === undefined ? this.clearFor + seconds : 0;
    const changed = this.lamplight.update();
    if (changed) this.clearFor = 0;
    if (this.clearFor - seconds >= SETTLES_IN) return;
    this.sinceLook += seconds;
    if (this.sinceLook >= LOOK_EVERY) this.look(frame, bodies);
    const part = Math.ceil(easing(seconds, LAG) * 256);
    ease(this.shown, 0, this.sight.seen, part);
    this.sinceLamps = changed ? 0 : this.sinceLamps + seconds;
    if (this.sinceLamps - seconds < SETTLES_IN) ease(this.shown, 1, this.lamplight.cells, part);
    this.texture.needsUpdate = true;
  }

  /** How deep the fog or the dark is at a place in the arena, from 0 to 1. */
  gloomAt({ x, y }: Point): number {
    const at = 2 * this.sight.cellAt(x, y);
    return 1 - ((this.shown[at] ?? 0) / 255) * Math.min(1, (this.shown[at + 1] ?? 0) / UNLIT);
  }

  dispose(): void {
    this.texture.dispose();
  }

  private look({ status, projectiles }: Frame, bodies: readonly DrawnBody[]): void {
    const { sight, spare } = this;
    this.sinceLook = 0;
    if (status.sight === undefined) {
      sight.seen.fill(255);
      return;
    }
    sight.clear();
    for (const door of this.doors) if (door.row.clear) sight.open(door);
    for (const row of projectiles) if (row.kind === 'smoke') sight.obscure(row);
    for (const body of bodies)
      if (body.row.lendsSight) sight.look(body, body.row.sight, status.wallsHide);
    blur(sight.seen, spare, 1);
    blur(spare, sight.seen, sight.width);
  }
}

/** Moves one channel of `shown` toward `goal`, by `part` in 256 of the gap. */
function ease(shown: Uint8Array, channel: number, goal: Uint8Array, part: number): void {
  for (let cell = 0, at = channel; cell < goal.length; cell++, at += 2) {
    const gap = (goal[cell] ?? 0) - (shown[at] ?? 0);
    // Rounding away from zero makes sure that it arrives.
    shown[at] = (shown[at] ?? 0) + ((gap * part + (gap > 0 ? 255 : 0)) >> 8);
  }
}

/** Averages each cell with its neighbours `stride` and twice that away. */
function blur(from: Uint8Array, to: Uint8Array, stride: number): void {
  for (let cell = 2 * stride; cell < from.length - 2 * stride; cell++) {
    const near = (from[cell - stride] ?? 0) + (from[cell] ?? 0) + (from[cell + stride] ?? 0);
    const far = (from[cell - 2 * stride] ?? 0) + (from[cell + 2 * stride] ?? 0);
    to[cell] = (near * 2 + far) >> 3;
  }
}
