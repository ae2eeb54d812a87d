// Runs a page's match clocks faster or slower than real time. The sim worker owns the clock and
// reads it from `performance.now`, so that is changed from outside, for frozen engines too.

import type { Page, Worker } from '@playwright/test';

const rates = new WeakMap<Page, number>();

/** Runs in a worker. Time goes on from where it stands, so it never jumps. */
function runAt(rate: number): void {
  self.realClock ??= { now: performance.now.bind(performance), setTimeout: setTimeout.bind(self) };
  const real = self.realClock;
  const [since, realSince] = [performance.now(), real.now()];
  performance.now = () => since + (real.now() - realSince) * rate;
  self.setTimeout = (wake, wait = 0) => real.setTimeout(wake, wait / Math.max(rate, 1));
}

async function apply(page: Page, worker: Worker): Promise<void> {
  if (!/\/worker[^/]*\.js$/.test(worker.url())) return;
  await worker.evaluate(runAt, rates.get(page)).catch((error) => {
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
