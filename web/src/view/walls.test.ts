import { expect, test } from 'vitest';
import { isWalledOff } from './walls';

const props = [{ piece: 'floor' }, { piece: 'wall' }];

test.each([
  ['walls that meet at their corners', ['.#', '#.'], [0.5, 0.5, 1.5, 1.5], true],
  ['the very corner of a wall', ['...', '.#.', '...'], [0.5, 1.55, 1.55, 0.5], true],
  ['just past that corner', ['...', '.#.', '...'], [0.5, 1.45, 1.45, 0.5], false],
  ['a lane beside a wall', ['.#', '.#', '.#'], [0.9, 0.5, 0.9, 2.5], false],
])('%s', (_, rows, [ax, ay, bx, by], walled) => {
  const tiles = [...rows.join('')].map((glyph) => Number(glyph === '#'));
  const arena = { width: rows[0].length, height: rows.length, props, tiles };
  const [a, b] = [
    { x: ax, y: ay },
    { x: bx, y: by },
  ];
  expect([isWalledOff(arena, [], a, b), isWalledOff(arena, [], b, a)]).toEqual([walled, walled]);
});
