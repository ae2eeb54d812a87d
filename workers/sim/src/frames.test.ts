// Reading packed frames: made-up tables against what was packed, and the engine's own army.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engineInfo, Session } from '../../../core-rs/wasm/pkg/engine.js';
import { frameReader } from './frames.ts';
import { keep, rowsWhere } from './table.ts';

const ABSENT = -(2 ** 31);
const FIELDS = [
  ['id', { per: 1 }],
  ['x', { per: 4 }],
  ['on', 'flag'],
  ['act', { oneOf: ['moving', 'rising'] }],
];
const read = frameReader([
  { name: 'table', shape: 'columns', fields: FIELDS },
  { name: 'bytes', shape: 'bytes', fields: [] },
  { name: 'rows', shape: 'rows', fields: FIELDS },
]);

function frameOf(rows, bytes = []) {
  const table = [
    rows.length,
    ...rows.map(({ id }) => id ?? ABSENT),
    ...rows.map(({ x }) => x * 4),
    ...rows.map(({ on }) => Number(on)),
    ...rows.map(({ act }) => Number(act === 'rising')),
  ];
  const padded = new Int32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(padded.buffer).set(bytes);
  return read(Int32Array.from([...table, bytes.length, ...padded, ...table]));
}

const plain = ({ id, x, on, act }) => ({ id, x, on, act });
const numbered = (...ids) =>
  frameOf(ids.map((id) => ({ id, x: 0, on: true, act: 'moving' }))).table;

test('columns, rows and bytes read as they were packed', () => {
  const row = fc.record({
    id: fc.option(fc.nat(), { nil: undefined }),
    x: fc.integer({ min: -999, max: 999 }).map((quarters) => quarters / 4),
    on: fc.boolean(),
    act: fc.constantFrom('moving', 'rising'),
  });
  const property = fc.property(fc.array(row), fc.uint8Array(), (rows, bytes) => {
    const frame = frameOf(rows, bytes);
    expect(Array.from(frame.table, plain)).toEqual(rows.map(plain));
    expect([frame.rows, frame.bytes]).toEqual([rows.map(plain), bytes]);
    expect([frame.table.at(-1)?.x, frame.table.at(rows.length)]).toEqual([
      rows.at(-1)?.x,
      undefined,
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('loops nest, and what is found or kept stays put', () => {
  const table = numbered(1, 2, 3);
  const [found, odd, pairs] = [
    table.find(({ id }) => id === 2),
    rowsWhere(table, ({ id }) => id % 2),
    [],
  ];
  for (const outer of table) for (const inner of table) pairs.push(10 * outer.id + inner.id);
  expect(pairs).toEqual([11, 12, 13, 21, 22, 23, 31, 32, 33]);
  expect([found, ...odd].map(({ id }) => id)).toEqual([2, 1, 3]);
});

test('a kept row is reused for a later frame', () => {
  const kept = keep(numbered(1).at(0));
  expect(keep(numbered(7, 8).at(1), kept)).toBe(kept);
  expect(kept.id).toBe(8);
});

test('two armies of 200 are read through one object', () => {
  const { layout, catalog } = engineInfo();
  const customMap = readFileSync(
    new URL('../../../core-rs/lab/arenas/plateaus.toml', import.meta.url),
    'utf8',
  );
  const battle = {
    seed: 1,
    mode: 'battle',
    map: 'plateaus',
    customMap,
    rules: 'arsenal',
    teams: 2,
  };
  const options = { vision: { fog: false } };
  const session = Session.alone(
    { ...battle, players: [{ name: 'West' }], bots: [{ level: 'hard' }], limit: 200, options },
    0,
  );
  session.advance(0);
  const { bodies } = frameReader(layout)(session.frame());
  const [objects, riflemen] = [new Set(), new Set()];
  for (const body of bodies) {
    objects.add(body);
    if (catalog.kinds[body.kind].id === 'rifleman') riflemen.add(body.id);
  }
  expect([objects.size, riflemen.size]).toEqual([1, 400]);
});
