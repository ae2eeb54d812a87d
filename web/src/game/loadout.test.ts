import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG } from './catalog.fixture';
import { PLAIN_LOADOUT, suitLoadout, togglePerk } from './loadout';

test('perks fill the slots, come off again, and a fourth takes the last slot', () => {
  const after = (...presses) => presses.reduce((perks, perk) => togglePerk(perks, perk, 3), []);
  expect(after('a', 'b')).toEqual(['a', 'b']);
  expect(after('a', 'b', 'c', 'a')).toEqual(['b', 'c']);
  expect(after('a', 'b', 'c', 'd', 'e')).toEqual(['a', 'b', 'e']);
});

test('a loadout keeps what the engine has, and loses the rest', () => {
  const chosen = { perks: ['gone', 'bowler'], figure: 'knight', trim: 'gone', keepWeapon: true };
  const kitOf = (kit) => suitLoadout({ ...chosen, kit }, CATALOG).kit;
  expect(['raider', 'gone'].map(kitOf)).toEqual(['raider', undefined]);
  const vehicleOf = (vehicle) => suitLoadout({ ...chosen, vehicle }, CATALOG).vehicle;
  expect(['scout', 'gone'].map(vehicleOf)).toEqual(['scout', undefined]);
  expect(suitLoadout(chosen, CATALOG)).toEqual({
    perks: ['bowler'],
    figure: 'knight',
    keepWeapon: true,
    runByKey: false,
    tankSteering: false,
  });
});

test('whatever perks a peer names, the engine gets at most three different ones of its own', () => {
  const ids = CATALOG.perks.map(({ id }) => id);
  const named = fc.array(fc.oneof(fc.constantFrom(...ids), fc.string()));
  const suited = fc.property(named, (wished) => {
    const { perks } = suitLoadout({ ...PLAIN_LOADOUT, perks: wished }, CATALOG);
    expect(new Set(perks).size).toBe(Math.min(3, ids.filter((id) => wished.includes(id)).length));
    expect(perks).toHaveLength(new Set(perks).size);
    expect(ids).toEqual(expect.arrayContaining(perks));
  });
  fc.assert(suited, { seed: 1 });
});
