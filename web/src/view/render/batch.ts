// Many copies of one shape in one draw call, listed afresh for every frame.

import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  type Mesh,
} from 'three';
import { type Layer, layered } from './layers';
import { rgba } from './palette';

export class Batch {
  readonly mesh: Mesh;
  private readonly geometry = new InstancedBufferGeometry();
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly numbers: Float32Array;
  /** The numbers written so far. It doubles as the range to upload. */
  private readonly used = { start: 0, count: 0 };
  private cursor = 0;

  /** Each copy has four numbers for each of `fields`, which name the shader's attributes. */
  constructor(
    layer: Layer,
    shape: BufferGeometry,
    material: Material,
    fields: readonly string[],
    capacity: number,
  ) {
    this.numbers = new Float32Array(capacity * fields.length * 4);
    this.buffer = new InstancedInterleavedBuffer(this.numbers, fields.length * 4);
    this.buffer.setUsage(DynamicDrawUsage);
    this.geometry.attributes = { ...shape.attributes };
    this.geometry.setIndex(shape.index);
    for (const [index, field] of fields.entries()) {
      this.geometry.setAttribute(field, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    }
    this.mesh = layered(layer, this.geometry, material);
    this.mesh.visible = false;
  }

  /** Writes the next field. Copies beyond the capacity are left out. */
  put(a: number, b: number, c: number, d: number): this {
    if (this.cursor < this.numbers.length) {
      this.numbers[this.cursor++] = a;
      this.numbers[this.cursor++] = b;
      this.numbers[this.cursor++] = c;
      this.numbers[this.cursor++] = d;
    }
    return this;
  }

  putPaint(paint: string, opacity: number): this {
    const colour = rgba(paint);
    return this.put(colour[0], colour[1], colour[2], opacity);
  }

  /** Writes sixteen numbers as four fields. */
  putMatrix(elements: readonly number[]): this {
    if (this.cursor < this.numbers.length) {
      this.numbers.set(elements, this.cursor);
      this.cursor += 16;
    }
    return this;
  }

  /** Hands what was written to the next draw, and starts an empty list. */
  flush(): void {
    this.geometry.instanceCount = this.cursor / this.buffer.stride;
    this.mesh.visible = this.cursor > 0;
    this.used.count = this.cursor;
    this.cursor = 0;
    if (!this.mesh.visible) return;
    this.buffer.updateRanges[0] = this.used;
    this.buffer.needsUpdate = true;
  }

  dispose(): void {
    this.geometry.dispose();
  }
}
