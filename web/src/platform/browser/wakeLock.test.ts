import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const settle = () => new Promise((resolve) => setTimeout(resolve));

/** WebKit's rule: a page's first lock needs a gesture, and later ones do not. */
function iPhone() {
  const window = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const locks = [];
  let inGesture = false;
  const request = async () => {
    if (!inGesture && locks.length === 0) throw new DOMException('Denied', 'NotAllowedError');
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  vi.stubGlobal('navigator', { wakeLock: { request } });
  vi.stubGlobal('document', document);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  return {
    held: () => settle().then(() => locks.filter(({ released }) => !released).length),
    tap() {
      inGesture = true;
      for (const type of ['touchend', 'mousedown', 'click']) window.dispatchEvent(new Event(type));
      inGesture = false;
    },
    hide(hidden: boolean) {
      if (hidden) for (const lock of locks) lock.released = true;
      document.hidden = hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
}

let phone: ReturnType<typeof iPhone>;
let hold: () => () => void;

beforeEach(async () => {
  vi.resetModules();
  const { watchWakeLock, holdWakeLock } = await import('./wakeLock');
  phone = iPhone();
  hold = holdWakeLock;
  watchWakeLock();
});
afterEach(() => vi.unstubAllGlobals());

test('a match opened from a link keeps the screen awake from the first touch', async () => {
  const letGo = hold();
  expect(await phone.held()).toBe(0);
  phone.tap();
  expect(await phone.held()).toBe(1);
  phone.tap();
  expect(await phone.held()).toBe(1);
  letGo();
  expect(await phone.held()).toBe(0);
});

test('a touch in the menus holds nothing, but lets a later match keep the screen awake', async () => {
  phone.tap();
  expect(await phone.held()).toBe(0);
  hold();
  expect(await phone.held()).toBe(1);
});

test('the lock outlasts a change of screen, and comes back with the page', async () => {
  const leaveLobby = hold();
  await phone.held();
  phone.tap();
  await phone.held();
  leaveLobby();
  hold();
  expect(await phone.held()).toBe(1);
  phone.hide(true);
  expect(await phone.held()).toBe(0);
  phone.hide(false);
  expect(await phone.held()).toBe(1);
});
