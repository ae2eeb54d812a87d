import type { Catalog, Frame } from '@tinfront/sim-worker';
import { expect, test } from 'vitest';
import { body, frame, catalog as plain, seat, toy, weaponAt } from '../../../game/sampleFrame';
import { PAD } from '../../../game/settings/bindings';
import { findFront, frontOf } from './front';
import { SuppliesMenu } from './menu';
import { nextStep } from './nextStep';
import { readShelves } from './shelves';

const catalog = {
  ...plain,
  wares: ['shotgun', 'chaingun'].map((id) => ({ id, name: id, tin: 60, weapon: weaponAt(id) })),
  aids: [{ id: 'health', name: 'Health', gives: 'health' }],
} as Catalog;

const POOR = { ware: 0, refusal: 'Not enough tin' };

/** Seat 0 stands at the origin, and is of team 0. */
function among(soldier = {}, tables = {}): Frame {
  const own = { seat: 0, colour: 0, body: 100, x: 0, y: 0, squad: 0, callable: 0, pay: 60 };
  const soldiers = [{ ...own, ...soldier }];
  return frame({}, { seats: [seat(0), seat(1)], bodies: [body(0)], soldiers, ...tables });
}

function beacon(label: string, x: number, state = {}) {
  return { id: x, kind: 'beacon', label, x, y: 0, radius: 3, ...state };
}

test('the next step is the nearest beacon to take, unless something matters more', () => {
  const step = (soldier, tables) => nextStep(among(soldier, tables), catalog, { x: 50, y: 0 });
  const markers = [beacon('A', 10, { colour: 0 }), beacon('B', 30), beacon('C', 20, { colour: 1 })];
  expect(step({}, { markers })).toMatchObject({ text: 'Take beacon C', tiles: 20 });
  expect(step({}, { markers: markers.slice(0, 1) })?.text).toBe('Join the front');
  const slipping = beacon('D', 40, { colour: 0, progress: 0.2, progressColour: 1 });
  expect(step({}, { markers: [...markers, slipping] })?.text).toBe('Defend beacon D');
  const wares = [{ ware: 0, refusal: '' }];
  expect(step({}, { markers, wares })?.action).toBe('supplies');
  const marked = { wares, markers: [{ id: 7, kind: 'mark', x: 0, y: 9, radius: 5 }] };
  expect(step({ mark: 7 }, marked)).toMatchObject({ text: 'Go to the mark', tiles: 9 });
  expect(step({ mark: 7, y: 6, following: true }, marked)).toMatchObject({
    text: 'Stay at the mark',
    pay: { tin: 60, earning: true },
  });
  const hurt = { ...marked, bodies: [body(0, { health: 10 })] };
  expect(step({ mark: 7 }, hurt)?.text).toBe('Ask for health');
  expect(step({ mark: 7, request: 0 }, hurt)?.text).toBe('Go to the mark');
});

test('the front is the largest fight, and neither a lone enemy nor a memory makes one', () => {
  const at = (team: number, x: number, more = {}) => toy('frog', { team, x, ...more });
  const front = (...bodies) => findFront(among({}, { bodies: [body(0), ...bodies] }), catalog);
  expect(front(at(1, 2), at(0, 40), at(1, 42, { remembered: true }))).toBeUndefined();
  expect(front(at(0, 20), at(1, 22), at(0, 58), at(0, 59), at(1, 63))).toEqual({ x: 60, y: 0 });
});

test('the front outlasts a short lull, but not a long one or a seek back', () => {
  const fight = [toy('frog', { team: 0, x: 20 }), toy('frog', { team: 1, x: 22 })];
  const at = (tick: number, bodies = []) => frontOf(frame({ tick }, { bodies }), catalog)?.x;
  expect([at(600, fight), at(900), at(1300)]).toEqual([21, 21, undefined]);
  expect([at(1400, fight), at(100)]).toEqual([21, undefined]);
});

function opened() {
  const sent: unknown[] = [];
  const wares = [POOR, { ware: 1, refusal: '' }];
  const choices = [{ kind: 'surrender', refusal: '', voted: false }];
  const shelves = readShelves(among({}, { wares, choices }), catalog);
  const menu = new SuppliesMenu(
    () => shelves,
    (verb) => sent.push(verb),
  );
  menu.show(true);
  const press = (...codes: string[]) => codes.map((code) => menu.take(code, false));
  return { menu, sent, press };
}

test('two digits buy, a refusal keeps the menu open, and other keys stay the soldier’s', () => {
  const { menu, sent, press } = opened();
  expect(press('KeyW', 'Mouse0', PAD.rightTrigger)).toEqual([false, false, false]);
  press('Digit9', 'Digit1', 'Digit1');
  expect([sent, menu.open.value]).toEqual([[], true]);
  press('Digit1', 'Digit2');
  expect([sent, menu.open.value]).toEqual([[{ buy: 'chaingun' }], false]);
});

test('steps run from shelf to shelf, and giving up takes two presses in one place', () => {
  const { sent, press } = opened();
  press(PAD.left, PAD.a, PAD.up, PAD.down, PAD.right, PAD.a);
  expect(sent).toEqual([]);
  press(PAD.a, 'WheelDown', 'WheelDown', 'WheelDown', 'Enter');
  expect(sent).toEqual(['surrender', { ask: 'health' }]);
});

test('taking the chair warns only one who would lose a vehicle', () => {
  const choices = [{ kind: 'takeChair', refusal: '', voted: false }];
  const warning = (own) =>
    readShelves(among({}, { choices, bodies: [own] }), catalog).at(-1)?.items[1]?.warning;
  expect(warning(body(0))).toBeUndefined();
  expect(warning(body(0, { vehicle: 0 }))).toContain('vehicle');
});
