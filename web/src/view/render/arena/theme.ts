// What makes an arena a place: its floor, its trimmings, its props and its light.

import type { Brush } from '../paint/brush';
import type { Vec } from '../shapes/surface';
import type { Tiles } from './grid';
import type { TileTest } from './outline';
import type { Sheet } from './sheet';
import type { GiantKind, Model, Recipe } from './site';

type Paints = readonly [string, ...string[]];

/** A piece of fabric sewn onto the floor. */
export interface Fabric {
  paint: string;
  hem: string;
  stitch: string;
  /** Whether it is left unstitched, as soil or ice is. */
  raw?: boolean;
}

/** Something small and flat that lies about. */
export interface Litter {
  stamp: number;
  paints: Paints;
  radius: number;
  /** How many lie on an average tile. */
  density: number;
  upright?: boolean;
}

/** A low wall with a cap, and a post at each corner. */
export interface Edging {
  paint: string;
  cap: string;
  post: string;
}

export interface Theme {
  floor: () => Brush;
  /** What lies beyond the fence, if not the wooden table. */
  table?: () => Brush;
  /** What stands round the arena, if not rulers. */
  edging?: Edging;
  /** What is strewn beyond it, largest first, if not stationery. */
  giants?: readonly GiantKind[];
  /** Its one giant toy, modelled to stand on a square of `LANDMARK_SIDE`, and its base's paint. */
  landmark: Model;
  plinth: string;
  /** The props that look different here, by id. */
  skins?: Readonly<Record<string, Recipe>>;
  /** The paint of fences. */
  railings?: string;
  /** Whether paths carry railway track. */
  track?: boolean;
  /** What is painted on paths, such as a road's lines. The editor leaves it out. */
  roadway?: (sheet: Sheet, arena: Tiles, onPath: TileTest, level: number) => void;
  /** The paints of a striped kerb along paths. The editor leaves it out too. */
  kerb?: readonly string[];
  /** The paint of a pitch's lines, if not white. */
  chalk?: string;
  path: Fabric;
  patch: Fabric;
  /** The spills that look different here, such as jam for mud. */
  spills?: Readonly<Record<string, Fabric>>;
  litter: readonly Litter[];
  /** Foliage, from dark to light. */
  leaves: readonly [string, string, string];
  blossom: string;
  /** Light that comes from everywhere, and what the lamp adds. */
  ambient: Vec;
  lamp: Vec;
  /** What the light is multiplied by under the lamp, and far from it. */
  pool: Vec;
  dusk: Vec;
  /** What the unseen is multiplied by. A warm floor needs more red, or it would turn grey. */
  fog: Vec;
}

export const LANDMARK_SIDE = 6;

/** Plain light, for a theme to start from. */
export const DAYLIGHT = {
  ambient: [0.75, 0.72, 0.78],
  lamp: [0.4, 0.39, 0.27],
  pool: [1.02, 1.01, 0.97],
  dusk: [0.87, 0.84, 0.88],
  fog: [0.65, 0.61, 0.79],
} satisfies Partial<Theme>;

/** What an arena may ask for in place of its theme's light. */
export const LIGHTS = {
  day: DAYLIGHT,
  dusk: { ...DAYLIGHT, pool: [1.08, 0.84, 0.72], dusk: [0.8, 0.62, 0.78] },
  night: {
    ...DAYLIGHT,
    pool: [0.56, 0.63, 0.98],
    dusk: [0.48, 0.53, 0.9],
    fog: [0.68, 0.68, 0.78],
  },
} satisfies Record<string, Partial<Theme>>;
