// The fog of war as a texture: the mask that comes with each frame, eased so that it drifts.
// Lamplight rides in its second channel, which spares every pixel another look-up.

import type { Frame } from '@tinfront/sim-worker';
import { CELLS_A_TILE, MARGIN, SHADE, unpackFog } from '@tinfront/sim-worker/fog-mask';
import { DataTexture, LinearFilter, RGFormat } from 'three';
import type { Fixture } from './fixtures/fixture';
import { Lamplight, UNLIT } from './lamplight';
import type { Lighting } from './lighting';
import { clamp01, easing } from './motion';
import type { Point, Size } from './types';

const LAG = 0.09;

export class Fog {
  /** What lightning adds to the light. */
  glare = 0;
  protected readonly width: number;
  protected readonly height: number;
  private readonly lamplight: Lamplight;
  private readonly mask: Uint8Array;
  private readonly shown: Uint8Array;
  private readonly texture: DataTexture;
  private packed: Uint8Array = new Uint8Array();
  /** Whether each channel has yet to arrive. One that has is left alone. */
  private readonly moving = { mask: false, lamplight: false };

  constructor(
    arena: Size,
    fixtures: readonly Fixture[] = [],
    private readonly cellsATile = CELLS_A_TILE,
  ) {
    this.width = (arena.width + 2 * MARGIN) * cellsATile;
    this.height = (arena.height + 2 * MARGIN) * cellsATile;
    this.mask = new Uint8Array(this.width * this.height);
    this.lamplight = new Lamplight(fixtures, this.width, this.height, cellsATile);
    this.shown = new Uint8Array(this.mask.length * 2).map((_, at) => (at % 2 ? UNLIT : SHADE.seen));
    this.texture = new DataTexture(this.shown, this.width, this.height, RGFormat);
    this.texture.minFilter = LinearFilter;
    this.texture.magFilter = LinearFilter;
    this.texture.needsUpdate = true;
  }

  /** Points the shared materials at this fog. */
  light(lighting: Lighting): void {
    const { width, height, cellsATile } = this;
    lighting.glare.value = this.glare;
    lighting.murk.value = 1;
    lighting.sight.value = this.texture;
    lighting.sightBox.value.set(-MARGIN, -MARGIN, width / cellsATile, height / cellsATile);
  }

  update({ fog }: Pick<Frame, 'fog'>, seconds: number): void {
    const { moving, shown } = this;
    if (fog !== this.packed && fog.length + this.packed.length > 0) {
      this.unpack(fog, this.mask);
      this.packed = fog;
      moving.mask = true;
    }
    if (this.lamplight.update()) moving.lamplight = true;
    if (!moving.mask && !moving.lamplight) return;
    const part = Math.ceil(easing(seconds, LAG) * 256);
    moving.mask &&= ease(shown, 0, this.mask, part);
    moving.lamplight &&= ease(shown, 1, this.lamplight.cells, part);
    this.texture.needsUpdate = true;
  }

  /** How deep the fog or the dark is at a place in the arena, from 0 to 1. */
  gloomAt(place: Point): number {
    const seen = clamp01((this.shadeAt(place) - SHADE.unseen) / (SHADE.seen - SHADE.unseen));
    return 1 - seen * Math.min(1, this.shadeAt(place, 1) / UNLIT);
  }

  dispose(): void {
    this.texture.dispose();
  }

  protected unpack(packed: Uint8Array, mask: Uint8Array): void {
    unpackFog(packed, mask);
  }

  /** The mask as it is shown at a place, or in the second channel the lamplight. */
  protected shadeAt({ x, y }: Point, channel = 0): number {
    const row = Math.floor((y + MARGIN) * this.cellsATile);
    const column = Math.floor((x + MARGIN) * this.cellsATile);
    return this.shown[2 * (row * this.width + column) + channel] ?? 0;
  }
}

/** Moves one channel of `shown` toward `goal`, by `part` in 256 of the gap, if there is any gap. */
function ease(shown: Uint8Array, channel: number, goal: Uint8Array, part: number): boolean {
  let differs = false;
  for (let cell = 0, at = channel; cell < goal.length; cell++, at += 2) {
    const gap = (goal[cell] ?? 0) - (shown[at] ?? 0);
    if (gap === 0) continue;
    // Rounding away from zero makes sure that it arrives.
    shown[at] = (shown[at] ?? 0) + ((gap * part + (gap > 0 ? 255 : 0)) >> 8);
    differs = true;
  }
  return differs;
}
