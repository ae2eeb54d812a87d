import { expect, test } from 'vitest';
import { levelsOf } from '../../arena/levels';
import { sketch } from '../../arena/sketch';
import { loadEveryTheme } from '../../arena/themes';
import { Chance } from '../../chance';
import { fieldsOn, reachOf } from './fields';
import { brinksOf, stacksOf } from './stacks';
import { Table } from './table';

await loadEveryTheme();

function raised(rows, theme = 'felt') {
  const relief = { step: 1.25, levels: [...rows.join('')].map(Number), ramps: [] };
  return { ...sketch(rows.map((row) => '.'.repeat(row.length))), relief, theme };
}

test('every tile of high ground has one stack for each of its levels', () => {
  const arena = raised(['1110011', '1210001', '1100111']);
  const under = arena.tiles.map(() => 0);
  for (const { x, y, width, depth } of stacksOf(arena))
    for (let at = 0; at < width * depth; at++)
      under[(y + Math.floor(at / width)) * arena.width + x + (at % width)]++;
  expect(under).toEqual(arena.relief.levels);
});

test('a plateau is bound as its mirror is, and has a brink on each side but at a ramp', () => {
  const arena = raised(['110000011', '110010011']);
  const bindings = stacksOf(arena)
    .toSorted((a, b) => a.x - b.x)
    .map(({ binding }) => binding);
  expect(bindings).toEqual([0, 1, 0]);
  expect(brinksOf(arena, 1)).toHaveLength(20);
  arena.relief.ramps.push([2, [1.25, 0, 1.25, 0]]);
  expect(brinksOf(arena, 1)).toHaveLength(19);
});

test('fields lie inside the arena, and out of its woods', () => {
  const row = `${'.'.repeat(20)}TT${'.'.repeat(20)}`;
  const [level] = levelsOf(sketch(Array(30).fill(row)));
  const fields = fieldsOn(level, new Chance(1), 0.2);
  expect(fields.length).toBeGreaterThan(3);
  for (const field of fields) {
    const [from, to] = [-1, 1].map((side) => reachOf(field).multiplyScalar(side).add(field.middle));
    expect(from.x > 0 && from.y > 0 && to.x < 42 && to.y < 30).toBe(true);
    expect(to.x < 20 || from.x > 22).toBe(true);
  }
});

test.each(['desk', 'felt', 'sand', 'railway', 'bath', 'cloth', 'snow'])(
  'any relief, water and landmark can be dressed on %s',
  (theme) => {
    const chance = new Chance(3);
    const rough = () => Array.from({ length: 6 }, () => chance.pick([0, 0, 1, 1, 2])).join('');
    const arena = raised(
      Array.from({ length: 14 }, () => `${'1'.repeat(13)}${rough()}${'0'.repeat(12)}`),
      theme,
    );
    const count = () =>
      new Table(arena, {}).group.children.map(({ geometry }) => {
        const { array } = geometry.getAttribute('position');
        expect(array.every(Number.isFinite)).toBe(true);
        return array.length;
      });
    const [bare] = count();
    const first =
      arena.props.push({ id: 'landmark', piece: 'wall' }, { id: 'water', piece: 'low' }) - 2;
    arena.tiles = arena.tiles.map((prop, tile) =>
      tile % 31 < 19 ? prop : first + Number(tile % 31 > 22),
    );
    expect(count()[0]).toBeGreaterThan(bare + 1000);
  },
);
