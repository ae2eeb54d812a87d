import { expect, test } from 'vitest';
import { DEFAULT_BINDINGS, rebind } from '../../game/settings/bindings';
import { fillHint } from './hints';

function said(hint, grip = {}) {
  const usual = { device: 'mouse', bindings: DEFAULT_BINDINGS, view: 'top', leftHanded: false };
  const phrases = fillHint(hint, { ...usual, ...grip });
  return phrases.map((phrase) => (phrase.press ? `[${phrase.press}]` : phrase)).join('');
}

test('a hint names the keys as they are bound now', () => {
  const bindings = rebind(rebind(DEFAULT_BINDINGS, 'up', 'main', 'KeyI'), 'use', 'main', null);
  expect(said('{move}, then {use}.', { bindings })).toBe('[I] [A] [S] [D], then [Not bound].');
});

test('a hint follows the device, the view and the stronger hand', () => {
  const hint = 'Aim with {aim} and fire with {fire}.';
  expect(said(hint, { device: 'gamepad' })).toBe('Aim with the [right stick] and fire with [RT].');
  expect(said(hint, { device: 'touch', leftHanded: true })).toBe(
    'Aim with your [left thumb] and fire with a longer push.',
  );
  expect(said(hint, { device: 'touch', view: 'first' })).toContain('the [Fire] button');
});
