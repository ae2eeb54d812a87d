import { expect, test } from 'vitest';
import { levelsOf } from '../../arena/levels';
import { sketch } from '../../arena/sketch';
import { Chance } from '../../chance';
import { stacksOf } from './books';
import { fieldsOn, reachOf } from './fields';
import { Table } from './table';

function raised(rows, theme = 'felt') {
  const relief = { step: 1.25, levels: [...rows.join('')].map(Number), ramps: [] };
  return { ...sketch(rows.map((row) => '.'.repeat(row.length))), relief, theme };
}

test('every tile of high ground has one stack of books for each of its levels', () => {
  const arena = raised(['1110011', '1210001', '1100111']);
  const under = arena.tiles.map(() => 0);
  for (const { x, y, width, depth } of stacksOf(arena))
    for (let at = 0; at < width * depth; at++)
      under[(y + Math.floor(at / width)) * arena.width + x + (at % width)]++;
  expect(under).toEqual(arena.relief.levels);
});

test('one plateau has one cloth, its mirror the same, and a smaller plateau another', () => {
  const stacks = stacksOf(raised(['111000001', '111010111', '100000111']));
  const bindings = (keep) => [...new Set(stacks.filter(keep).map(({ binding }) => binding))];
  expect(bindings(({ x }) => x !== 4)).toHaveLength(1);
  expect(bindings(() => true)).toHaveLength(2);
});

test('fields lie inside the arena, and off its paths', () => {
  const row = `${'.'.repeat(20)},,${'.'.repeat(20)}`;
  const [level] = levelsOf(sketch(Array(30).fill(row)));
  const fields = fieldsOn(level, new Chance(1), 0.2);
  expect(fields.length).toBeGreaterThan(3);
  for (const field of fields) {
    const [from, to] = [-1, 1].map((side) => reachOf(field).multiplyScalar(side).add(field.middle));
    expect(from.x > 0 && from.y > 0 && to.x < 42 && to.y < 30).toBe(true);
    expect(to.x < 20 || from.x > 22).toBe(true);
  }
});

test.each(['felt', 'desk', 'garden'])('any relief can be dressed on %s', (theme) => {
  const chance = new Chance(3);
  const row = () => Array.from({ length: 14 }, () => chance.pick([0, 0, 1, 1, 2])).join('');
  const { group } = new Table(raised(Array.from({ length: 12 }, row), theme), {});
  for (const { geometry } of group.children)
    expect(geometry.getAttribute('position').array.every(Number.isFinite)).toBe(true);
});
