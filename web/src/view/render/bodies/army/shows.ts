// Effects that are drawn afresh each frame for as long as they last: fireworks, hail, fumes, arcs.
// They are not particles, of which one storm would use up too many.

import type { EventRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import * as v from 'valibot';
import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import type { PaintSchema } from '../../looks/paints';
import { within } from '../../looks/shapes';
import { TAU } from '../../motion';
import { WHITE } from '../../palette';
import { scatter } from './lightning';
import { type Painter, type Show, STORMS } from './showPainters';

const MOST = 192;

export function stormSchema(paint: PaintSchema) {
  return v.strictObject({
    is: v.picklist(Object.keys(STORMS) as (keyof typeof STORMS)[]),
    count: v.optional(v.pipe(within(1, 12), v.integer()), 1),
    paints: v.pipe(v.array(paint), v.minLength(1), v.maxLength(8)),
  });
}

type Storm = v.InferOutput<ReturnType<typeof stormSchema>>;

interface Running extends Show {
  painter: Painter | undefined;
  /** In seconds. It is below 0 until its turn comes. */
  age: number;
}

export class Shows {
  private readonly pool: Running[] = Array.from({ length: MOST }, () => ({
    ...{ from: new Vector3(), at: new Vector3(), size: 1, paint: WHITE, seed: 0 },
    ...{ painter: undefined, age: 0 },
  }));
  /** The first so many of the pool are running. */
  private count = 0;

  /** Spreads some over a blast's circle, one after another. The same event gives the same show. */
  storm({ x, y, z, id, amount: radius }: EventRow, { is, count, paints }: Storm): void {
    const painter = STORMS[is];
    for (let nth = 0; nth < count; nth++) {
      const seed = (id % 997) + nth * 0.37;
      const paint = paints[(id + nth) % paints.length] ?? WHITE;
      const show = this.open(painter, paint, radius, seed);
      if (!show) return;
      const angle = scatter(id % 997) * TAU + (nth * TAU) / count;
      const out = count === 1 ? 0 : radius * (0.6 + scatter(seed) * 0.3);
      show.from.set(x, z, y);
      show.at.set(x + Math.cos(angle) * out, z, y + Math.sin(angle) * out);
      show.age = (-nth * painter.salvo) / count;
    }
  }

  /** Starts one that goes from one place to another, in three.js axes. */
  span(painter: Painter, paint: string, size: number, from: Vector3, to: Vector3): void {
    const show = this.open(painter, paint, size, to.x + to.z * 3);
    show?.from.copy(from);
    show?.at.copy(to);
  }

  clear(): void {
    this.count = 0;
  }

  draw(drawList: DrawList, moment: Moment): void {
    const { pool } = this;
    let kept = 0;
    for (let nth = 0; nth < this.count; nth++) {
      const show = pool[nth] as Running;
      const { painter, age } = show;
      if (!painter || age >= painter.lasts) continue;
      if (age >= 0) painter.draw(drawList, show, age / painter.lasts, moment);
      show.age += moment.elapsed;
      pool[nth] = pool[kept] as Running;
      pool[kept++] = show;
    }
    this.count = kept;
  }

  private open(painter: Painter, paint: string, size: number, seed: number): Running | undefined {
    const show = this.pool[this.count];
    if (!show) return undefined;
    this.count++;
    show.painter = painter;
    show.paint = paint;
    show.size = size;
    show.seed = seed;
    show.age = 0;
    return show;
  }
}
