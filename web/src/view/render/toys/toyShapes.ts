// Every toy that has been moulded, one after another in a single mesh. Any run of neighbours is
// then a range of its triangles, and can be drawn in one call.

import {
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';
import { MOTIONS } from '../shapes/joint';
import type { Mould, Part } from '../shapes/mould';

/** The numbers in each of a vertex's attributes. `TIN` in `shaders.ts` says what they hold. */
const ATTRIBUTES = { position: 3, normal: 3, paint: 4, part: 2, hinge: 4, gears: 4, cogs: 4 };
const STRIDE = Object.values(ATTRIBUTES).reduce((sum, size) => sum + size);
/** Where a vertex says that it is of the outline. */
const INKED = 11;
/** The vertices that there is room for at first, and the indices allowed for each. */
const ROOM = { vertices: 1 << 14, indices: 5 };
/** Eyes and buttons would drown in an outline of their own. Coarser toys outline fewer parts. */
const SMALLEST_OUTLINED = 0.14;

export class ToyShapes {
  /** It is replaced when it runs out of room. */
  geometry = new BufferGeometry();
  /** Where the next toy's triangles will start. */
  endIndex = 0;
  private endVertex = 0;
  private vertices = new InterleavedBuffer(new Float32Array(), STRIDE);
  private indices = new BufferAttribute(new Uint32Array(), 1);

  /** Adds a mould's mesh, and an inside-out copy that the shader swells and inks. */
  add(mould: Mould, toy: number): void {
    this.reserve((mould.positions.length / 3) * 2, mould.indices.length * 2);
    const [firstVertex, firstIndex] = [this.endVertex, this.endIndex];
    for (const part of mould.parts) this.addPart(mould, part, toy, false);
    const smallest = SMALLEST_OUTLINED / Math.min(1, mould.detail) ** 1.5;
    for (const part of mould.parts) if (part.size >= smallest) this.addPart(mould, part, toy, true);
    this.vertices.addUpdateRange(firstVertex * STRIDE, (this.endVertex - firstVertex) * STRIDE);
    this.indices.addUpdateRange(firstIndex, this.endIndex - firstIndex);
    this.vertices.needsUpdate = this.indices.needsUpdate = true;
  }

  private addPart(mould: Mould, part: Part, toy: number, inked: boolean): void {
    const { positions, normals, paints, indices } = mould;
    const { pivot, motion, gearing, aims } = part.joint;
    const shared = [Number(inked), ...pivot, MOTIONS.indexOf(motion), ...gearing, Number(aims)];
    const moved = this.endVertex - part.firstVertex;
    const numbers = this.vertices.array;
    for (let vertex = part.firstVertex; vertex < part.endVertex; vertex++) {
      const at = this.endVertex++ * STRIDE;
      for (let axis = 0; axis < 3; axis++) {
        numbers[at + axis] = positions[vertex * 3 + axis] ?? 0;
        numbers[at + 3 + axis] = normals[vertex * 3 + axis] ?? 0;
      }
      for (let byte = 0; byte < 4; byte++) numbers[at + 6 + byte] = paints[vertex * 4 + byte] ?? 0;
      numbers[at + INKED - 1] = toy;
      numbers.set(shared, at + INKED);
    }
    const own = indices.slice(part.firstIndex, part.endIndex);
    for (const index of inked ? own.reverse() : own)
      this.indices.array[this.endIndex++] = index + moved;
  }

  private reserve(vertices: number, indices: number): void {
    const needed = Math.max(this.endVertex + vertices, (this.endIndex + indices) / ROOM.indices);
    if (needed <= this.vertices.count) return;
    const room = Math.max(ROOM.vertices, Math.ceil(needed * 2));
    const [numbers, index] = [
      new Float32Array(room * STRIDE),
      new Uint32Array(room * ROOM.indices),
    ];
    numbers.set(this.vertices.array);
    index.set(this.indices.array);
    this.vertices = new InterleavedBuffer(numbers, STRIDE);
    this.indices = new BufferAttribute(index, 1);
    this.geometry = new BufferGeometry().setIndex(this.indices);
    let offset = 0;
    for (const [name, size] of Object.entries(ATTRIBUTES)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.vertices, size, offset));
      offset += size;
    }
  }
}
