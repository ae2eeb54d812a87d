// Work that is begun early: shared with the wait for it, and stopped when nobody wants it.

import { expect, test, vi } from 'vitest';
import { HeadStart } from './headStart';

function setUp() {
  const runs = [];
  const job = new HeadStart(
    (signal, report) =>
      new Promise((resolve, reject) => {
        runs.push({ signal, report, resolve, reject });
        signal.addEventListener('abort', () => reject(signal.reason));
      }),
  );
  return { job, runs, wait: new AbortController(), report: vi.fn() };
}

test('a wait takes over the early run, hears its progress, and outlasts its buttons', async () => {
  const { job, runs, wait, report } = setUp();
  job.begin();
  const finishing = job.finish(wait.signal, report);
  job.drop();
  runs[0].report(0.5);
  runs[0].resolve('clip');
  expect([await finishing, await job.finish(wait.signal, report)]).toEqual(['clip', 'clip']);
  expect(report).toHaveBeenCalledExactlyOnceWith(0.5);
  expect(runs).toHaveLength(1);
});

test('cancelling the wait stops the work, and the next wait begins it again', async () => {
  const { job, runs, wait, report } = setUp();
  const cancelled = job.finish(wait.signal, report).catch(() => 'cancelled');
  wait.abort();
  const again = job.finish(new AbortController().signal, vi.fn());
  expect(await cancelled).toBe('cancelled');
  job.drop();
  expect(runs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  runs[1].resolve('clip');
  expect(await again).toBe('clip');
});

test('an early run that is dropped stops, and one that fails is tried again', async () => {
  const { job, runs, wait, report } = setUp();
  job.begin();
  job.drop();
  expect(runs[0].signal.aborted).toBe(true);
  job.begin();
  runs[1].reject(new Error('Offline'));
  await Promise.resolve();
  const finishing = job.finish(wait.signal, report);
  runs[2].resolve('clip');
  expect(await finishing).toBe('clip');
});
