// A replay held open in Node, which answers as the page's readers do but with no worker.

import type { Shown } from '@tinfront/sim-worker';
import type { ReplayReader } from '@tinfront/sim-worker/client';
import { IndexedReplay } from '@tinfront/sim-worker/indexed-replay';
import { frameReader } from '../workers/sim/src/frames';
import type { Engine } from './engine';

export type NodeReader = Pick<
  ReplayReader,
  'catalog' | 'firstTick' | 'lastTick' | 'frameAt' | 'study' | 'clip' | 'close'
>;

/** It is played through to its checksum at once. */
export function openReader(engine: Engine, replay: Uint8Array): NodeReader {
  const info = engine.engineInfo();
  const read = frameReader(info.layout);
  const indexed = new IndexedReplay(new engine.ReplayViewer(replay, 0), info, () =>
    performance.now(),
  );
  const studied = indexed.studied((study) => study);
  indexed.work(Infinity);
  const { firstTick, lastTick } = indexed.viewer;
  return {
    catalog: info.catalog,
    firstTick,
    lastTick,
    study: () => studied,
    clip: async (first, last) => indexed.viewer.clip(first, last) as Uint8Array<ArrayBuffer>,
    close: async () => indexed.close(),
    async frameAt(tick, following): Promise<Shown> {
      indexed.goTo(indexed.within(tick));
      const { words, ...rest } = indexed.frame(following);
      return { speed: 1, focus: null, ...rest, frame: read(words), recap: null };
    },
  };
}
