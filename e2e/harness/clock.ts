// Runs a page's match clocks faster or slower than real time. The sim worker owns the clock and
// reads it from `performance.now`, so that is changed from outside, for frozen engines too.

import type { Page, Worker } from '@playwright/test';

const rates = new WeakMap<Page, number>();

/** Runs in a worker. Time goes on from where it stands, so it never jumps. */
export function runAt(rate: number): void {
  const scope = self as { realClock?: { now(): number; after: Window['setTimeout'] } };
  scope.realClock ??= { now: performance.now.bind(performance), after: self.setTimeout.bind(self) };
  const real = scope.realClock;
  const [since, realSince] = [performance.now(), real.now()];
  performance.now = () => since + (real.now() - realSince) * rate;
  Reflect.set(self, 'setTimeout', (wake: () => void, wait = 0) =>
    real.after(wake, wait / Math.max(rate, 1)),
  );
}

async function apply(page: Page, worker: Worker): Promise<void> {
  if (!/\/worker[^/]*\.js$/.test(worker.url())) return;
  await worker.evaluate(runAt, rates.get(page) ?? 1).catch((error) => {
    // Workers come and go, and one that has gone needs no clock.
    if (!/closed|destroyed|detached/i.test(error.message)) throw error;
  });
}

/** Holds for the page's present workers and its later ones, across reloads. 0 stops the clock. */
export async function setClockRate(page: Page, rate: number): Promise<void> {
  if (!rates.has(page)) page.on('worker', (worker) => apply(page, worker));
  rates.set(page, rate);
  await Promise.all(page.workers().map((worker) => apply(page, worker)));
}

/** Gives what `wait` resolves to, with the match clocks run fast meanwhile. */
export async function hurried<Result>(page: Page, wait: () => Promise<Result>): Promise<Result> {
  await setClockRate(page, 10);
  const result = await wait();
  await setClockRate(page, 1);
  return result;
}

/** Hurries through the countdown of a match played alone, and perhaps a few seconds past it. */
export function pastCountdown(page: Page): Promise<void> {
  return hurried(page, () => page.locator('.hud[data-phase="playing"]').waitFor());
}
