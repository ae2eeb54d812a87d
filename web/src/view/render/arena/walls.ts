// The props that a soldier cannot see over.

import { type Chance, cycle } from '../chance';
import { IVORY, type Print } from '../paint/prints';
import { BRASS, CREAM, INK, PROP_PAINTS, TIMBER, WHITE, WOOD } from '../palette';
import { type Mould, SOUTHWARD } from '../shapes/mould';
import type { Vec } from '../shapes/surface';
import { pencil } from './cover';
import { middles, type Site } from './site';

export const LONGEST_WORD = 8;
const WORDS: readonly (readonly [string, ...string[]])[] = [
  [''],
  ['GO', 'UP', 'HI', 'OK'],
  ['TIN', 'TOY', 'POP', 'ZAP', 'WIN', 'ABC', 'FUN'],
  ['BANG', 'DRUM', 'FORT', 'PLAY', 'JUMP', 'HERO', 'DUCK'],
  ['MARCH', 'BRAVE', 'BUGLE', 'MEDAL', 'GUARD'],
  ['CHARGE', 'PARADE', 'SALUTE', 'CASTLE'],
  ['SOLDIER', 'TRUMPET', 'CAPTAIN', 'VICTORY'],
  ['TINFRONT', 'PLAYTIME', 'SERGEANT'],
];

/** A row of letter blocks that spells a word, from the west or from the north. */
export function blocks({ mould, chance, width, depth, height }: Site): void {
  const word = chance.pick(WORDS[width * depth - 1] ?? ['']);
  const places = middles(width, width).flatMap((x) =>
    middles(depth, depth).map((z) => [x, z] as const),
  );
  for (const [index, [x, z]] of places.entries()) {
    const picture: Print = `picture ${chance.pick([0, 1, 2])}`;
    const print: Print = word[index] ? `letter ${word[index]}` : picture;
    mould.box('#f6d9a4', [x, height / 2, z], [0.97, height, 0.97], {
      turn: [0, chance.spread(0.05), 0],
      bevel: 0.06,
      top: print,
      // Down a column, the last block's face would read as one letter too many.
      front: depth > 1 ? picture : print,
      end: print,
    });
  }
}

const BINDINGS = [
  ['#27788a', 'tealCover'],
  ['#a53f52', 'wineCover'],
  ['#65549f', 'plumCover'],
  ['#35689f', 'pineCover'],
] as const;

/** A book lying on the origin with its spine to the west. */
function book(mould: Mould, paint: string, [width, height, depth]: Vec, title?: Print): void {
  const board = height * 0.14;
  const spine = Math.min(0.5, 0.3 / height);
  mould.box(CREAM, [0, height / 2, 0], [width - 0.2, height - board, depth - 0.16], {
    bevel: 0,
    front: 'pages',
    end: 'pages',
  });
  mould.box(paint, [0.05, board / 2, 0], [width - 0.1, board, depth]);
  mould.box(paint, [0.05, height - board / 2, 0], [width - 0.1, board, depth], {
    top: title ?? 'plain',
  });
  const placing = { turn: SOUTHWARD, scale: [spine, 1, 1] } as const;
  mould.drum(paint, [0.12 - width / 2, height / 2, -depth / 2], height / 2, depth, placing);
  for (const along of [-0.36, 0.32]) {
    mould.drum(
      BRASS,
      [0.11 - width / 2, height / 2, depth * along],
      height * 0.51,
      depth * 0.04,
      placing,
    );
  }
}

export function bookPile({ mould, chance, width, depth, height }: Site): void {
  const count = Math.max(2, Math.round(height / Math.max(0.45, Math.min(width, depth) * 0.19)));
  const first = Math.floor(chance.next() * BINDINGS.length);
  for (let level = 0; level < count; level++) {
    const [paint, title] = cycle(BINDINGS, first + level);
    const shrink = 0.06 + (level / count) * 0.4;
    const askew =
      ((level % 2 ? 0.3 : -0.12) * chance.between(0.5, 1)) / Math.sqrt(Math.max(width, depth) * 3);
    mould.within([0, (level * height) / count, 0], { turn: [0, askew, 0] }, () =>
      book(
        mould,
        level ? paint : '#dc9c3c',
        [width - shrink, height / count, depth - shrink],
        title,
      ),
    );
  }
}

/** Books on edge, spines up, for a strip too narrow to lay one flat. */
export function bookRow({ mould, chance, width, depth, height }: Site): void {
  for (const [index, x] of middles(width, width * 3).entries()) {
    const tall = height * chance.between(0.92, 1.04);
    mould.within([x - 0.16, tall / 2, 0], { turn: [0, 0, -Math.PI / 2] }, () =>
      book(mould, cycle(PROP_PAINTS, index), [tall, 0.32, depth * chance.between(0.88, 0.98)]),
    );
  }
}

