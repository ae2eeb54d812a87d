// Plans and addresses with vehicles and sixteen seats, on the real catalog.

import { expect, test } from 'vitest';
import { engineInfo } from '../../../core-rs/wasm/pkg/engine.js';
import { readQuery } from './address';
import { between } from './formats';
import { chosen } from './plan';
import { capacityOf } from './planChoices';
import { readPlay } from './playAddress';
import { drawArena, setupFor } from './setup';
import { defaultPlan, playPlan, suitPlan, withMode, withRules } from './suitPlan';
import { figuresOf } from './vehicleFigures';
import { tanksPlan, vehicleOf } from './vehicles';

const { catalog } = engineInfo();
const usual = defaultPlan(catalog);
const read = (search) => readPlay(readQuery(search), catalog);
const drawn = (plan) =>
  new Set(between(0, 59).map((seed) => drawArena(plan, catalog, '', seed).id));

test('Tanks is eight against eight in Armour, on each battlefield in turn', () => {
  const plan = tanksPlan(catalog);
  const setup = setupFor(plan, catalog, [{ name: 'Me' }], null, 1);
  expect(setup).toMatchObject({ rules: 'armour', teams: 2, bots: { length: 15 } });
  expect(drawn(plan)).toEqual(new Set(['attic', 'allotment', 'hearth', 'rockpool']));
});

test('Play draws only arenas for eight, and a ninth soldier only those for sixteen', () => {
  const seats = (plan) => new Set([...drawn(plan)].map((id) => chosen(catalog.arenas, id).seats));
  expect(seats(playPlan(catalog))).toEqual(new Set([8]));
  expect(seats({ ...usual, format: [9] })).toEqual(new Set([16]));
});

test('an arena for eight gives way to a larger format, and otherwise bounds a room', () => {
  const small = { ...usual, map: 'garden' };
  expect(suitPlan({ ...small, format: [8, 8] }, catalog)).toMatchObject({
    map: null,
    format: [8, 8],
  });
  expect([small, usual].map((plan) => capacityOf(plan, catalog))).toEqual([8, 16]);
});

test('a format follows the mode and the rules, until it has been chosen', () => {
  expect(withRules(usual, catalog, 'armour').format).toEqual([16]);
  expect(withRules({ ...usual, format: [2, 2] }, catalog, 'armour').format).toEqual([2, 2]);
  const toured = ['race', 'frontline', 'tank-ball', 'deathmatch'].reduce(
    (plan, mode) => withMode(plan, catalog, mode),
    usual,
  );
  expect(toured).toMatchObject({ rules: 'arsenal', format: [6] });
});

test.each([
  ['?play=tank-ball', { rules: 'armour', format: [3, 3] }],
  ['?play=frontline', { format: [8, 8] }],
  ['?play=race', { rules: 'armour', format: [8] }],
  ['?play=race&bots=0&vehicle=racer', { format: [1] }],
  ['?play&bots=15', { rules: 'arsenal', format: [16] }],
  ['?play=capture&rules=mixed&bots=15', { rules: 'mixed', format: [8, 8] }],
  ['?play&vehicle=Heavy&teams=4v4v4v4', { rules: 'armour', format: [4, 4, 4, 4] }],
])('%s can be played as it is', (search, wanted) => {
  const { plan } = read(search);
  expect(plan).toMatchObject(wanted);
  expect(suitPlan(plan, catalog)).toEqual(plan);
});

test.each([
  ['?play&bots=16', 'bots must be a whole number from 1 to 15.'],
  ['?play&map=forts&bots=15', ' has room for 8 players, not 16.'],
  ['?play&map=forts&rules=armour', /Armour is played on .*attic/],
  ['?play&vehicle=bus', 'the vehicle must be cruiser, scout, heavy, hunter, mortar or racer.'],
  ['?play&rules=arsenal&vehicle=heavy', 'Arsenal has no vehicles.'],
  ['?play=gun-game&vehicle=heavy', 'Gun Game has no vehicles.'],
  ['?play=race&vehicle=heavy', 'in Race everyone drives the racer.'],
])('%s is refused, with the cause', (search, message) => {
  expect(() => read(search)).toThrow(message);
});

test('one who has chosen no vehicle, or one that is gone, is shown the cruiser', () => {
  const ids = [undefined, 'gone', 'heavy'].map((id) => vehicleOf(catalog, id).id);
  expect(ids).toEqual(['cruiser', 'cruiser', 'heavy']);
});

test('a figure’s bar is full for the best at it, and empty for a gun that is not there', () => {
  const figure = (id, label) =>
    figuresOf(vehicleOf(catalog, id), catalog).find((it) => it.label === label);
  expect([figure('heavy', 'Health').share, figure('racer', 'Speed').share]).toEqual([1, 1]);
  expect(figure('racer', 'Gun')).toMatchObject({ text: 'None', share: 0 });
});
