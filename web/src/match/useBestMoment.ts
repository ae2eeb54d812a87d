// Plays a finished match's best moment on the stage.

import type { Study } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { useEffect, useState } from 'preact/hooks';
import { reducedMotion } from '../game/settings/settings';

/** Results that are left open must fall quiet and stop drawing. */
const PLAYS_FOR_MILLISECONDS = 25_000;

/** Has the engine study the match and play its best moment, once there is a `replay` of it. */
export function useBestMoment(
  client: SimClient,
  replay: Uint8Array | undefined,
): { study: Study | null; playing: boolean } {
  const [study, setStudy] = useState<Study | null>(null);
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!replay) return;
    const stopListening = client.on('studied', (notice) => setStudy(notice.study));
    client.showBestMoment();
    return () => {
      stopListening();
      client.endRecap();
      setStudy(null);
    };
  }, [client, replay]);
  useEffect(() => {
    setPlaying(Boolean(study?.highlights.length));
    const timer = setTimeout(
      () => setPlaying(false),
      reducedMotion.peek() ? 0 : PLAYS_FOR_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [study]);
  return { study, playing };
}
