// A replay held open in Node, which answers as the page's reels do but with no worker.

import type { Shown } from '@tinfront/sim-worker';
import type { Reel } from '@tinfront/sim-worker/client';
import { Film } from '@tinfront/sim-worker/film';
import { unpackFrame } from '../workers/sim/src/frames';
import type { Engine } from './engine';

export type NodeReel = Pick<
  Reel,
  'firstTick' | 'lastTick' | 'frameAt' | 'study' | 'clip' | 'close'
>;

/** It is played through to its checksum at once. */
export function openReel(engine: Engine, replay: Uint8Array): NodeReel {
  const { layout } = engine.engineInfo();
  const film = new Film(new engine.Screening(replay, 0), layout, () => performance.now());
  const studied = film.studied((study) => study);
  film.work(Infinity);
  const { firstTick, lastTick } = film.screening;
  return {
    firstTick,
    lastTick,
    study: () => studied,
    clip: async (first, last) => film.screening.clip(first, last) as Uint8Array<ArrayBuffer>,
    close: async () => film.close(),
    async frameAt(tick, following): Promise<Shown> {
      film.goTo(film.within(tick));
      const { words, ...rest } = film.frame(following);
      return { ...rest, frame: unpackFrame(layout, words), recap: null };
    },
  };
}
