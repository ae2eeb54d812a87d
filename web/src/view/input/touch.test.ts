import { expect, test } from 'vitest';
import { InputState } from './inputState';
import { EMPTY_KIT } from './kit';
import { CENTRED } from './stick';
import { moveThumb } from './thumb';
import { abilityThumb, aimingThumb, throwingThumb } from './touch';

const PISTOL = { ...EMPTY_KIT, held: { magazine: 12, charge: 0 } };
const RIFLE = { ...EMPTY_KIT, held: { magazine: 1, charge: 0 } };
const GRENADE = { ...EMPTY_KIT, throwable: { charge: 0.8 } };
const pushed = (x) => ({ x: 0, y: 0, stick: { x, y: 0 } });

function aiming(kit) {
  const trigger = [];
  const inputState = new InputState((_, down) => trigger.push(down));
  return {
    trigger,
    thumb: aimingThumb(
      inputState,
      () => kit,
      () => 0,
    ),
  };
}

test('a stick’s centre follows a thumb that runs away, so turning back is quick', () => {
  const shape = { travel: 40, leash: 50 };
  const away = moveThumb({ x: 100, y: 100, stick: CENTRED }, 300, 100, shape);
  expect(away).toEqual({ x: 250, y: 100, stick: { x: 1, y: 0 } });
  expect(moveThumb(away, 210, 100, shape).stick.x).toBe(-1);
  expect(moveThumb(away, 252, 101, shape).stick).toEqual(CENTRED);
});

test('a light push aims, a far one fires, and a waver between them does not stutter', () => {
  const { thumb, trigger } = aiming(PISTOL);
  thumb.move(pushed(0.5));
  expect(trigger).toEqual([]);
  for (const push of [0.7, 0.55, 0.65, 0.5]) thumb.move(pushed(push));
  expect(trigger).toEqual([true]);
  thumb.end(true);
  expect(trigger).toEqual([true, false]);
});

test('a tap is one shot', () => {
  const { thumb, trigger } = aiming(PISTOL);
  thumb.move(pushed(0));
  thumb.end(true);
  expect(trigger).toEqual([true, false]);
});

test.each([
  ['fires as the thumb lifts', [1], true, [true, false]],
  ['keeps its round if the thumb comes back first', [1, 0.1], true, []],
  ['keeps its round if the system takes the touch', [1], false, []],
])('a one-round gun %s', (_, pushes, lifted, expected) => {
  const { thumb, trigger } = aiming(RIFLE);
  for (const push of pushes) thumb.move(pushed(push));
  expect(trigger).toEqual([]);
  thumb.end(lifted);
  expect(trigger).toEqual(expected);
});

test.each([
  ['flicked to the rim is wound up fully', 1, 800],
  ['only tapped is wound up half way', 0, 400],
])('a throw %s', (_, push, lasts) => {
  const inputState = new InputState(() => {});
  const thumb = throwingThumb(inputState, GRENADE, 0);
  thumb.move(pushed(push));
  expect(inputState.aimStick.x).toBe(push);
  thumb.end(true);
  expect([lasts - 1, lasts + 1].map((now) => inputState.holds('throw', now))).toEqual([
    true,
    false,
  ]);
});

test('a drone in hand is put down once, as the thumb lifts', () => {
  const { thumb, trigger } = aiming({ ...EMPTY_KIT, held: { slot: 4, magazine: 2, charge: 0 } });
  thumb.move(pushed(1));
  expect(trigger).toEqual([]);
  thumb.end(true);
  expect(trigger).toEqual([true, false]);
});

test('a tap of the throw button puts a sentry down with no wind-up', () => {
  const edges = [];
  const inputState = new InputState((_, down) => edges.push(down));
  throwingThumb(inputState, { ...EMPTY_KIT, throwable: { charge: 0 } }, 0).end(true);
  expect(edges).toEqual([true, false]);
  expect(inputState.holds('throw', 1)).toBe(false);
});

test('an ability goes along the drag when the thumb lifts, and not if the touch is taken away', () => {
  const aims = [];
  const inputState = new InputState((_, down) => down && aims.push(inputState.aimStick.x));
  for (const lifted of [false, true]) {
    const thumb = abilityThumb(inputState, () => 0);
    thumb.move(pushed(-0.8));
    thumb.end(lifted);
  }
  expect([aims, inputState.drag]).toEqual([[-0.8], null]);
});

test('a mortar is lobbed on lifting, from however short a push, unless the thumb comes back', () => {
  for (const [last, presses] of [
    [0.2, [true, false]],
    [0, []],
  ]) {
    const { thumb, trigger } = aiming({ ...RIFLE, vehicle: { lobs: true } });
    for (const push of [0.9, last]) thumb.move(pushed(push));
    expect(trigger).toEqual([]);
    thumb.end(true);
    expect(trigger).toEqual(presses);
  }
});
