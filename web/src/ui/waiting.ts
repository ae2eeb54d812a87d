// The one way to keep the player waiting. A wait that lasts is shown with its progress and Cancel,
// and one that would open something gives way to whatever the player begins meanwhile.

import { type Signal, signal } from '@preact/signals';
import { screens } from '../platform/navigation';
import { Cancelled, notify } from '../platform/notices';
import { notDownloaded } from '../platform/trouble';
import { openDialogs } from './Dialog';

/** A shorter wait is over before its plate could be read. */
export const SHOWN_AFTER_MILLISECONDS = 400;

/** Tells how far a task has come, from 0 to 1, and perhaps what it is doing now. */
export type Report = (share: number | undefined, label?: string) => void;

/** `signal` aborts if the wait is cancelled, and never once the task's result has been given. */
export type Task<Result> = (signal: AbortSignal, report: Report) => Promise<Result>;

export interface WaitOptions {
  /** For work that opens nothing, such as an import. It goes on wherever the player goes. */
  background?: boolean;
  /** For background work that the player did not ask for, and so would not mean by Back. */
  unasked?: boolean;
}

export interface Wait {
  readonly background: boolean;
  readonly state: Signal<WaitState>;
  cancel(): void;
}

interface WaitState {
  label: string;
  /** Undefined while there is no telling. */
  share: number | undefined;
  shown: boolean;
  /** Whether the player is at something else, to which Back belongs. */
  passed: boolean;
}

export const waits = signal<readonly Wait[]>([]);

/**
 * Runs `task` and gives its result. Open screens after this returns, and start no other wait inside
 * the task. A cancelled wait rejects at once with `Cancelled`, which `alertError` passes over.
 */
export function waitFor<Result>(
  label: string,
  task: Task<Result>,
  { background = false, unasked = false }: WaitOptions = {},
): Promise<Result> {
  if (!background) giveWay();
  const life = new AbortController();
  const state = signal<WaitState>({ label, share: undefined, shown: false, passed: unasked });
  const timer = setTimeout(() => change(wait, { shown: true }), SHOWN_AFTER_MILLISECONDS);
  /** Says whether the wait was still on. */
  const end = (): boolean => {
    if (!waits.peek().includes(wait)) return false;
    clearTimeout(timer);
    waits.value = waits.peek().filter((other) => other !== wait);
    return true;
  };
  const wait: Wait = { background, state, cancel: () => end() && life.abort(new Cancelled()) };
  const report: Report = (share, now = state.peek().label) => change(wait, { share, label: now });
  waits.value = [...waits.peek(), wait];
  return new Promise((resolve, reject) => {
    life.signal.addEventListener('abort', () => reject(life.signal.reason));
    (async () => task(life.signal, report))().then(
      (result) => end() && resolve(result),
      (error: unknown) => end() && reject(error),
    );
  });
}

/** Waits for a lazy import that the player has asked for. */
export function waitForCode<Module>(label: string, code: Promise<Module>): Promise<Module> {
  return waitFor(label, () => code.catch(notDownloaded));
}

/** The player has begun something else, which nothing awaited may now open over. */
export function giveWay(): void {
  for (const wait of waits.peek()) {
    const { label, shown } = wait.state.peek();
    if (wait.background) {
      change(wait, { passed: true });
    } else {
      wait.cancel();
      if (shown) notify(`Cancelled: ${label}`);
    }
  }
}

function change({ state }: Wait, changes: Partial<WaitState>): void {
  state.value = { ...state.peek(), ...changes };
}

let dialogs = openDialogs.peek();
screens.subscribe(giveWay);
openDialogs.subscribe((now) => {
  // A dialog that closes may be the one in which the wait was asked for.
  if (now.some((dialog) => !dialogs.includes(dialog))) giveWay();
  dialogs = now;
});
