import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { hintFor, labelOf, learnKey } from '../../view/input/labels';
import { ACTIONS, actionFor, BindingsSchema, DEFAULT_BINDINGS, PLACES, rebind } from './bindings';
import { CommandBindingsSchema, DEFAULT_COMMAND_BINDINGS } from './commandBindings';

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
