// What is printed on the props: letters, pips, labels and grain. Each print is 256 pixels square.

import { colourOf } from '../../art/colours';
import { Chance, cycle } from '../chance';
import { AMBER, CREAM, INK, PROP_PAINTS, RED, TEAL, TIMBER, WHITE, WOOD } from '../palette';
import { type Atlas, type Cell, cellAt, type Painter, PRINT_COLUMNS, paintAtlas } from './atlas';
import type { Brush } from './brush';

const SIZE = 256;
const GILT = '#f5cd66';
export const IVORY = '#fff6e2';

function grain(brush: Brush, paint: string): void {
  const chance = new Chance(3);
  brush.flood(paint);
  for (let y = 6; y < SIZE; y += chance.between(12, 26)) {
    brush.wave('#7a451512', y, SIZE, chance.between(2, 7), 4, y / 40);
  }
}

/** Draws what a block shows, moved down and to the right by `shift`. */
type Mark = (brush: Brush, paint: string, shift: number) => void;

function letterMark(letter: string): Mark {
  return (brush, paint, shift) => brush.text(paint, letter, 128 + shift, 137 + shift, 190);
}

function badgeMark(colour: number): Mark {
  return (brush, paint, shift) =>
    brush.path(paint, colourOf(colour).badge, 53 + shift, 53 + shift, 6.25);
}

function blockFace(mark: Mark, index: number): Painter {
  return (brush) => {
    const paint = cycle(PROP_PAINTS, index + (index >> 2));
    const solid = index % 3 !== 0;
    grain(brush, WOOD);
    if (solid) brush.rect(paint, 18, 18, 220, 220, 22);
    else brush.border(paint, SIZE, 27, 18, 16);
    mark(brush, '#40203038', 5);
    mark(brush, solid ? CREAM : paint, 0);
  };
}

/** For each number, which of nine places hold a pip, as bits. */
const PIPS = [0, 0o020, 0o401, 0o421, 0o505, 0o525, 0o707];

function pips(brush: Brush, count: number, x: number, y: number, gap: number): void {
  for (let place = 0; place < 9; place++) {
    if (!(((PIPS[count] ?? 0) >> place) & 1)) continue;
    const [pipX, pipY] = [x + ((place % 3) - 1) * gap, y + (Math.floor(place / 3) - 1) * gap];
    brush.disc(WHITE, pipX, pipY + 2, gap * 0.41);
    brush.disc(count === 1 ? RED : INK, pipX, pipY, gap * (count === 1 ? 0.52 : 0.37));
  }
}

function domino(left: number, right: number): Painter {
  return (brush) => {
    brush.flood(IVORY);
    brush.context.scale(1, 2);
    pips(brush, left, 62, 64, 34);
    pips(brush, right, 194, 64, 34);
    brush.rect(INK, 126, 12, 4, 104, 2);
    brush.disc(AMBER, 128, 64, 6);
  };
}

function die(count: number): Painter {
  return (brush) => {
    brush.flood(IVORY);
    pips(brush, count, 128, 128, 74);
  };
}

function cover(paint: string, first: string, second: string): Painter {
  return (brush) => {
    brush.flood(paint);
    for (let y = 0; y < SIZE; y += 5) brush.rect('#ffffff0b', 0, y, SIZE, 2);
    brush.border(GILT, SIZE, 19, 5, 6);
    brush.border(GILT, SIZE, 29, 1.5, 3);
    brush.context.scale(0.8, 1);
    for (const step of [-1, 0, 1]) brush.star(GILT, 160 + step * 42, 64, step ? 10 : 19);
    brush.text(GILT, first, 160, 120, 64);
    brush.text(GILT, second, 160, 178, 64);
  };
}

function ruler(digit: number): Painter {
  return (brush) => {
    grain(brush, '#f3d190');
    for (let tick = 0; tick <= 8; tick++) {
      brush.rect('#53331c', tick * 30.7 + 2, 0, 6, tick === 4 ? 105 : tick % 2 ? 45 : 72);
    }
    brush.context.scale(0.75, 1);
    brush.text('#53331c', String(digit), 171, 178, 120);
  };
}

function matchLabel(brush: Brush): void {
  brush.flood('#f7c43c');
  brush.star('#ffe79e', 128, 104, 260, 16, 0.2);
  brush.border('#f7c43c', SIZE, 8, 26);
  brush.border('#c8432f', SIZE, 18, 10, 6);
  brush.context.scale(1, 1.25);
  brush.disc(CREAM, 128, 76, 50);
  brush.disc('#24477a', 128, 76, 45);
  brush.star(CREAM, 128, 78, 35);
  brush.rect('#c8432f', 18, 136, 220, 48);
  brush.text(CREAM, 'SPARKS', 128, 161, 46);
}

function crate(brush: Brush): void {
  grain(brush, '#d9a05a');
  for (let y = 48; y < SIZE; y += 52) brush.rect('#7a4a20', 0, y, SIZE, 4);
  for (const [paint, width] of [
    ['#6b3d1890', 54],
    ['#f0c27e', 42],
  ] as const) {
    brush.context.beginPath();
    brush.context.moveTo(0, SIZE);
    brush.context.lineTo(SIZE, 0);
    brush.stroke(paint, width);
  }
  brush.border('#6b3d1890', SIZE, 25, 42);
  brush.border('#f0c27e', SIZE, 18, 42);
  for (const x of [23, 233]) for (const y of [23, 233]) brush.disc('#66504a', x, y, 7);
}

