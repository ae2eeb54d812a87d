// Keeps the screen awake through lobbies, matches and replays, where a gamepad or a spectator
// touches nothing for minutes.

import { useEffect } from 'preact/hooks';
import { onGesture } from './gestures';

let holders = 0;
let lock: WakeLockSentinel | undefined;
let asking = false;

/** Takes a lock, and lets it go at once if nothing needs it by then. */
async function take(): Promise<void> {
  if (asking || document.hidden || (lock && !lock.released)) return;
  asking = true;
  // Plain HTTP has no wake locks and a low battery refuses them. The game plays on.
  lock = (await navigator.wakeLock?.request('screen').catch(() => undefined)) ?? lock;
  asking = false;
  releaseIfUnwanted();
}

function releaseIfUnwanted(): void {
  if (holders > 0 || !lock || lock.released) return;
  // The release is not instant, and a screen that opens meanwhile needs a lock of its own.
  void lock.release().then(takeIfWanted);
}

function takeIfWanted(): void {
  if (holders > 0) void take();
}

/** Call once, as the page starts. */
export function watchWakeLock(): void {
  // iOS grants a page's first lock only during a gesture, and later ones at any time. So the first
  // gesture asks for one, needed or not: a match may begin long after the last touch.
  onGesture(() => (lock ? takeIfWanted() : void take()));
  // The browser lets the lock go whenever the page is hidden.
  document.addEventListener('visibilitychange', takeIfWanted);
}

/** Keeps the screen awake until the returned function is called. */
export function holdWakeLock(): () => void {
  holders++;
  takeIfWanted();
  return () => {
    holders--;
    releaseIfUnwanted();
  };
}

/** Holds a wake lock while the component is mounted. */
export function useWakeLock(): void {
  useEffect(holdWakeLock, []);
}
