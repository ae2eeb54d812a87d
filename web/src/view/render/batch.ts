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

/** The copies that there is room for at first. It doubles whenever more are listed. */
const ROOM = 64;

export class Batch {
  readonly mesh: Mesh;
  private geometry: InstancedBufferGeometry;
  private buffer: InstancedInterleavedBuffer;
  private numbers: Float32Array;
  /** The numbers written so far. It doubles as the range to upload. */
  private readonly used = { start: 0, count: 0 };
  private cursor = 0;

  /** Each copy has four numbers for each of `fields`, which name the shader's attributes. */
  constructor(
    layer: Layer,
    private readonly shape: BufferGeometry,
    material: Material,
    private readonly fields: readonly string[],
  ) {
    this.numbers = new Float32Array(ROOM * fields.length * 4);
    [this.buffer, this.geometry] = this.build();
    this.mesh = layered(layer, this.geometry, material);
    this.mesh.visible = false;
  }

  /** Writes the next field. */
  put(a: number, b: number, c: number, d: number): this {
    if (this.cursor === this.numbers.length) this.grow();
    const { numbers, cursor } = this;
    numbers[cursor] = a;
    numbers[cursor + 1] = b;
    numbers[cursor + 2] = c;
    numbers[cursor + 3] = d;
    this.cursor = cursor + 4;
    return this;
  }

  putPaint(paint: string, opacity: number): this {
    const colour = rgba(paint);
    return this.put(colour[0], colour[1], colour[2], opacity);
  }

  /** Writes the first `count` of some numbers, which make whole copies. */
  putAll(numbers: Float32Array, count: number): void {
    while (this.cursor + count > this.numbers.length) this.grow();
    this.numbers.set(numbers.subarray(0, count), this.cursor);
    this.cursor += count;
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

  private build(): [InstancedInterleavedBuffer, InstancedBufferGeometry] {
    const buffer = new InstancedInterleavedBuffer(this.numbers, this.fields.length * 4);
    buffer.setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry();
    geometry.attributes = { ...this.shape.attributes };
    geometry.setIndex(this.shape.index);
    for (const [index, field] of this.fields.entries())
      geometry.setAttribute(field, new InterleavedBufferAttribute(buffer, 4, index * 4));
    return [buffer, geometry];
  }

  /** A buffer cannot change size on the graphics card, so it is replaced. */
  private grow(): void {
    const { geometry, numbers } = this;
    this.numbers = new Float32Array(numbers.length * 2);
    this.numbers.set(numbers);
    [this.buffer, this.geometry] = this.build();
    this.geometry.boundingSphere = geometry.boundingSphere;
    this.mesh.geometry = this.geometry;
    // Other batches may be drawing the same shape, which must not be freed with this.
    for (const name of Object.keys(this.shape.attributes)) geometry.deleteAttribute(name);
    geometry.setIndex(null).dispose();
  }
}
