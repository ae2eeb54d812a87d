// An arena's layer of levels and ramps, as glyphs. A picture of a draft cannot wait for the engine,
// so the slopes are worked out here too, and a test holds them to the engine's.

import type { ArenaInfo, Spot } from '@tinfront/sim-worker';

type Relief = NonNullable<ArenaInfo['relief']>;

/** Which way is up, for each glyph of a ramp. */
export const UPHILL: Record<string, Spot> = { '<': [-1, 0], '>': [1, 0], '^': [0, -1], v: [0, 1] };
export const LOWEST = '0';

/** A glyph for each tile, row by row. */
export interface Layer {
  levels: string;
  width: number;
}

/** A tile of ramp, in the straight run of like arrows that it belongs to. */
interface Slope {
  tile: number;
  uphill: Spot;
  /** The tiles in the run, and how many of them are below this one. */
  length: number;
  below: number;
  /** The level that it starts from, or would lie flat on. */
  foot: number;
  /** Whether the run leads from one level to the next. */
  joins: boolean;
}

function slopesOf({ levels, width }: Layer): Slope[] {
  return [...levels.matchAll(/\D/g)].map(({ 0: glyph, index: tile }) => {
    const uphill = UPHILL[glyph] ?? [1, 0];
    const along = (steps: number): string | undefined => {
      const x = (tile % width) + steps * uphill[0];
      return x >= 0 && x < width
        ? levels[tile + steps * (uphill[0] + uphill[1] * width)]
        : undefined;
    };
    let [below, above] = [0, 0];
    while (along(-below - 1) === glyph) below++;
    while (along(above + 1) === glyph) above++;
    const [foot, top] = [Number(along(-below - 1)), Number(along(above + 1))];
    const length = below + above + 1;
    return { tile, uphill, length, below, foot: foot || 0, joins: top === foot + 1 };
  });
}

/** The layer with each ramp that leads nowhere laid flat. An arena that is all low needs none. */
export function mended(layer: Layer): string | undefined {
  const glyphs = [...layer.levels];
  for (const { tile, foot, joins } of slopesOf(layer)) if (!joins) glyphs[tile] = String(foot);
  return glyphs.some((glyph) => glyph !== LOWEST) ? glyphs.join('') : undefined;
}

/** Runs that lie side by side count as one. */
export function countRamps({ levels, width }: Layer): number {
  const corners = [...levels.matchAll(/\D/g)].filter(
    ({ 0: glyph, index: tile }) =>
      levels[tile - width] !== glyph && (tile % width === 0 || levels[tile - 1] !== glyph),
  );
  return corners.length;
}

let latest: (Layer & { relief: Relief }) | undefined;

/** `step` is the height of a level. The same layer again gives the same object, so it is not redrawn. */
export function reliefOf({ levels, width }: Layer, step: number): Relief {
  if (latest?.levels !== levels || latest.width !== width || latest.relief.step !== step) {
    latest = { levels, width, relief: measure({ levels, width }, step) };
  }
  return latest.relief;
}

function measure(layer: Layer, step: number): Relief {
  const levels = Array.from(layer.levels, Number);
  const ramps: Relief['ramps'] = [];
  for (const { tile, uphill, length, below, foot, joins } of slopesOf(layer)) {
    levels[tile] = foot;
    const corner = (east: number, south: number): number =>
      step * (foot + (below + Number(east * uphill[0] + south * uphill[1] > 0)) / length);
    if (joins) ramps.push([tile, [corner(-1, -1), corner(1, -1), corner(-1, 1), corner(1, 1)]]);
  }
  return { step, levels, ramps };
}