function hutWall(brush: Brush): void {
  brush.flood('#fff1d4');
  brush.rect('#d2b991', 0, 214, SIZE, 42);
  brush.border(TIMBER, SIZE, 4, 18);
}

function hutWindow(brush: Brush): void {
  hutWall(brush);
  brush.rect(TEAL, 44, 78, 168, 100, 8);
  brush.rect(TIMBER, 78, 72, 100, 110, 6);
  for (const x of [86, 131]) for (const y of [80, 130]) brush.rect('#ffdc73', x, y, 39, 44, 3);
  brush.rect(TIMBER, 62, 178, 132, 20, 5);
  for (let x = 76; x < 190; x += 21) brush.disc(x % 2 ? RED : '#5cab52', x, 176, 10);
}

function hutDoor(brush: Brush): void {
  hutWall(brush);
  brush.rect(TIMBER, 62, 62, 132, 200, [66, 66, 0, 0]);
  brush.rect(TEAL, 73, 73, 110, 190, [55, 55, 0, 0]);
  for (const x of [108, 145]) brush.rect('#00000028', x, 78, 3, 180);
  brush.disc(GILT, 163, 176, 8);
}

function shingles(brush: Brush): void {
  const chance = new Chance(8);
  brush.flood('#8d7f90');
  for (let row = 5; row >= 0; row--) {
    for (let x = (row % 2) * -21; x < SIZE; x += 42.6) {
      brush.rect('#50305060', x, row * 43 - 16, 43, 64, [0, 0, 22, 22]);
      const paint = chance.pick([WHITE, '#f4ecec', '#e8dede']);
      brush.rect(paint, x + 1.5, row * 43 - 20, 40, 62, [0, 0, 20, 20]);
    }
  }
}

function speckled(ground: string, speck: string, largest: number): Painter {
  return (brush) => {
    const chance = new Chance(5);
    brush.flood(ground);
    for (let count = 0; count < 320; count++) {
      brush.disc(speck, chance.next() * SIZE, chance.next() * SIZE, chance.between(1.5, largest));
    }
  };
}

function ruled(ground: string, line: string, gap: number, width: number): Painter {
  return (brush) => {
    brush.flood(ground);
    for (let y = gap / 2; y < SIZE; y += gap) brush.rect(line, 0, y, SIZE, width);
  };
}

function spots(brush: Brush): void {
  brush.flood('#e0604c');
  brush.context.scale(1, 2.6);
  for (let spot = 0; spot < 32; spot++) {
    const row = spot >> 3;
    brush.disc(CREAM, (spot % 8) * 32 + 8 + (row % 2) * 16, 14 + row * 22, 7);
  }
}

/** Pale prints, which take the colour of the paint under them. */
const TINTED = {
  plain: (brush) => brush.flood(WHITE),
  grain: (brush) => grain(brush, WHITE),
  thread: ruled(WHITE, '#30204038', 21, 7),
  sponge: speckled('#f4f4f4', '#2f5a5a48', 4.5),
  shingles,
} satisfies Record<string, Painter>;

const COLOURED = {
  crate,
  matchLabel,
  hutWindow,
  hutDoor,
  spots,
  stripes: ruled('#fff1d4', '#3b93a8', 64, 30),
  striker: speckled('#6b3526', '#c58a66aa', 3),
  pages: ruled('#fdf3dc', '#b59a6a70', 30, 6),
  tealCover: cover('#27788a', 'BRAVE', 'DEEDS'),
  wineCover: cover('#a53f52', 'MOON', 'MAPS'),
  plumCover: cover('#65549f', 'ODD', 'BIRDS'),
  pineCover: cover('#35689f', 'DEEP', 'SEAS'),
} satisfies Record<string, Painter>;

const LETTERS = [...'ABCDEFGHIJKLMNOPRSTUVWYZ'];
const PAINTERS = new Map<string, Painter>([
  ...Object.entries(TINTED),
  ...Object.entries(COLOURED),
  ...LETTERS.map(
    (letter, index) => [`letter ${letter}`, blockFace(letterMark(letter), index)] as const,
  ),
  ...[5, 2, 6].map(
    (badge, index) => [`picture ${index}`, blockFace(badgeMark(badge), index)] as const,
  ),
  ...[1, 2, 3, 4, 5, 6].map((count) => [`die ${count}`, die(count)] as const),
  ...[0, 1, 2, 3].map((index) => [`domino ${index}`, domino(6 - index, index + 1)] as const),
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => [`ruler ${digit}`, ruler(digit)] as const),
]);

export type Print =
  | keyof typeof TINTED
  | keyof typeof COLOURED
  | `letter ${string}`
  | `${'picture' | 'die' | 'domino' | 'ruler'} ${number}`;

type PrintCell = Cell & { tinted: boolean };

const CELLS = new Map<string, PrintCell>(
  [...PAINTERS.keys()].map((name, index) => [
    name,
    { ...cellAt(index, PRINT_COLUMNS), tinted: name in TINTED },
  ]),
);
// Plain paint reads one texel, so that a distant surface never blurs into the neighbouring print.
CELLS.set('plain', { u: 1 / 16, v: 15 / 16, size: 0, tinted: true });

export function printCell(print: Print): PrintCell {
  const cell = CELLS.get(print);
  if (!cell) throw new Error(`There is no print called "${print}".`);
  return cell;
}

export function paintPrints(): Atlas {
  return paintAtlas([...PAINTERS.values()], SIZE, PRINT_COLUMNS);
}
