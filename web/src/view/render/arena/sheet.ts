// Gathers flat shapes on the floor into one mesh. They are geometry, so they stay sharp up close.

import { BufferAttribute, BufferGeometry, ShapeUtils, type Vector2 } from 'three';
import { cellAt } from '../paint/atlas';
import { PATTERN_TILES } from '../paint/floors';
import { STAMP } from '../paint/stamps';
import { rgba } from '../palette';
import { around, encloses, inset, type Loop } from './outline';

export class Sheet {
  /** The height that levels are measured from. */
  floor = 0;
  private readonly positions: number[] = [];
  private readonly paints: number[] = [];
  private readonly uvs: number[] = [];
  private readonly indices: number[] = [];

  /** Fills loops, leaving their holes open, with a pattern that repeats across the arena. */
  fill(loops: readonly Loop[], paint: string, level: number, repeat = PATTERN_TILES): void {
    const outers = loops.filter((loop) => ShapeUtils.area(loop) > 0);
    outers.sort((a, b) => ShapeUtils.area(a) - ShapeUtils.area(b));
    const allHoles = loops.filter((loop) => !outers.includes(loop));
    const owners = allHoles.map((hole) => outers.find((outer) => encloses(outer, around(hole, 0))));
    for (const outer of outers) {
      const holes = allHoles.filter((_, index) => owners[index] === outer);
      const first = this.positions.length / 3;
      for (const corner of ShapeUtils.triangulateShape(outer, holes).flat()) {
        this.indices.push(first + corner);
      }
      for (const { x, y } of [outer, ...holes].flat()) {
        this.vertex(x, y, level, paint, x / repeat, -y / repeat);
      }
    }
  }

  /** Fills a loop with plain paint, on a sheet of stamps. */
  solid(loop: Loop, paint: string, level: number): void {
    const { u, v, size } = cellAt(STAMP.disc);
    const first = this.positions.length / 3;
    for (const corner of ShapeUtils.triangulateShape(loop, []).flat())
      this.indices.push(first + corner);
    for (const { x, y } of loop) this.vertex(x, y, level, paint, u + size / 2, v + size / 2);
  }

  /** A soft-edged line along a loop. */
  hem(loop: Loop, paint: string, level: number, width: number): void {
    const { u, v, size } = cellAt(STAMP.hem);
    const first = this.positions.length / 3;
    for (const side of [0, 1]) {
      for (const { x, y } of inset(loop, (side - 0.5) * width)) {
        this.vertex(x, y, level, paint, u + size / 2, v + side * size);
      }
    }
    for (let at = 0; at < loop.length; at++) {
      const [a, b] = [first + at, first + ((at + 1) % loop.length)];
      this.indices.push(a, b, b + loop.length, a, b + loop.length, a + loop.length);
    }
  }

  /** A stamp whose half-width points `along`, and whose half-height is `aspect` times that. */
  stamp(
    stamp: number,
    paint: string,
    level: number,
    at: Vector2,
    along: Vector2,
    aspect = 1,
  ): void {
    const { u, v, size } = cellAt(stamp);
    const first = this.positions.length / 3;
    for (let corner = 0; corner < 4; corner++) {
      const [right, up] = [corner & 1, corner >> 1];
      const [a, b] = [right * 2 - 1, (up * 2 - 1) * aspect];
      const [x, y] = [at.x + along.x * a + along.y * b, at.y + along.y * a - along.x * b];
      this.vertex(x, y, level, paint, u + right * size, v + up * size);
    }
    this.indices.push(first, first + 1, first + 3, first, first + 3, first + 2);
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3))
      .setAttribute('paint', new BufferAttribute(new Float32Array(this.paints), 4))
      .setAttribute('uv', new BufferAttribute(new Float32Array(this.uvs), 2))
      .setIndex(this.indices);
  }

  private vertex(x: number, y: number, level: number, paint: string, u: number, v: number): void {
    this.positions.push(x, this.floor + level, y);
    this.paints.push(...rgba(paint));
    this.uvs.push(u, v);
  }
}