export function hut({ mould, chance, width, depth, height }: Site): void {
  const eaves = height * 0.6;
  const [inX, inZ] = [width - 0.12, depth - 0.12];
  const panels = (length: number): number => Math.max(1, Math.round(length / 1.45));
  for (const [column, x] of middles(inX, panels(inX)).entries()) {
    for (const z of middles(inZ, panels(inZ))) {
      mould.box(TIMBER, [x, eaves / 2, z], [inX / panels(inX), eaves, inZ / panels(inZ)], {
        bevel: 0,
        front: column === 0 ? 'hutDoor' : 'hutWindow',
        end: 'hutWindow',
      });
    }
  }
  const rise = height - eaves;
  // A three-sided drum on its side makes both gables.
  mould.drum('#fff1d4', [inX / 2, eaves + rise / 3, 0], 1, inX, {
    facets: 3,
    turn: [-Math.PI / 2, Math.PI / 2, 0],
    scale: [inZ / Math.sqrt(3), 1, rise / 1.5],
  });
  roof(mould, chance, [width + 0.16, rise, inZ], height);
  if (depth < 2) return;
  const [x, z] = [width * 0.27, -depth * 0.14];
  mould.box('#e0bf92', [x, height - 0.05, z], [0.42, 0.8, 0.42], {
    front: 'thread',
    end: 'thread',
  });
  mould.box(INK, [x, height + 0.35, z], [0.26, 0.02, 0.26], { bevel: 0 });
  for (let puff = 0; puff < 3; puff++) {
    mould.ball(
      WHITE,
      [x + puff * 0.17, height + 0.5 + puff * 0.25, z - puff * 0.06],
      0.13 + puff * 0.05,
    );
  }
}

function roof(mould: Mould, chance: Chance, [length, rise, span]: Vec, ridge: number): void {
  const paint = chance.pick(['#f06e50', '#f06e50', '#46b0b0', '#9684d4']);
  const slope = Math.hypot(rise, span / 2) + 0.16;
  const sheets = Math.max(1, Math.round(length / 2));
  for (const facing of [0, Math.PI]) {
    mould.within([0, ridge + 0.03, 0], { turn: [Math.atan2(rise, span / 2), facing, 0] }, () => {
      for (const x of middles(length, sheets)) {
        mould.box(paint, [x, 0, slope / 2], [length / sheets, 0.06, slope], {
          bevel: 0,
          top: 'shingles',
        });
      }
    });
  }
  mould.box(CREAM, [0, ridge + 0.06, 0], [length + 0.06, 0.1, 0.2]);
}

/** Two dominoes on end, one behind the other, to fill a tile. */
export function standingDominoes({ mould, chance, height }: Site): void {
  for (const z of [-0.26, 0.26]) {
    const back = chance.pick(PROP_PAINTS);
    mould.within([0, height / 2, z], { turn: [0, chance.spread(0.13), Math.PI / 2] }, () => {
      mould.box(back, [0, 0, -0.14], [height, 0.9, 0.08]);
      mould.box(IVORY, [0, 0, 0.04], [height, 0.9, 0.28], {
        front: `domino ${chance.pick([0, 1, 2, 3] as const)}`,
      });
    });
  }
}

const GLAZES = ['stripes', 'spots'] as const;

function cup(mould: Mould, radius: number, height: number, print: Print, inside: string): void {
  const lip = radius * 0.11;
  mould.lathe(
    WHITE,
    [0, 0, 0],
    [radius * 0.84, 0, radius * 0.97, height * 0.1, radius, height - lip],
    { print },
  );
  mould.hoop(CREAM, [0, height - lip, 0], radius - lip * 0.8, lip);
  mould.lathe('#e8d8bc', [0, 0, 0], [radius - lip, height - lip, radius - lip * 1.5, height * 0.8]);
  mould.lathe(inside, [0, height * 0.8, 0], [radius - lip, 0, 0, 0]);
}

/** A mug of cocoa on a square coaster, which shows the corners that it blocks. */
export function mug({ mould, chance, width, depth, height }: Site): void {
  const radius = Math.min(width, depth) * 0.45;
  mould.box('#cf9a62', [0, 0.07, 0], [width - 0.04, 0.14, depth - 0.04], { top: 'sponge' });
  cup(mould, radius, height, chance.pick(GLAZES), '#7a4228');
  mould.hoop(CREAM, [radius * 0.74, height * 0.55, radius * 0.74], radius * 0.42, radius * 0.12, {
    turn: [Math.PI / 2, -Math.PI / 4, 0],
    scale: [1, 1, 1.25],
  });
  for (let mallow = 0; mallow < 3; mallow++) {
    const at: Vec = [
      Math.cos(mallow * 2.2) * radius * 0.38,
      height * 0.8,
      Math.sin(mallow * 2.2) * radius * 0.36,
    ];
    const side = radius * 0.28;
    mould.box(mallow ? WHITE : '#ffc9d4', at, [side, side, side], { turn: [0.3, mallow, 0.2] });
  }
}

export function pencilPot({ mould, chance, width, height }: Site): void {
  cup(mould, width * 0.47, height * 0.65, chance.pick(GLAZES), INK);
  for (const [index, paint] of PROP_PAINTS.entries()) {
    mould.within([0, height * 0.6, 0], { turn: [0, index * 1.6, 0] }, () =>
      mould.within([width * 0.2, 0, 0], { turn: [0, 0, Math.PI / 2 - 0.12] }, () =>
        pencil(mould, paint, height * chance.between(0.8, 0.98), width * 0.09),
      ),
    );
  }
}

/** Stands in for a prop that only a later engine knows, at the size that it collides. */
export function plainBlock({ mould, width, depth, height }: Site): void {
  const faces = { top: 'grain', front: 'grain', end: 'grain' } as const;
  mould.box(WOOD, [0, height / 2, 0], [width - 0.04, height, depth - 0.04], faces);
}
