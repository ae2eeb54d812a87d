import { afterEach, expect, test, vi } from 'vitest';
import { body, catalog } from '../../game/sampleFrame';
import { notices } from '../../platform/notices';
import { device } from './device';
import { createPadReader, explainIgnoredPads } from './gamepad';
import { createStepper } from './menus';
import { createRumble } from './rumble';
import { lengthOf } from './stick';

function plugIn(mapping = 'standard') {
  const pad = {
    connected: true,
    mapping,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
    vibrationActuator: { playEffect: vi.fn(async () => 'complete') },
  };
  vi.stubGlobal('navigator', { getGamepads: () => [null, pad] });
  return pad;
}

afterEach(() => vi.unstubAllGlobals());

test('the dead zone is round, and does not snap to an axis', () => {
  const pad = plugIn();
  const read = createPadReader();
  pad.axes = [0.12, 0.12, 0, 0];
  expect(lengthOf(read().left)).toBe(0);
  pad.axes = [0.8, 0.08, 0, 0];
  const { x, y } = read().left;
  expect(y / x).toBeCloseTo(0.1);
  pad.axes = [1, 1, 0, 0];
  expect(lengthOf(read().left)).toBeCloseTo(1);
});

test('a button that was already down is no press, and a trigger does not chatter', () => {
  const pad = plugIn();
  pad.buttons[0].value = 1;
  const read = createPadReader();
  const presses = [0.35, 0.25, 0.35, 0.1, 0.9].flatMap((value) => {
    pad.buttons[7].value = value;
    return read().pressed;
  });
  expect(presses).toEqual(['Pad7', 'Pad7']);
});

test('unplugging releases what was held', () => {
  const pad = plugIn();
  const read = createPadReader();
  pad.buttons[7].value = pad.axes[0] = 1;
  read();
  pad.connected = false;
  expect(read()).toMatchObject({ released: ['Pad7'], left: { x: 0, y: 0 } });
});

test('a drifting stick leaves the aim with the mouse, and a slow push takes it', () => {
  const pad = plugIn();
  pad.axes[2] = 0.3;
  const read = createPadReader();
  device.value = 'mouse';
  read();
  expect(device.value).toBe('mouse');
  for (; pad.axes[2] < 0.6; pad.axes[2] += 0.01) read();
  expect(device.value).toBe('gamepad');
});

test('pedals and throttles are not read as sticks', () => {
  plugIn('').axes = [0, -1, -1, -1];
  expect(lengthOf(createPadReader()().left)).toBe(0);
});

test('a held direction steps a menu once, waits, and then repeats', () => {
  const pad = plugIn();
  const read = createPadReader();
  const stepOf = createStepper(read());
  pad.axes[1] = 1;
  const steps = [0, 100, 300, 400, 450, 520].map((now) => stepOf(read(), now));
  expect(steps).toEqual(['down', null, null, 'down', null, 'down']);
});

test('a stick still held from the match does not step the pause menu', () => {
  plugIn().axes[1] = 1;
  const read = createPadReader();
  const stepOf = createStepper(read());
  expect([0, 1000].map((now) => stepOf(read(), now))).toEqual([null, null]);
});

test('rumble is for the player’s own events, and recoil does not cut a fall short', () => {
  const { playEffect } = plugIn().vibrationActuator;
  const rumble = createRumble();
  const frame = (event) => ({ status: { seat: 2 }, bodies: [body(2)], events: [event] });
  rumble(frame({ kind: 'shot', seat: 2, actor: 7 }), catalog, 0);
  expect(playEffect).not.toHaveBeenCalled();
  rumble(frame({ kind: 'kill', seat: 1, target: 2 }), catalog, 0);
  rumble(frame({ kind: 'shot', seat: 2, actor: 102 }), catalog, 50);
  expect(playEffect).toHaveBeenCalledOnce();
  rumble(frame({ kind: 'shot', seat: 2, actor: 102 }), catalog, 500);
  expect(playEffect).toHaveBeenCalledTimes(2);
});

test.each([
  ['Arcade Stick (Vendor: 0f0d Product: 0088)', '“Arcade Stick”'],
  ['79-6-Generic USB Joystick', '“Generic USB Joystick”'],
  ['', 'this controller'],
])('a pad with no standard layout is named to the player, once: %s', (id, name) => {
  notices.value = [];
  plugIn();
  explainIgnoredPads();
  expect(notices.value).toEqual([]);
  plugIn('').id = id;
  explainIgnoredPads();
  expect(notices.value).toMatchObject([{ message: expect.stringContaining(`of ${name}, so`) }]);
  notices.value = [];
  explainIgnoredPads();
  expect(notices.value).toEqual([]);
});
