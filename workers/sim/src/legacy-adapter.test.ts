// Today's interface against engines that are made to lack some of what today's has.

import { expect, test } from 'vitest';
import { engineInfo } from '../../../core-rs/wasm/pkg/engine.js';
import { LegacyAdapter } from './legacy-adapter.ts';

const today = engineInfo();

/** A frame with one row of defaults in each table. Its text is left out. */
function frameOf(engine) {
  const tables = engine.layout.map(({ fields, blank }) => [1, ...blank.slice(0, fields.length)]);
  return new LegacyAdapter(engine, today).frame(Int32Array.from(tables.flat()));
}

test('a field that an older engine lacks has its default, and a table is empty', () => {
  const layout = today.layout
    .filter(({ name }) => name !== 'events')
    .map((table) => ({ ...table, fields: table.fields.slice(0, -1) }));
  const [older, present] = [frameOf({ ...today, layout }), frameOf(today)];
  expect(older.events).toEqual([]);
  expect(older.bodies).toStrictEqual(present.bodies);
  expect(Object.keys(older.status)).toEqual(Object.keys(present.status));
});

test('older content keeps its own values, and borrows only what it lacks', () => {
  const { slot: _, ...pistol } = today.catalog.weapons.find(({ id }) => id === 'pistol');
  const { perks: __, ...rest } = today.catalog;
  const weapons = [
    { ...pistol, name: 'Old pistol' },
    { ...pistol, id: 'retired' },
  ];
  const { catalog } = new LegacyAdapter({ ...today, catalog: { ...rest, weapons } }, today);
  expect(catalog.perks).toEqual(today.catalog.perks);
  expect(catalog.weapons).toMatchObject([
    { ...pistol, name: 'Old pistol', slot: 2 },
    { ...pistol, id: 'retired', slot: 0 },
  ]);
});

test('today’s engine is left as it is', () => {
  expect(new LegacyAdapter(today, today).catalog).toEqual(today.catalog);
});
