// What lies outside the arena: the fence along its edge, and giant things on the table.

import { Vector2 } from 'three';
import type { Chance } from '../chance';
import { LAMP } from '../lighting';
import { BRASS, CREAM, RED } from '../palette';
import { EASTWARD, type Mould } from '../shapes/mould';
import { die, dominoPile, matchbox, pencil, reel } from './cover';
import { propAt, type Rectangle, type Tiles } from './grid';
import { around, traceLoops } from './outline';
import { enlarged, type GiantKind, type Site } from './site';
import type { Edging } from './theme';
import { bookPile, mug, pencilPot } from './walls';

const FENCE = { height: 0.72, thickness: 0.3 };

/** One builder for each tile's length of fence. It stands just outside the playing floor. */
export function fenceLengths(arena: Tiles, edging?: Edging): ((mould: Mould) => void)[] {
  const loops = traceLoops(
    arena.width,
    arena.height,
    (x, y) => propAt(arena, x, y).piece !== 'void',
  );
  return loops.flatMap((loop) =>
    loop.map((from, index) => (mould: Mould): void => {
      const along = around(loop, index + 1)
        .clone()
        .sub(from);
      const before = from.clone().sub(around(loop, index - 1));
      const out = FENCE.thickness / 2;
      const [x, z] = [from.x + along.x / 2 + along.y * out, from.y + along.y / 2 - along.x * out];
      mould.within([x, 0, z], { turn: [0, -along.angle(), 0] }, () => length(mould, index, edging));
      if (!before.equals(along)) {
        post(
          mould,
          from.x + (along.y + before.y) * out,
          from.y - (along.x + before.x) * out,
          edging,
        );
      }
    }),
  );
}

function length(mould: Mould, index: number, edging?: Edging): void {
  const { height, thickness } = FENCE;
  mould.box(
    edging?.paint ?? '#f3d190',
    [0, height / 2 - 0.04, 0],
    [1.004, height + 0.08, thickness],
    {
      bevel: 0,
      front: edging ? 'grain' : `ruler ${(index + 1) % 10}`,
    },
  );
  if (!edging) return;
  mould.drum(edging.cap, [-0.502, height, 0], thickness * 0.62, 1.004, {
    turn: EASTWARD,
    scale: [0.5, 1, 1],
  });
}

function post(mould: Mould, x: number, z: number, edging?: Edging): void {
  const [side, height] = [FENCE.thickness + 0.1, FENCE.height + 0.12];
  mould.box(edging?.post ?? RED, [x, height / 2 - 0.04, z], [side, height, side]);
  mould.ball(edging?.cap ?? CREAM, [x, height, z], edging ? 0.2 : 0.12);
}

function giantPencil({ mould, chance, width, height }: Site): void {
  mould.within([0, height / 2, 0], {}, () =>
    pencil(mould, chance.pick(['#f9c332', RED, '#2e9c9a']), width, height / 2),
  );
}

function deskLamp({ mould }: Site): void {
  mould.lathe(RED, [0, 0, 0], [3, 0, 3, 0.5, 2.4, 0.9, 0.5, 1.2, 0, 1.2]);
  mould.rod(BRASS, [0, 1, 0], [0, 9, -2], 0.3);
  mould.ball(RED, [0, 9, -2], 0.7);
  mould.rod(BRASS, [0, 9, -2], [0, 15, 0], 0.3);
  mould.within([0, 13, 0.6], { turn: [-0.3, 0, 0] }, () => {
    mould.lathe(RED, [0, 0, 0], [3.4, 0, 2.6, 1.8, 1, 3.2, 0, 3.4]);
    mould.lathe('#fff0b8', [0, 0, 0], [0, -0.5, 1.2, 0, 3.4, 0]);
  });
}

export interface Giant extends Rectangle, GiantKind {
  turn: number;
}

const STATIONERY: readonly GiantKind[] = [
  { model: deskLamp, width: 6, depth: 6, height: 15 },
  { model: enlarged(mug, 3), width: 6, depth: 6, height: 6 },
  { model: enlarged(bookPile, 2.2), width: 9, depth: 7, height: 4 },
  { model: enlarged(pencilPot, 2), width: 4, depth: 4, height: 7 },
  { model: enlarged(bookPile, 2), width: 8, depth: 6, height: 2 },
  { model: enlarged(matchbox, 2), width: 6, depth: 3.6, height: 1.3 },
  { model: giantPencil, width: 8, depth: 1, height: 0.7 },
  { model: enlarged(dominoPile, 2), width: 4, depth: 2, height: 1.2 },
  { model: enlarged(reel, 2.4), width: 2.4, depth: 2.4, height: 2.2 },
  { model: enlarged(die, 2), width: 2, depth: 2, height: 1.7 },
];

/** Strews things over the table near the fence, wherever they hide none of the floor. */
export function giantsAround(arena: Tiles, chance: Chance, kinds = STATIONERY): Giant[] {
  const giants: Giant[] = [];
  const centre = (giant: Giant): Vector2 =>
    new Vector2(giant.x + giant.width / 2, giant.y + giant.depth / 2);
  const reach = (kind: GiantKind): number => Math.hypot(kind.width, kind.depth) / 2;
  // An arena for armies has three times as much fence to stand along.
  const rounds = (arena.width < 80 ? [0, 1, 4, 6] : [0, 1, 1, 1, 2, 2, 3, 4, 4, 4, 6, 6]).map(
    (first) => kinds.slice(first),
  );
  for (const kind of rounds.flat()) {
    for (let attempt = 0; attempt < 40; attempt++) {
      const at = new Vector2(
        chance.between(-8, arena.width + 8),
        chance.between(-8, arena.height + 7),
      );
      const crowded = giants.some(
        (other) => centre(other).distanceTo(at) < reach(other) + reach(kind),
      );
      if (crowded || !clearOfFloor(arena, at, reach(kind) + 0.8, kind.height * 0.9)) continue;
      // A giant's shadow on the floor would pass for fog.
      const shadow = new Vector2(LAMP.x, LAMP.z).multiplyScalar(-kind.height / LAMP.y).add(at);
      if (!clearOfFloor(arena, shadow, reach(kind), 0)) continue;
      giants.push({
        ...kind,
        x: at.x - kind.width / 2,
        y: at.y - kind.depth / 2,
        turn: chance.spread(0.6),
      });
      break;
    }
  }
  return giants;
}

/** Seen from the south, a tall thing covers the ground for `north` tiles behind it. */
function clearOfFloor(arena: Tiles, at: Vector2, radius: number, north: number): boolean {
  for (let y = at.y - radius - north; y <= at.y + radius; y += 0.9) {
    for (let x = at.x - radius; x <= at.x + radius; x += 0.9) {
      if (propAt(arena, x, y).piece !== 'void') return false;
    }
  }
  return true;
}
