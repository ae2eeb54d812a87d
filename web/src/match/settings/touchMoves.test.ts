import { expect, test } from 'vitest';
import { dropButton } from './touchMoves';

const SCREEN = { width: 400, height: 800, leftHanded: false };
const disc = (id, x, y) => ({ id, x, y, radius: 28 });
const DODGE = disc('dodge', 200, 600);
const drop = (x, y, others = [disc('throw', 300, 400)], screen = SCREEN) =>
  dropButton(DODGE, { ...DODGE, x, y }, others, screen);

test('a button goes where it is dropped, measured from the moving thumb’s side', () => {
  expect(drop(100, 200)).toEqual({ dodge: { x: 0.25, y: 0.25 } });
  expect(drop(100, 200, [], { ...SCREEN, leftHanded: true })).toEqual({
    dodge: { x: 0.75, y: 0.25 },
  });
  expect(drop(-50, 900)).toEqual({ dodge: { x: 0.1, y: 0.95 } });
  expect(drop(200, 600)).toEqual({});
});

test('it swaps with a button that it lands on, and never lies over one', () => {
  expect(drop(290, 410)).toEqual({ dodge: { x: 0.75, y: 0.5 }, throw: { x: 0.5, y: 0.75 } });
  expect(drop(260, 400)).toEqual({ dodge: { x: 0.61, y: 0.5 } });
  expect(drop(260, 400, [disc('throw', 300, 400), disc('use', 220, 400)])).toEqual({});
});
