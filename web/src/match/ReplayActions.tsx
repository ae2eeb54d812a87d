// What a finished match offers of its replay: to watch it, read its report, or share it.

import {
  type Catalog,
  type Following,
  type MatchInfo,
  type Study,
  TICK_RATE,
} from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readHeader } from '../game/replays/header';
import { shown } from '../game/shown';
import { alertError } from '../platform/notices';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { lazyDialog } from '../ui/lazy';
import { destinations } from './destinations';
import { ShareReplay } from './share/ShareReplay';
import { isDailyTry } from './share/useHighlight';

export const ReportDialog = lazyDialog(
  'Loading the report',
  async () => (await import('./report/ReportDialog')).ReportDialog,
);

/** Opens the theatre over the results, to which Back returns. */
export function watchFrom(replay: Uint8Array, pov: Following, tick?: number): void {
  const seconds = tick && (tick - readHeader(replay).firstTick) / TICK_RATE;
  destinations.watchReplay(replay, { pov, seconds }).catch(alertError);
}

export function ReportButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <Button class="is-lesser" title="Match report" onClick={onClick}>
      <Icon name="scores" />
      <span>Report</span>
    </Button>
  );
}

interface ReplayActionsProps {
  replay: Uint8Array;
  study: Study | null;
  info: MatchInfo;
  catalog: Catalog;
}

export function ReplayActions({ replay, ...match }: ReplayActionsProps): JSX.Element {
  const [reporting, setReporting] = useState(false);
  const seat = shown.peek()?.ownSeat ?? null;
  const daily = useMemo(
    () => isDailyTry(readHeader(replay), match.info.setup, match.catalog),
    [replay],
  );
  const row = shown.peek()?.frame.seats.find((each) => each.seat === seat);
  // A commander has no body to follow, so it takes the director to find the fight.
  const own = row && !row.commands ? row.seat : 'director';
  return (
    <>
      <Button onClick={() => watchFrom(replay, own)}>
        <Icon name="replay" />
        Watch replay
      </Button>
      <ShareReplay bytes={replay} seat={seat} daily={daily} />
      <ReportButton onClick={() => setReporting(true)} />
      {reporting && (
        <ReportDialog
          {...match}
          seat={seat}
          onSeek={(tick) => watchFrom(replay, own, tick)}
          onClose={() => setReporting(false)}
        />
      )}
    </>
  );
}
