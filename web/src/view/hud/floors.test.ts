import { expect, test } from 'vitest';
import { body, frame } from '../../game/sampleFrame';
import { floorInView } from './floors';

const floor = (name, x) => ({ name, x, y: 0, width: 10, height: 8 });
const HOUSE = { width: 22, height: 8, floors: [floor('Cellar', 0), floor('Attic', 12)] };
const bodies = [body(0, { x: 9.9, y: 4 }), body(1, { x: 12, y: 4 })];

test('the minimap shows the floor of whoever is looked through, or else all', () => {
  const seen = (eyes, arena = HOUSE) => floorInView(arena, frame({ eyes }, { bodies }));
  expect([seen(100).name, seen(101).name]).toEqual(['Cellar', 'Attic']);
  const whole = { name: '', x: 0, y: 0, width: 22, height: 8 };
  expect([seen(undefined), seen(100, { width: 22, height: 8 })]).toEqual([whole, whole]);
});
