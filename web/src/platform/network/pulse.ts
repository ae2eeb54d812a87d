// The clock of everything online: it beats in a hidden tab, and stands still in a frozen one.

/** The most that one beat counts for, so that our own freeze is never taken for a peer's silence. */
const LONGEST_STEP = 1000;

/** Calls `beat` with the milliseconds that this page has been awake. Returns how to stop. */
export function startPulse(beat: (now: number) => void): () => void {
  const worker = new Worker(new URL('./pulse.worker.ts', import.meta.url), { type: 'module' });
  let awake = 0;
  let last = performance.now();
  worker.onmessage = (): void => {
    const now = performance.now();
    awake += Math.min(now - last, LONGEST_STEP);
    last = now;
    beat(awake);
  };
  return () => worker.terminate();
}
