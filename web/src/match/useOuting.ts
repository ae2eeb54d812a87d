// Lets a match that was played alone decide the next one's bots, as soon as its results show.

import type { MatchInfo } from '@tinfront/sim-worker';
import { useLayoutEffect } from 'preact/hooks';
import { catalog } from '../game/engine';
import { practising } from '../game/practice';
import { nextStrength, readOuting } from '../game/progress/strength';
import { readHeader } from '../game/replays/header';
import { changeSettings, settings } from '../game/settings/settings';
import { shown } from '../game/shown';

/** The results show again when the player comes back from the replay. */
const counted = new WeakSet<MatchInfo>();

/** It does not wait for the profile's study of the replay, as Rematch may be pressed before that ends. */
export function useOuting(info: MatchInfo, replay: Uint8Array | undefined): void {
  useLayoutEffect(() => {
    const [today, frame] = [catalog.peek(), shown.peek()?.frame];
    if (info.kind !== 'solo' || !replay || !today || !frame || counted.has(info)) return;
    counted.add(info);
    const { fromSnapshot, takenSeat } = readHeader(replay);
    if (fromSnapshot || takenSeat !== null || practising.peek()) return;
    const outing = readOuting(info.setup, frame, today);
    if (!outing) return;
    changeSettings({ botStrength: nextStrength(settings.peek().botStrength, outing, today) });
  }, [info, replay]);
}
