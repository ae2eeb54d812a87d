// One mesh made of patches that come and go. A change uploads only its own patch.

import { BufferAttribute, BufferGeometry, type Material, type Mesh, Sphere } from 'three';
import { type Layer, layered } from '../layers';

interface Slot {
  vertex: number;
  vertices: number;
  index: number;
  indices: number;
}

const LEAST_ROOM = 1 << 14;
/** The room that is made, as a multiple of what is needed. */
const SLACK = 1.6;

export class Patchwork {
  readonly mesh: Mesh;
  readonly #slots = new Map<number, Slot>();
  /** Slots given up, by their size. A model that is drawn again elsewhere fits one exactly. */
  readonly #spare = new Map<string, Slot[]>();
  #end = { vertex: 0, index: 0 };

  /** `fields` gives the width of each attribute. One that a patch lacks is filled with ones. */
  constructor(
    layer: Layer,
    material: Material,
    private readonly fields: Readonly<Record<string, number>>,
  ) {
    this.mesh = layered(layer, this.#allocate(LEAST_ROOM, LEAST_ROOM), material);
  }

  set(key: number, patch: BufferGeometry): void {
    this.delete(key);
    const [vertices, indices] = [patch.getAttribute('position').count, patch.index?.array];
    if (!indices?.length) return;
    const slot = this.#spare.get(`${vertices} ${indices.length}`)?.pop();
    const place = slot ?? this.#append(vertices, indices.length);
    for (const [name, width] of Object.entries(this.fields)) {
      const field = this.#field(name);
      if (patch.hasAttribute(name))
        field.array.set(patch.getAttribute(name).array, place.vertex * width);
      else field.array.fill(1, place.vertex * width, (place.vertex + vertices) * width);
      upload(field, place.vertex * width, vertices * width);
    }
    shift(indices, this.#index.array, place.index, place.vertex);
    upload(this.#index, place.index, indices.length);
    this.#slots.set(key, place);
  }

  delete(key: number): void {
    const slot = this.#slots.get(key);
    if (!slot) return;
    this.#slots.delete(key);
    // Triangles with no area are not drawn.
    this.#index.array.fill(0, slot.index, slot.index + slot.indices);
    upload(this.#index, slot.index, slot.indices);
    const size = `${slot.vertices} ${slot.indices}`;
    if (!this.#spare.get(size)?.push(slot)) this.#spare.set(size, [slot]);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }

  get #index(): BufferAttribute {
    return this.mesh.geometry.index as BufferAttribute;
  }

  #field(name: string): BufferAttribute {
    return this.mesh.geometry.getAttribute(name) as BufferAttribute;
  }

  #append(vertices: number, indices: number): Slot {
    const fits =
      this.#end.vertex + vertices <= this.#field('position').count &&
      this.#end.index + indices <= this.#index.count;
    if (!fits) this.#repack(vertices, indices);
    const { vertex, index } = this.#end;
    this.#end = { vertex: vertex + vertices, index: index + indices };
    this.mesh.geometry.setDrawRange(0, this.#end.index);
    return { vertex, vertices, index, indices };
  }

  /** Moves the patches into new buffers with no gaps, and with room for so many more. */
  #repack(vertices: number, indices: number): void {
    const slots = [...this.#slots.values()];
    const room = (more: number, size: (slot: Slot) => number): number =>
      Math.ceil(SLACK * slots.reduce((sum, slot) => sum + size(slot), more)) + LEAST_ROOM;
    const old = this.mesh.geometry;
    const oldIndex = this.#index.array;
    this.mesh.geometry = this.#allocate(
      room(vertices, (slot) => slot.vertices),
      room(indices, (slot) => slot.indices),
    );
    const end = { vertex: 0, index: 0 };
    for (const slot of slots) {
      for (const [name, width] of Object.entries(this.fields)) {
        const [from, to] = [slot.vertex * width, (slot.vertex + slot.vertices) * width];
        this.#field(name).array.set(
          old.getAttribute(name).array.subarray(from, to),
          end.vertex * width,
        );
      }
      const own = oldIndex.subarray(slot.index, slot.index + slot.indices);
      shift(own, this.#index.array, end.index, end.vertex - slot.vertex);
      Object.assign(slot, end);
      end.vertex += slot.vertices;
      end.index += slot.indices;
    }
    this.#end = end;
    this.#spare.clear();
    old.dispose();
  }

  #allocate(vertices: number, indices: number): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(attribute(new Uint32Array(indices), 1));
    for (const [name, width] of Object.entries(this.fields)) {
      geometry.setAttribute(name, attribute(new Float32Array(vertices * width), width));
    }
    geometry.boundingSphere = new Sphere();
    geometry.setDrawRange(0, 0);
    return geometry;
  }
}

type Numbers = BufferAttribute['array'];

/** A first upload takes the whole array, and three.js would send its ranges again with the next. */
function attribute(array: Numbers, width: number): BufferAttribute {
  const made = new BufferAttribute(array, width);
  return made.onUpload(() => made.clearUpdateRanges());
}

function upload(field: BufferAttribute, start: number, count: number): void {
  field.addUpdateRange(start, count);
  field.needsUpdate = true;
}

/** Copies indices to `start`, each greater `by` so much. */
function shift(from: Numbers, to: Numbers, start: number, by: number): void {
  for (let at = 0; at < from.length; at++) to[start + at] = (from[at] ?? 0) + by;
}
