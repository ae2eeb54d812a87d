// The card of each faction, and of its units' powers.

import { expect, test } from 'vitest';
import { armyOf, catalog, own, stage } from './testing';

test.each(catalog.factions)('$name has a button for all that it sells', (faction) => {
  const tables = { armies: [armyOf(faction.id)] };
  const { train, build, research } = stage([], { tables }).commander.card.value;
  const places = (slots) => slots.map(({ picture }) => picture.place);
  expect([places(train), places(build)]).toEqual([faction.units, faction.buildings]);
  const lines = faction.research.filter((place) => catalog.research[place].after === undefined);
  expect(research.map(({ deed }) => deed.place)).toEqual(lines);
  expect([train[0].picture.army.worker, build.at(-1).picture.army.depot]).toEqual([true, true]);
  expect(build[0].picture.army.supplies).toBeGreaterThan(0);
  const facts = [...train, ...build, ...research].flatMap((slot) => slot.facts);
  expect(facts.join()).not.toMatch(/undefined|NaN/);
});

test.each([
  ['howitzer', 'Deploy', /Range [\d.]+ to/],
  ['springer', 'Hide', /Springs once.*Hidden/],
  ['boxed-springer', 'Come out', /Speed/],
  ['matron', undefined, /Lets out \d+ × Small doll for \d+ s/],
  ['lodestone', undefined, /Drags enemies in/],
])('the button for what a %s can do tells of it', (id, name, fact) => {
  const unit = own(id, 20, 20, { energy: 200 });
  const desk = stage([unit]);
  desk.select(unit);
  const slot = name ? desk.slot(name) : desk.commander.card.value.orders.at(-1);
  expect([slot.refusal, slot.facts.join()]).toEqual(['', expect.stringMatching(fact)]);
});

test('the army is selected without those who lie in ambush', () => {
  const [walking, hidden] = [own('springer', 20, 20), own('boxed-springer', 22, 20)];
  const desk = stage([walking, hidden]);
  desk.picks.army();
  expect([...desk.commander.selection.ids.value]).toEqual([walking.id]);
});

test('a worker who cannot repair walks to what is damaged', () => {
  const chest = own('toy-chest', 24, 20, { health: 50 });
  const verbs = ['sapper', 'forager'].map((id) => {
    const worker = own(id, 16, 20);
    const desk = stage([chest, worker]);
    desk.select(worker);
    desk.cursor.pressOrder(desk.pixel(chest), 'mouse', false);
    return desk.orders[0].verb;
  });
  expect(verbs).toEqual([{ repair: chest.id }, { move: [24, 20] }]);
});
