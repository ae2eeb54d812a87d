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

/** Runs in a worker whose clock stands still. */
function moveOn(milliseconds: number): void {
  const now = performance.now() + milliseconds;
  performance.now = () => now;
}

async function tell(worker: Worker, change: (by: number) => void, by: number): Promise<void> {
  if (!/\/worker[^/]*\.js$/.test(worker.url())) return;
  await worker.evaluate(change, by).catch((error) => {
    // Workers come and go, and one that has gone needs no clock.
    if (!/closed|destroyed|detached/i.test(error.message)) throw error;
  });
}

/** Holds for the page's present workers and its later ones, across reloads. 0 stops the clock. */
export async function setClockRate(page: Page, rate: number): Promise<void> {
  if (!rates.has(page)) page.on('worker', (worker) => tell(worker, runAt, rates.get(page) ?? 1));
  rates.set(page, rate);
  await Promise.all(page.workers().map((worker) => tell(worker, runAt, rate)));
}

/**
 * Moves a stopped clock on, by no more than the quarter of a second that a match makes up at once,
 * and waits for the page to show it. However slow the machine, no other match time passes.
 */
export async function stepClock(page: Page, milliseconds: number): Promise<void> {
  await frames(page, 1);
  await Promise.all(page.workers().map((worker) => tell(worker, moveOn, milliseconds)));
  await frames(page, 2);
}

export function frames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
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

/** Steps a stopped clock to the first moment of play, when no soldier can have been hurt. */
export async function stepPastCountdown(page: Page): Promise<void> {
  const playing = page.locator('.hud[data-phase="playing"]');
  while (!(await playing.isVisible())) await stepClock(page, 250);
}
