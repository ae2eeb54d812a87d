// The height of an arena's floor, with its plateaus and ramps.

import type { ArenaInfo } from '@tinfront/sim-worker';

export type Relief = NonNullable<ArenaInfo['relief']>;
export type Terrain = Pick<ArenaInfo, 'width' | 'height' | 'relief'>;

export class Floor {
  /** The height of its top level. */
  readonly highest: number;
  /** Three numbers a tile: the height of its north-west corner, and its rise to the east and south. */
  private readonly planes: Float32Array;
  private readonly width: number;
  private readonly height: number;

  constructor({ width, height, relief }: Terrain) {
    [this.width, this.height] = relief ? [width, height] : [0, 0];
    this.planes = new Float32Array(this.width * this.height * 3);
    this.highest = relief ? Math.max(...new Set(relief.levels)) * relief.step : 0;
    if (!relief) return;
    for (const [tile, level] of relief.levels.entries())
      this.planes[tile * 3] = level * relief.step;
    for (const [tile, [northWest, northEast, southWest]] of relief.ramps)
      this.planes.set([northWest, northEast - northWest, southWest - northWest], tile * 3);
  }

  /** Beyond the grid it is 0. */
  heightAt(x: number, y: number): number {
    const { planes } = this;
    const at = this.planeAt(x, y);
    if (at < 0) return 0;
    const east = (planes[at + 1] ?? 0) * (x - Math.floor(x));
    return (planes[at] ?? 0) + east + (planes[at + 2] ?? 0) * (y - Math.floor(y));
  }

  /** How far the slope at a place rises over a step to the east and south. */
  riseAlong(x: number, y: number, east: number, south: number): number {
    const at = this.planeAt(x, y);
    return at < 0 ? 0 : (this.planes[at + 1] ?? 0) * east + (this.planes[at + 2] ?? 0) * south;
  }

  private planeAt(x: number, y: number): number {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside ? (Math.floor(y) * this.width + Math.floor(x)) * 3 : -1;
  }
}

export const FLAT = new Floor({ width: 0, height: 0 });
