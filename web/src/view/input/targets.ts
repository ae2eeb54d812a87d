// Who and what is worth aiming at: enemy bodies within reach, with no wall or shut door between.

import type { BodyRow, Frame, KindInfo } from '@tinfront/sim-worker';
import { type TerrainInfo, terrainOf } from '@tinfront/sim-worker/terrain';
import type { DrawnBody, Point } from '../render/types';
import type { Target } from './assist';

/** Assist is felt this many tiles past a weapon's reach. */
const BEYOND_REACH = 1;

export type Surroundings = Pick<Frame, 'bodies' | 'fixtures'>;

type Spare = { -readonly [Key in keyof Target]: Target[Key] };

/** It reuses its list and the targets in it, so read them before the next `find`. */
export class TargetFinder {
  readonly #arena: TerrainInfo;
  readonly #kinds: readonly KindInfo[];
  readonly #spares: Spare[] = [];
  readonly #found: Target[] = [];

  constructor(arena: TerrainInfo, kinds: readonly KindInfo[]) {
    this.#arena = arena;
    this.#kinds = kinds;
  }

  /** A teammate's sight, or a match with no fog, shows enemies that `own` could not hit. */
  find(
    own: DrawnBody,
    drawn: readonly DrawnBody[],
    around: Surroundings,
    reach: number,
  ): readonly Target[] {
    const terrain = terrainOf(this.#arena, around.fixtures);
    let count = 0;
    const offer = (row: BodyRow, at: Point): void => {
      const size = this.#kinds[row.kind];
      if (!size || size.scenery || row.shielded || row.health <= 0) return;
      const x = at.x - own.x;
      const y = at.y - own.y;
      if (x * x + y * y > (reach + size.radius + BEYOND_REACH) ** 2) return;
      if (terrain.isWalledOff(own, at)) return;
      const target = this.#spares[count] ?? { x, y, vx: 0, vy: 0 };
      target.x = x;
      target.y = y;
      target.z = row.z - own.row.z;
      target.vx = row.vx;
      target.vy = row.vy;
      target.size = size;
      this.#found[count] = this.#spares[count++] = target;
    };
    // A soldier is aimed at where it is drawn, which a rollback can leave apart from its row.
    for (const body of drawn)
      if (body.colour !== own.colour && body.opacity > 0.5) offer(body.row, body);
    // An empty vehicle or a wreck is nobody's enemy.
    for (const row of around.bodies)
      if (row.seat === undefined && !row.friendly && row.vehicle === undefined) offer(row, row);
    this.#found.length = count;
    return this.#found;
  }
}
