// Draws tin toys. Each kind is moulded the first time it is needed, and costs one draw call unless
// it shares a rack.

import { BufferAttribute, type BufferGeometry, Group, type Material } from 'three';
import { Batch } from '../batch';
import type { Layer } from '../layers';
import { BRASS, WHITE } from '../palette';
import { Mould } from '../shapes/mould';
import type { Pose } from './pose';

/** A kind of toy is the function that moulds it. */
export type Toy = (mould: Mould) => void;

/** Toys that share a draw call. Every copy pays for the vertices of all, so they should be small. */
export type Rack = readonly Toy[];

/** How one copy of a toy is painted. */
export interface Finish {
  /** What the toy's team-coloured parts take. */
  paint: string;
  /** What its braid and buttons take. */
  trim: string;
  opacity: number;
  /** A colour laid over the whole toy, and how thickly, from 0 to 1. */
  wash: string;
  washed: number;
}

export function plainFinish(): Finish {
  return { paint: WHITE, trim: BRASS, opacity: 1, wash: WHITE, washed: 0 };
}

const FIELDS = ['column0', 'column1', 'column2', 'column3', 'tint', 'blink', 'trim'];
/** The copies that a rack has room for, for each kind in it. */
const CAPACITY = 64;
/** Eyes and buttons would drown in an outline of their own. Coarser toys outline fewer parts. */
const SMALLEST_OUTLINED = 0.14;

interface Shelved {
  batch: Batch;
  /** Its place in its rack. */
  member: number;
}

export class ToyBatches {
  readonly group = new Group();
  private readonly byToy = new Map<Toy, Shelved>();
  private readonly batches: Batch[] = [];

  constructor(
    private readonly material: Material,
    readonly detail: number,
    private readonly racks: readonly Rack[],
    private readonly layer: Layer = 'toys',
  ) {}

  draw(toy: Toy, pose: Pose, finish: Finish): void {
    const { batch, member } = this.byToy.get(toy) ?? this.mould(toy);
    batch
      .putMatrix(pose.matrix.elements)
      .putPaint(finish.paint, finish.opacity)
      .putPaint(finish.wash, finish.washed)
      .putPaint(finish.trim, member);
  }

  /** Draws, flushes and disposes of a batch along with its own. */
  adopt(batch: Batch): void {
    this.batches.push(batch);
    this.group.add(batch.mesh);
  }

  flush(): void {
    for (const batch of this.batches) batch.flush();
  }

  dispose(): void {
    for (const batch of this.batches) batch.dispose();
  }

  private mould(toy: Toy): Shelved {
    const rack = this.racks.find((each) => each.includes(toy)) ?? [toy];
    const mould = new Mould(this.detail);
    const geometry = outlined(mould, mouldRack(mould, rack));
    const batch = new Batch(this.layer, geometry, this.material, FIELDS, CAPACITY * rack.length);
    for (const [member, each] of rack.entries()) this.byToy.set(each, { batch, member });
    this.adopt(batch);
    return { batch, member: rack.indexOf(toy) };
  }
}

/** Moulds toys into one mesh, in which each vertex knows its toy's place in the rack. */
export function mouldRack<Into extends Mould>(
  mould: Into,
  rack: readonly ((mould: Into) => void)[],
): BufferGeometry {
  const parts = rack.flatMap((build, member) => {
    const before = mould.positions.length;
    build(mould);
    const numbers = ((mould.positions.length - before) / 3) * 2;
    return Array.from({ length: numbers }, (_, index) => (index % 2 ? 0 : member));
  });
  return mould
    .geometry()
    .deleteAttribute('uv')
    .setAttribute('part', new BufferAttribute(new Float32Array(parts), 2));
}

/** The mould's mesh followed by an inside-out copy, which the shader swells and inks. */
export function outlined(mould: Mould, geometry: BufferGeometry): BufferGeometry {
  const count = mould.positions.length / 3;
  const inside = mould.parts
    .filter((part) => part.size >= SMALLEST_OUTLINED / Math.min(1, mould.detail) ** 1.5)
    .flatMap((part) => mould.indices.slice(part.firstIndex, part.endIndex).reverse())
    .map((index) => index + count);
  for (const [name, { array, itemSize }] of Object.entries(geometry.attributes)) {
    const twice = new Float32Array(array.length * 2);
    twice.set(array);
    twice.set(array, array.length);
    geometry.setAttribute(name, new BufferAttribute(twice, itemSize));
  }
  const part = geometry.getAttribute('part');
  for (let vertex = count; vertex < count * 2; vertex++) part.setY(vertex, 1);
  return geometry.setIndex(mould.indices.concat(inside));
}
