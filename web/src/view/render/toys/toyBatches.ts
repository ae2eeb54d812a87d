// Draws tin toys in a fixed number of calls, however many kinds are in the picture. Each kind has a
// call of its own while there are enough. Beyond that, neighbours in the mesh share one, and every
// copy in it pays for the vertices of all, so the kinds that waste least are joined first.

import { Group, type Material } from 'three';
import { Batch } from '../batch';
import type { Layer } from '../layers';
import { BRASS, packed, WHITE } from '../palette';
import { Drives } from '../shapes/joint';
import { Mould } from '../shapes/mould';
import type { Pose } from './pose';
import { ToyShapes } from './toyShapes';

/** A kind of toy is the function that moulds it. */
export type Toy = (mould: Mould) => void;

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
  /** How far its paint has turned grey, from 0 to 1. */
  dull: number;
}

export function plainFinish(): Finish {
  return { paint: WHITE, trim: BRASS, opacity: 1, wash: WHITE, washed: 0, dull: 0 };
}

const FIELDS = ['row0', 'row1', 'row2', 'paints', 'state', 'action', 'running'];
const STRIDE = FIELDS.length * 4;
const STILL = new Drives();

/** A kind of toy: its triangles in the mesh, and its copies in this draw. */
interface Kind {
  readonly place: number;
  readonly firstIndex: number;
  readonly endIndex: number;
  numbers: Float32Array;
  used: number;
  /** While it leads a call: the last kind in the call, and the numbers of them all. */
  last: Kind | undefined;
  shared: number;
}

export class ToyBatches {
  readonly group = new Group();
  /** A height that is added to every pose. */
  base = 0;
  private readonly shapes = new ToyShapes();
  private readonly byToy = new Map<Toy, Kind>();
  private readonly kinds: Kind[] = [];
  private readonly batches: Batch[] = [];
  private readonly leaders: Kind[] = [];

  constructor(
    private readonly material: Material,
    readonly detail: number,
    public mostCalls: number,
    private readonly layer: Layer = 'toys',
  ) {}

  /** Moulds a toy before it is needed. Says whether there was anything to do. */
  warm(toy: Toy): boolean {
    if (this.byToy.has(toy)) return false;
    this.mould(toy);
    return true;
  }

  draw(toy: Toy, pose: Pose, finish: Finish, drives = STILL): void {
    const kind = this.byToy.get(toy) ?? this.mould(toy);
    const numbers = roomIn(kind);
    const { elements } = pose.matrix;
    let at = kind.used;
    for (let row = 0; row < 3; row++)
      for (let column = 0; column < 16; column += 4)
        numbers[at++] = elements[column + row] as number;
    numbers[kind.used + 7] = elements[13] + this.base;
    numbers[at++] = packed(finish.paint);
    numbers[at++] = packed(finish.trim);
    numbers[at++] = packed(finish.wash);
    numbers[at++] = finish.washed;
    numbers[at++] = finish.opacity;
    numbers[at++] = drives.apart;
    numbers[at++] = finish.dull;
    numbers[at++] = kind.place;
    numbers[at++] = drives.step;
    numbers[at++] = drives.flap;
    numbers[at++] = drives.tense;
    numbers[at++] = drives.strike;
    numbers[at++] = drives.key;
    numbers[at++] = drives.wheel;
    numbers[at++] = drives.limp;
    numbers[at++] = drives.aim;
    kind.used = at;
  }

  flush(): void {
    const { batches, kinds } = this;
    const leaders = this.shareCalls();
    for (let call = 0; call < Math.max(leaders.length, batches.length); call++) {
      const batch = batches[call] ?? this.addBatch();
      const leader = leaders[call];
      if (leader) {
        for (let place = leader.place; place <= (leader.last ?? leader).place; place++) {
          const kind = kinds[place];
          if (!kind?.used) continue;
          batch.putAll(kind.numbers, kind.used);
          kind.used = 0;
        }
        batch.mesh.geometry.setDrawRange(leader.firstIndex, spanOf(leader));
      }
      batch.flush();
    }
  }

  dispose(): void {
    for (const batch of this.batches.splice(0)) batch.dispose();
    this.group.clear();
  }

  /** Gives the first kind of each call. */
  private shareCalls(): readonly Kind[] {
    const { leaders } = this;
    leaders.length = 0;
    for (const kind of this.kinds) {
      kind.last = undefined;
      kind.shared = kind.used;
      if (kind.used > 0) leaders.push(kind);
    }
    while (leaders.length > this.mostCalls) joinCheapest(leaders);
    return leaders;
  }

  private addBatch(): Batch {
    const batch = new Batch(this.layer, this.shapes.geometry, this.material, FIELDS);
    this.batches.push(batch);
    this.group.add(batch.mesh);
    return batch;
  }

  private mould(toy: Toy): Kind {
    const { shapes, kinds } = this;
    const { geometry, endIndex: firstIndex } = shapes;
    const mould = new Mould(this.detail);
    toy(mould);
    shapes.add(mould, kinds.length);
    if (shapes.geometry !== geometry) this.dispose();
    const kind: Kind = {
      place: kinds.length,
      firstIndex,
      endIndex: shapes.endIndex,
      numbers: new Float32Array(STRIDE * 8),
      used: 0,
      last: undefined,
      shared: 0,
    };
    kinds.push(kind);
    this.byToy.set(toy, kind);
    return kind;
  }
}

function roomIn(kind: Kind): Float32Array {
  const { numbers } = kind;
  if (kind.used < numbers.length) return numbers;
  kind.numbers = new Float32Array(numbers.length * 2);
  kind.numbers.set(numbers);
  return kind.numbers;
}

/** The indices from the start of one kind to the end of the call that another leads. */
function spanOf(first: Kind, leader = first): number {
  return (leader.last ?? leader).endIndex - first.firstIndex;
}

function joinCheapest(leaders: Kind[]): void {
  let cheapest = 1;
  let least = Number.POSITIVE_INFINITY;
  for (let at = 1; at < leaders.length; at++) {
    const a = leaders[at - 1] as Kind;
    const b = leaders[at] as Kind;
    const waste =
      spanOf(a, b) * (a.shared + b.shared) - spanOf(a) * a.shared - spanOf(b) * b.shared;
    if (waste >= least) continue;
    least = waste;
    cheapest = at;
  }
  const leader = leaders[cheapest - 1] as Kind;
  const joined = leaders[cheapest] as Kind;
  leader.last = joined.last ?? joined;
  leader.shared += joined.shared;
  leaders.copyWithin(cheapest, cheapest + 1).pop();
}
