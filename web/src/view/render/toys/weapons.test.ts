import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { engineInfo } from '../../../../../core-rs/wasm/pkg/engine.js';
import { byName } from '../../../platform/data';
import { loadKitWeapons, weaponIcon } from '../../art/weapons';
import '../bodies/army/arms';
import { heldOf, makeHeld } from '../close/viewmodel/held';
import { Mould } from '../shapes/mould';
import { makeWeapon, weaponLook, weaponOf } from './weapons';

await loadKitWeapons();

const { catalog } = engineInfo();
const LOOKS = [...byName(import.meta.glob('../../../../../game-data/looks/weapons/*.toml')).keys()];

function vertices(toy) {
  const mould = new Mould(1);
  toy(mould);
  expect(mould.positions.every(Number.isFinite)).toBe(true);
  return mould.positions.length / 3;
}

test.each(LOOKS)('%s can be moulded, in the arena and in the hands', (look) => {
  const weapon = weaponLook(look);
  const spat = weapon.shot === 'ball' || weapon.shot === 'cinder';
  expect(vertices(weapon.build) > 0).toBe(!spat);
  expect(vertices(heldOf(weapon).toys.body)).toBeGreaterThanOrEqual(vertices(weapon.bare));
});

test('every weapon names a look that exists, with an icon if it is carried', () => {
  expect(catalog.weapons.filter(({ look }) => weaponLook(look).name !== look)).toEqual([]);
  expect(catalog.weapons.filter(({ look, slot }) => slot > 0 && !weaponIcon(look))).toEqual([]);
});

test('a weapon is drawn by its look, not its id, and as a plain gun if there is no such look', () => {
  const weapons = [
    { id: 'pistol', look: 'musket' },
    { id: 'pistol', look: 'not-yet-made' },
  ];
  expect([0, 1].map((place) => weaponOf({ weapons }, place).name)).toEqual(['musket', 'default']);
});

test('a new look is TOML alone', () => {
  const { held, ...look } = parse(`
    length = 0.5
    shapes = [{ shape = "rod", paint = "cork", from = [0, 0, 0], to = [0.5, 0, 0], radius = 0.05 }]
    paints.cork = "#c8a060"
    held.sights = { up = 0.2, ring = 0.1, bead = 0.45 }`);
  const popgun = makeWeapon('popgun', look);
  expect(vertices(popgun.build)).toBeGreaterThan(0);
  expect(vertices(makeHeld(popgun, { held }).toys.body)).toBeGreaterThan(vertices(popgun.build));
});

test.each([
  ['shot = "laser"', 'weapons/popgun.toml: shot: '],
  ['lenght = 1', 'weapons/popgun.toml: lenght: '],
  ['impact.debris = [{ bit = "chip", paint = "cork", count = 1 }]', '"cork" is not a colour'],
  ['icon = { width = 24, coats = [{ paint = "cork" }] }', 'icon.coats.0.paint: Expected an icon'],
])('%j is refused', (text, words) => {
  expect(() => makeWeapon('popgun', parse(text))).toThrow(words);
});
