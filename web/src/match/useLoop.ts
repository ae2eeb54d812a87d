// Ties the match loop and the engine's notices to the life of the match screen.

import type { MatchInfo } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { changeSettings, settings } from '../game/settings/settings';
import { matchOnStage } from '../platform/navigation';
import { alertError, alertPlayer, notify } from '../platform/notices';
import { pictureLost, stage } from '../view/stage';
import { type LoopParts, MatchLoop } from './loop';

/** Runs a loop for each `info`. Null until it has begun. */
export function useLoop(
  client: SimClient,
  info: MatchInfo,
  surface: RefObject<HTMLElement | null>,
  onAction: LoopParts['onAction'],
): MatchLoop | null {
  const [running, setRunning] = useState<{ info: MatchInfo; loop: MatchLoop } | null>(null);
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
      renderer: stage.value.match,
      info,
      surface: surface.current,
      onAction: (action, down) => act.current(action, down),
      onError: alertError,
    });
    setRunning({ info, loop: started });
    if (info.kind !== 'replay') changeSettings({ lastMap: info.setup.map });
    return () => started.end();
  }, [info, client, stage.value]);

  // Never the last match's loop: the new one's callbacks would close over it, and so keep every
  // earlier match's HUD alive.
  return running?.info === info ? running.loop : null;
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
