// Waits: when they show, how they are cancelled, and what they give way to.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { goHome, openScreen } from '../platform/navigation';
import { alertError, Cancelled, notices } from '../platform/notices';
import { openDialogs } from './Dialog';
import { SHOWN_AFTER_MILLISECONDS, waitFor, waits } from './waiting';

beforeEach(() => void vi.useFakeTimers());

afterEach(() => {
  for (const wait of waits.value) wait.cancel();
  goHome();
  openDialogs.value = [];
  notices.value = [];
  vi.useRealTimers();
});

/** A wait whose task ends when the test says so. Its `outcome` is its result or its error. */
function begin(options?) {
  const task = {};
  const waiting = waitFor(
    'Fetching',
    (signal, report) =>
      new Promise((resolve, reject) => Object.assign(task, { signal, report, resolve, reject })),
    options,
  );
  return Object.assign(task, {
    wait: waits.value.at(-1),
    outcome: waiting.catch((error) => error),
  });
}

test('a wait is shown only once it lasts, with its progress, and goes when it ends', async () => {
  const { wait, report, resolve, outcome, signal } = begin();
  report(0.5);
  expect(wait.state.value).toMatchObject({ shown: false, label: 'Fetching', share: 0.5 });
  vi.advanceTimersByTime(SHOWN_AFTER_MILLISECONDS);
  report(undefined, 'Checking');
  expect(wait.state.value).toMatchObject({ shown: true, label: 'Checking', share: undefined });
  resolve(7);
  expect([await outcome, waits.value]).toEqual([7, []]);
  wait.cancel();
  openScreen('result');
  expect(signal.aborted).toBe(false);
});

test('a failure is passed on, but a cancelled wait ends at once and raises no alert', async () => {
  const failing = begin();
  failing.reject(new Error('No such replay.'));
  alertError(await failing.outcome);
  const { wait, outcome, signal, reject } = begin();
  wait.cancel();
  alertError(await outcome);
  reject(new Error('Too late.'));
  expect([signal.aborted, waits.value]).toEqual([true, []]);
  expect(notices.value.map(({ message }) => message)).toEqual(['No such replay.']);
});

test.each([
  ['a screen', () => openScreen('match')],
  ['a dialog', () => (openDialogs.value = [{}])],
  ['another wait', () => begin()],
])('a wait gives way to %s, with a word, unless it opens nothing', async (_, interrupt) => {
  const [background, opening] = [begin({ background: true }), begin()];
  vi.advanceTimersByTime(SHOWN_AFTER_MILLISECONDS);
  interrupt();
  opening.resolve('replay');
  background.resolve('imported');
  expect(await opening.outcome).toBeInstanceOf(Cancelled);
  expect(await background.outcome).toBe('imported');
  expect(notices.value).toEqual([{ message: 'Cancelled: Fetching', problem: false }]);
});

test('a wait outlasts the dialog in which it was asked for', async () => {
  openDialogs.value = [{}];
  const { resolve, outcome } = begin();
  openDialogs.value = [];
  resolve('replay');
  expect(await outcome).toBe('replay');
});

test('Back belongs to work in the background only until the player goes on', () => {
  const { wait } = begin({ background: true });
  expect(wait.state.value.passed).toBe(false);
  openScreen('match');
  expect(wait.state.value.passed).toBe(true);
});

test('Back never belongs to work that the player did not ask for', () => {
  expect(begin({ background: true, unasked: true }).wait.state.value.passed).toBe(true);
});
