import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { hintFor, labelOf, learnKey } from '../../view/input/labels';
import {
  ACTIONS,
  actionFor,
  BindingsSchema,
  DEFAULT_BINDINGS,
  missingOnPad,
  PAD,
  PLACES,
  rebind,
  withBorrowedPad,
  withKeyToGiveBack,
} from './bindings';
import { CommandBindingsSchema, DEFAULT_COMMAND_BINDINGS } from './commandBindings';
import { withMissingOnPad } from './padOffer';

const codesOf = (bindings) =>
  ACTIONS.flatMap((action) => PLACES.map((place) => bindings[action][place])).filter(Boolean);

test('taking a key that is in use swaps the two', () => {
  const bindings = rebind(DEFAULT_BINDINGS, 'reload', 'main', 'KeyW');
  expect(actionFor(bindings, 'KeyW')).toBe('reload');
  expect(actionFor(bindings, 'KeyR')).toBe('up');
});

test('no run of rebinding leaves one code doing two things', () => {
  const change = fc.tuple(
    fc.constantFrom(...ACTIONS),
    fc.constantFrom(...PLACES),
    fc.constantFrom(null, 'KeyW', 'KeyZ', 'Space', 'Mouse0', 'WheelUp'),
  );
  const property = fc.property(fc.array(change), (changes) => {
    let bindings = DEFAULT_BINDINGS;
    for (const [action, place, code] of changes) {
      bindings = rebind(bindings, action, place, code);
      expect(bindings[action][place]).toBe(code);
    }
    expect(new Set(codesOf(bindings)).size).toBe(codesOf(bindings).length);
  });
  fc.assert(property, { seed: 1 });
});

test('stored bindings are read back, unless they bind Ctrl', () => {
  expect(v.parse(BindingsSchema, DEFAULT_BINDINGS)).toEqual(DEFAULT_BINDINGS);
  expect(v.is(BindingsSchema, rebind(DEFAULT_BINDINGS, 'fire', 'main', 'ControlLeft'))).toBe(false);
});

const DATABASE = new URL('../../../../e2e/fixtures/1.0/database.json', import.meta.url);
const OF_1_0 = new Map(JSON.parse(readFileSync(DATABASE, 'utf8')).stores.records).get('settings')
  .value.bindings;

test('1.0’s bindings gain keys for the new actions, and give up no gamepad button', () => {
  const bindings = v.parse(BindingsSchema, OF_1_0);
  expect(bindings).toMatchObject(OF_1_0);
  expect(bindings.ability).toEqual({ ...DEFAULT_BINDINGS.ability, pad: null });
  expect(missingOnPad(bindings)).toEqual(['ability', 'dodge']);
  expect(missingOnPad(DEFAULT_BINDINGS)).toEqual([]);
  expect(new Set(codesOf(DEFAULT_BINDINGS)).size).toBe(codesOf(DEFAULT_BINDINGS).length);
});

test('however 1.0 was rebound, each new action gets a key and takes nothing', () => {
  const action = fc.constantFrom(...Object.keys(OF_1_0));
  const keys = fc.constantFrom(null, 'KeyX', 'KeyZ', 'KeyB', 'KeyQ', 'Mouse3', 'Mouse4');
  const change = fc.oneof(
    fc.tuple(action, fc.constantFrom('main', 'spare'), keys),
    fc.tuple(action, fc.constant('pad'), fc.constantFrom(null, ...Object.values(PAD))),
  );
  const property = fc.property(fc.array(change, { size: 'medium' }), (changes) => {
    let stored = OF_1_0;
    for (const [action, place, code] of changes) stored = rebind(stored, action, place, code);
    const bindings = v.parse(BindingsSchema, stored);
    expect(bindings).toMatchObject(stored);
    expect([bindings.ability.main, bindings.dodge.main, bindings.run.main]).not.toContain(null);
    expect(v.parse(BindingsSchema, bindings)).toEqual(bindings);
    const offered = withMissingOnPad(bindings);
    expect(missingOnPad(offered)).toEqual([]);
    for (const each of [bindings, offered])
      expect(new Set(codesOf(each)).size).toBe(codesOf(each).length);
  });
  fc.assert(property, { seed: 1 });
});

test('making room on 1.0’s gamepad gives today’s layout, and leaves the keys', () => {
  const offered = withMissingOnPad(v.parse(BindingsSchema, OF_1_0));
  for (const action of ACTIONS) expect(offered[action].pad).toBe(DEFAULT_BINDINGS[action].pad);
  expect(offered.reload.main).toBe('KeyN');
});

test('keys are named from the layout', () => {
  const press = (code, key, shiftKey = false) => learnKey({ code, key, shiftKey, altKey: false });
  expect(labelOf('KeyW')).toBe('W');
  press('KeyW', 'z');
  press('Digit1', '&');
  press('Minus', 'ß');
  press('Minus', '?', true);
  press('Space', ' ');
  expect(['KeyW', 'Digit1', 'Minus', 'Space', 'Numpad4', 'CapsLock', 'F1'].map(labelOf)).toEqual([
    'Z',
    '1',
    'ß',
    'Space',
    'Numpad 4',
    'Caps Lock',
    'F1',
  ]);
});

test('a hint names the control on the device in use', () => {
  const hints = ['mouse', 'gamepad', 'touch'].map((on) => hintFor(DEFAULT_BINDINGS, 'fire', on));
  expect(hints).toEqual(['Left click', 'RT', null]);
});

test('a commander’s bindings from before an action existed keep their keys, and gain its default', () => {
  const { ping, ...stored } = rebind(DEFAULT_COMMAND_BINDINGS, 'stop', 'main', 'KeyO');
  expect(v.parse(CommandBindingsSchema, stored)).toEqual({ ...stored, ping });
  expect(v.safeParse(CommandBindingsSchema, { ...stored, stop: 'KeyO' }).success).toBe(false);
});

test('Build borrows a slot’s gamepad button, unless it has its own', () => {
  expect(actionFor(withBorrowedPad(DEFAULT_BINDINGS, 'build'), PAD.up)).toBe('build');
  const own = rebind(DEFAULT_BINDINGS, 'build', 'pad', PAD.y);
  expect(withBorrowedPad(own, 'build')).toBe(own);
});

test('a second borrower takes another slot’s button', () => {
  const both = withBorrowedPad(withBorrowedPad(DEFAULT_BINDINGS, 'supplies'), 'callSquad');
  expect([both.supplies.pad, both.callSquad.pad]).toEqual([PAD.up, PAD.left]);
});

test('the key that takes the controls gives them back, but never steals a soldier’s', () => {
  expect(actionFor(DEFAULT_BINDINGS, DEFAULT_COMMAND_BINDINGS.takeControls.main)).toBe(
    'takeControls',
  );
  expect(actionFor(withKeyToGiveBack(DEFAULT_BINDINGS, 'KeyL'), 'KeyL')).toBe('takeControls');
  expect(withKeyToGiveBack(DEFAULT_BINDINGS, 'KeyW')).toBe(DEFAULT_BINDINGS);
});
