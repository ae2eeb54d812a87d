// A replay's highlight, cut once on an engine of its own.

import type { Catalog, Setup } from '@tinfront/sim-worker';
import type { ReplayReader } from '@tinfront/sim-worker/client';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { dayOf } from '../../game/coop/daily';
import { engine } from '../../game/engine';
import { raisesArmies } from '../../game/plan';
import { ageOf, withReader } from '../../game/replays/engines';
import { type Header, readHeader } from '../../game/replays/header';
import { linkTo } from '../../game/replays/link';
import { settings } from '../../game/settings/settings';
import { view } from '../../game/settings/view';
import { HeadStart } from '../../ui/headStart';
import type { Task } from '../../ui/waiting';
import { cutHighlight, type HighlightClip } from './highlight/cut';

export interface HighlightCutter {
  /** False once it is known that there is none. */
  possible: boolean;
  /** Starts on it, so that a press need not wait. It is given up if the buttons go away. */
  prepare(): void;
  /** Once it has been asked for, it is finished wherever the player goes, unless cancelled. */
  get: Task<HighlightClip | null>;
}

/** A daily score is worked out from the whole replay, so a clip cannot stand in for it. */
export function isDailyTry(header: Header, setup: Setup, catalog: Catalog): boolean {
  return !header.clip && !header.fromSnapshot && dayOf(setup, catalog) !== undefined;
}

export function useHighlight(
  bytes: Uint8Array,
  seat: number | null | undefined,
  allowed: boolean,
): HighlightCutter {
  const [barren, setBarren] = useState<Uint8Array>();
  const header = useMemo(() => readHeader(bytes), [bytes]);
  const cut: Task<HighlightClip | null> = async (signal, report) => {
    const wish = { site: linkTo(''), view: view.peek(), seat, name: settings.peek().name };
    const use = async (reader: ReplayReader, catalog: Catalog): Promise<HighlightClip | null> =>
      isDailyTry(header, reader.match.setup, catalog) ? null : cutHighlight(reader, wish);
    const clip = await withReader(bytes, signal, use, report);
    if (!clip) setBarren(bytes);
    return clip;
  };
  const job = useMemo(() => new HeadStart(cut), [bytes, seat]);
  useEffect(() => () => job.drop(), [job]);
  // A snapshot of armies and their bases is more than a link can hold.
  const heavy = header.fromSnapshot && engine.value && raisesArmies(header, engine.value.catalog);
  const possible = allowed && !heavy && barren !== bytes && ageOf(header) !== 'unknown';
  return {
    possible,
    prepare: () => job.begin(),
    get: async (signal, report) => (possible ? job.finish(signal, report) : null),
  };
}
