// Ties the match loop and the engine's notices to the life of the match screen.

import type { MatchInfo } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pictureLost, stage } from '../app/stage';
import { changeSettings, settings } from '../settings/settings';
import { alertError, alertPlayer, notify } from '../ui/notices';
import { type Task, waitFor } from '../ui/waiting';
import { type LoopParts, MatchLoop } from './loop';
import { matchOnStage } from './shown';

/** Runs a loop for each `info`. Null until the stage has loaded. */
export function useLoop(
  client: SimClient,
  info: MatchInfo,
  surface: RefObject<HTMLElement | null>,
  onAction: LoopParts['onAction'],
): MatchLoop | null {
  const [loop, setLoop] = useState<MatchLoop | null>(null);
  const act = useRef(onAction);
  act.current = onAction;

  useLayoutEffect(() => {
    matchOnStage.value = true;
    return () => {
      matchOnStage.value = false;
    };
  }, []);

  useLayoutEffect(() => {
    if (!stage.value || !surface.current) return;
    const started = new MatchLoop({
      client,
      stage: stage.value,
      info,
      surface: surface.current,
      onAction: (action, down) => act.current(action, down),
      onError: alertError,
    });
    setLoop(started);
    if (info.kind !== 'replay') changeSettings({ lastMap: info.setup.map });
    return () => started.end();
  }, [info, client, stage.value]);

  return loop;
}

/** Lets the loop stop drawing while `resting`, but for when the picture must be made again. */
export function useRest(loop: MatchLoop | null, resting: boolean): void {
  useLayoutEffect(() => {
    const redraw = (): void => loop?.rest(resting);
    const unsubscribe = settings.subscribe(redraw);
    addEventListener('resize', redraw);
    return () => {
      unsubscribe();
      removeEventListener('resize', redraw);
    };
  }, [loop, resting, pictureLost.value]);
}

/** Tells the player what the engine had to do, and leaves a match that cannot go on. */
export function useEngineNotices(client: SimClient, onLeave: () => void): void {
  useLayoutEffect(() => {
    const stops = [
      client.on('failed', ({ message }) => {
        alertPlayer(message);
        onLeave();
      }),
      client.on('lost', () => awaitRestart(client)),
      client.on('replaced', ({ message }) => alertPlayer(message)),
      client.on('mended', ({ count }) =>
        notify(`Your game had drifted from the room’s, and was mended (${count} so far).`),
      ),
      client.on('rejoined', () =>
        notify('The room was split for a while. You are back with the others, in their match.'),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [client, onLeave]);
}

/** The new worker must play the whole match again, which for a long one takes a while. */
function awaitRestart(client: SimClient): void {
  const stops: (() => void)[] = [];
  const restarted: Task<unknown> = (signal, report) =>
    new Promise((resolve) => {
      signal.addEventListener('abort', () => client.abandon());
      stops.push(
        client.on('progress', ({ share }) => report(share)),
        // A worker that is lost in its turn begins a wait of its own.
        ...(['replaced', 'failed', 'lost'] as const).map((type) => client.on(type, resolve)),
      );
    });
  waitFor('Restarting the game engine', restarted, { background: true })
    .catch(alertError)
    .finally(() => {
      for (const stop of stops) stop();
    });
}
