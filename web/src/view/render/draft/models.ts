// The props of an arena that is being drawn. An edit moulds again only the models that it touches.

import { Vector2 } from 'three';
import { FLAT, type Floor } from '../arena/floor';
import { plotsOf, type Tiles } from '../arena/grid';
import { LEVEL } from '../arena/ground';
import { inset } from '../arena/outline';
import { type Placement, placementsOf } from '../arena/props';
import { Sheet } from '../arena/sheet';
import type { Theme } from '../arena/theme';
import { Chance } from '../chance';
import { LAMP } from '../lighting';
import { TAU } from '../motion';
import { Mould } from '../shapes/mould';
import type { Patchwork } from './patchwork';

/** A mass of one prop is cut into models this many tiles at a time, which bounds the work. */
const REACH = 16;
const SHADE = '#2a20681f';
const DIRECTIONS = Array.from({ length: 12 }, (_, at) =>
  new Vector2(1, 0).rotateAround(new Vector2(), (at * TAU) / 12 + 0.26),
);

interface Standing extends Placement {
  prop: number;
  height: number;
  /** The height of the floor that it stands on. */
  floor: number;
}

/** A model that keeps these need not be moulded again. */
const ALIKE = ['prop', 'width', 'depth', 'floor'] as const;

export class Models {
  /** Each model by the tile of its corner, which is also its key in the patchworks. */
  readonly #standing = new Map<number, Standing>();
  /** The model that covers each tile. */
  readonly #owners = new Map<number, number>();
  readonly #waiting = new Set<number>();

  constructor(
    private readonly theme: Theme,
    private readonly detail: number,
    private readonly scenery: Patchwork,
    private readonly shadows: Patchwork,
  ) {}

  /** Plans the models on and beside the changed tiles afresh, since like props join up. */
  change(arena: Tiles, changed: readonly number[], floor = FLAT): void {
    const { width, tiles } = arena;
    const loose = new Set(changed);
    const lifted = new Set<number>();
    for (const tile of changed) {
      for (const near of [tile, tile - 1, tile + 1, tile - width, tile + width]) {
        const owner = this.#owners.get(near);
        if (owner !== undefined && tiles[near] === tiles[tile]) lifted.add(owner);
      }
    }
    for (const owner of lifted) {
      for (const tile of tilesOf(this.#standing.get(owner), width)) {
        this.#owners.delete(tile);
        loose.add(tile);
      }
    }
    for (const model of this.#plan(arena, loose, floor)) {
      const key = model.y * width + model.x;
      const old = this.#standing.get(key);
      for (const tile of tilesOf(model, width)) this.#owners.set(tile, key);
      lifted.delete(key);
      if (old && ALIKE.every((field) => old[field] === model[field])) continue;
      this.#standing.set(key, model);
      this.#waiting.add(key);
    }
    for (const key of lifted) {
      this.#standing.delete(key);
      this.#waiting.delete(key);
      this.scenery.delete(key);
      this.shadows.delete(key);
    }
  }

  /** Moulds one model that is waiting, and says whether there was one. */
  buildNext(): boolean {
    const [key = -1] = this.#waiting;
    const standing = this.#standing.get(key);
    if (!standing) return false;
    this.#waiting.delete(key);
    const { model, x, y, width, depth, height, floor } = standing;
    const mould = new Mould(this.detail);
    const site = { mould, chance: new Chance(key), theme: this.theme, width, depth };
    mould.within([x + width / 2, -0.04, y + depth / 2], {}, () =>
      model({ ...site, height: height + 0.04 }),
    );
    this.scenery.set(key, mould.geometry().setIndex(mould.indices).translate(0, floor, 0));
    this.shadows.set(key, shadowOf(height > 0 ? mould.positions : [], floor).geometry());
    return true;
  }

  /** Takes the loose tiles a mass at a time. */
  #plan({ width, props, tiles }: Tiles, loose: Set<number>, ground: Floor): Standing[] {
    const models: Standing[] = [];
    for (const seed of [...loose].sort((a, b) => a - b)) {
      const prop = tiles[seed] ?? -1;
      const info = props[prop];
      if (!info || info.piece === 'floor' || info.piece === 'void' || !loose.delete(seed)) continue;
      const mass = [{ x: seed % width, y: Math.floor(seed / width) }];
      const floor = ground.heightAt((seed % width) + 0.5, Math.floor(seed / width) + 0.5);
      const gather = (x: number, y: number): void => {
        const tile = y * width + x;
        const isNear = Math.abs(x - (seed % width)) < REACH && tile - seed < REACH * width;
        const joins = isNear && x >= 0 && x < width && tiles[tile] === prop;
        if (joins && ground.heightAt(x + 0.5, y + 0.5) === floor && loose.delete(tile))
          mass.push({ x, y });
      };
      for (const { x, y } of mass) {
        for (const step of [-1, 1]) {
          gather(x + step, y);
          gather(x, y + step);
        }
      }
      const [xs, ys] = [mass.map(({ x }) => x), mass.map(({ y }) => y)];
      const [left, top] = [Math.min(...xs), Math.min(...ys)];
      const size = { width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
      const alone = Array<number>(size.width * size.height).fill(-1);
      for (const { x, y } of mass) alone[(y - top) * size.width + x - left] = 0;
      for (const plot of plotsOf({ ...size, props: [info], tiles: alone })) {
        const placed = placementsOf({ ...plot, x: plot.x + left, y: plot.y + top }, this.theme);
        models.push(...placed.map((each) => ({ ...each, prop, floor, height: info.height })));
      }
    }
    return models;
  }
}

function tilesOf(model: Placement | undefined, across: number): number[] {
  const { x = 0, y = 0, width = 0, depth = 0 } = model ?? {};
  return Array.from(
    { length: width * depth },
    (_, at) => (y + Math.floor(at / width)) * across + x + (at % width),
  );
}

/** A match bakes its shadows into one texture. Here each model has its own, which goes with it. */
function shadowOf(positions: readonly number[], floor: number): Sheet {
  const sheet = Object.assign(new Sheet(), { floor });
  if (positions.length === 0) return sheet;
  const outline = DIRECTIONS.map((way) => {
    const furthest = new Vector2();
    let best = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < positions.length; at += 3) {
      const fall = (positions[at + 1] ?? 0) / LAMP.y;
      const x = (positions[at] ?? 0) - LAMP.x * fall;
      const y = (positions[at + 2] ?? 0) - LAMP.z * fall;
      if (x * way.x + y * way.y <= best) continue;
      best = x * way.x + y * way.y;
      furthest.set(x, y);
    }
    return furthest;
  }).filter((point, at, all) => all.findIndex((other) => other.equals(point)) === at);
  for (const spread of [0, -0.1]) {
    sheet.solid(inset(outline, spread), SHADE, LEVEL.spill + LEVEL.trimming);
  }
  return sheet;
}
