// Shows the slow work of a match's engine: studying its replay, and restarting after a fault.

import { signal } from '@preact/signals';
import type { SimClient } from '@tinfront/sim-worker/client';
import { useLayoutEffect } from 'preact/hooks';
import { alertError } from '../platform/notices';
import { type Report, type Task, waitFor } from '../ui/waiting';

/** How far the engine on screen has come with its slow work. The engine of 1.0 does not tell. */
export const engineProgress = signal<number | undefined>(undefined);

export function useEngineWaits(client: SimClient): void {
  useLayoutEffect(() => {
    let restart: { report: Report; end(): void } | undefined;
    const endRestart = (): void => restart?.end();
    // The new worker must play the whole match again, which for a long one takes a while.
    const restarted: Task<void> = (cancelled, report) =>
      new Promise((end) => {
        restart = { report, end };
        cancelled.addEventListener('abort', () => client.abandon());
      });
    const stops = [
      endRestart,
      client.on('replaced', endRestart),
      client.on('failed', endRestart),
      client.on('lost', () => {
        endRestart();
        const options = { background: true, unasked: true };
        waitFor('Restarting the game engine', restarted, options).catch(alertError);
      }),
      client.on('progress', ({ share }) => {
        engineProgress.value = share;
        restart?.report(share);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      engineProgress.value = undefined;
    };
  }, [client]);
}
