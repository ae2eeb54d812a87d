// Answers that the page needs at once, from the sim's own code in a small module on this thread.

import type { Terrain as Rules } from '../../../core-rs/wasm/pkg/terrain.js';
import type { ArenaInfo, FixtureRow, WeaponInfo } from './api.ts';

export type TerrainInfo = Pick<ArenaInfo, 'width' | 'props' | 'tiles' | 'relief'> &
  Partial<Pick<ArenaInfo, 'links'>>;
export type FixtureStates = Iterable<Pick<FixtureRow, 'tile' | 'clear'>>;

/** A pane's edges, as the module numbers them. */
const EDGES = [undefined, 'north', 'east', 'south', 'west'];

interface Point {
  readonly x: number;
  readonly y: number;
}

/** `z` is above the lowest floor. */
interface Place extends Point {
  readonly z: number;
}

/** A throw as it would leave the hand of someone who stands at a point. */
export interface Throw extends Point, Pick<WeaponInfo, 'loft' | 'fuse'> {
  /** How far above the floor it leaves from. */
  muzzle: number;
  yaw: number;
  pitch: number;
  /** Where a full throw first lands, with perks applied. */
  range: number;
  /** How far it is wound up, from 0 to 1. */
  wound: number;
}

export interface Circle extends Point {
  readonly radius: number;
}

/** What a frame's fog depends on. An eye's radius is its range. */
export interface Outlook {
  eyes: readonly Circle[];
  clouds: readonly Circle[];
  /** How far an eye sees into smoke. */
  intoSmoke: number;
  wallsHide: boolean;
}

let loaded: typeof Rules | undefined;
const terrains = new WeakMap<TerrainInfo, Terrain>();

/** A `SimClient` does this as it is made. */
export async function loadTerrain(): Promise<void> {
  try {
    loaded ??= (await import('../../../core-rs/wasm/pkg/terrain.js')).Terrain;
  } catch (cause) {
    throw new Error('The game engine did not load. Check the connection and reload.', { cause });
  }
}

/** An arena with its doors and breakable things as a frame has them. Ask again for each use. */
export function terrainOf(arena: TerrainInfo, fixtures: FixtureStates): Terrain {
  const terrain = terrains.get(arena) ?? new Terrain(arena);
  terrains.set(arena, terrain);
  terrain.follow(fixtures);
  return terrain;
}

function flat(circles: readonly Circle[]): Float64Array {
  return new Float64Array(circles.flatMap(({ x, y, radius }) => [x, y, radius]));
}

class Terrain {
  readonly #rules: Rules;
  #fixtures: FixtureStates | undefined;

  constructor({ width, props, tiles, links = [], relief }: TerrainInfo) {
    if (!loaded) throw new Error('The game engine has not loaded.');
    const rules = loaded.of(
      width,
      // Low cover that can be crushed needs a state, and a switch is low cover that has one.
      props.map(({ piece, crush }) => (crush && piece === 'low' ? 'switch' : piece)).join(' '),
      new Float64Array(props.map(({ height }) => height)),
      new Uint8Array(props.map(({ edge }) => EDGES.indexOf(edge))),
      new Uint8Array(tiles),
      new Uint16Array(links.flat()),
      relief?.step ?? 0,
      new Uint8Array(relief?.levels ?? []),
      new Float64Array(relief?.ramps.flat(2) ?? []),
    );
    if (!rules) throw new Error('This arena’s tiles do not fit its size and props.');
    this.#rules = rules;
  }

  follow(fixtures: FixtureStates): void {
    if (fixtures === this.#fixtures) return;
    this.#fixtures = fixtures;
    const tiles: number[] = [];
    for (const { tile, clear } of fixtures) if (clear) tiles.push(tile);
    this.#rules.clearOnly(new Uint16Array(tiles));
  }

  /** Whether a wall or a shut door stands between two places. One at either end does not count. */
  isWalledOff(from: Point, to: Point): boolean {
    return this.#rules.isWalledOff(from.x, from.y, to.x, to.y);
  }

  /** Whether a wall, a shut door, a roof or the floor stands between two places in the air. */
  hides(from: Place, to: Place): boolean {
    return this.#rules.hides(from.x, from.y, from.z, to.x, to.y, to.z);
  }

  /**
   * The x, y and z of a throw as it leaves and after each tick, if no body is in its way. For one
   * that comes down from the sky, only where it lands.
   */
  throwPath({ x, y, muzzle, yaw, pitch, range, wound, loft, fuse }: Throw): Float64Array {
    return this.#rules.throwPath(x, y, muzzle, yaw, pitch, range, wound, loft, fuse);
  }

  /** How far a level shot goes, up to `range`, before it strikes scenery. */
  shotLength({ x, y, z }: Place, yaw: number, range: number): number {
    return this.#rules.shotLength(x, y, z, yaw, range);
  }

  /** A frame's `fog`, for an engine that gives none. */
  fog({ eyes, clouds, intoSmoke, wallsHide }: Outlook): Uint8Array {
    return this.#rules.fog(flat(eyes), flat(clouds), intoSmoke, wallsHide);
  }
}

export type { Terrain };
