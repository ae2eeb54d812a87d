// The match report: the score through time, and for any seat its weapons and where it fell. Armies
// have a report of their own, and where soldiers fight beside them there are both.

import type { Catalog, MatchInfo, Study } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { seatsInSpan } from '../../game/figures';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Picker } from '../../ui/Picker';
import { Progress } from '../../ui/Progress';
import { Name } from '../../view/hud/Name';
import { engineProgress } from '../useEngineWaits';
import { ArmiesReport } from './ArmiesReport';
import { HeatMap } from './HeatMap';
import './card.css';
import './ReportDialog.css';
import { ScoreChart } from './ScoreChart';
import { WeaponTable } from './WeaponTable';

const PAGES = ['Armies', 'Soldiers'] as const;
type Page = (typeof PAGES)[number];

export interface ReportDialogProps {
  /** Null while the engine is still going through the match. */
  study: Study | null;
  info: MatchInfo;
  catalog: Catalog;
  /** Whose figures to open on. Null for everyone's. */
  seat: number | null;
  /** Goes to a moment that the player has chosen on the chart. The report then closes. */
  onSeek?: ((tick: number) => void) | undefined;
  onClose(): void;
}

export function ReportDialog({ study, ...rest }: ReportDialogProps): JSX.Element {
  const { onSeek, onClose } = rest;
  const armies = study?.report.armies;
  const hasBoth = armies !== undefined && armies.length < (study?.report.seats.length ?? 0);
  const [wanted, setWanted] = useState<Page | null>(null);
  const isSoldier = rest.seat !== null && !armies?.some(({ seat }) => seat === rest.seat);
  const page = wanted ?? (!armies || (hasBoth && isSoldier) ? 'Soldiers' : 'Armies');
  const seek =
    onSeek &&
    ((tick: number): void => {
      onSeek(tick);
      onClose();
    });
  const done = (
    <>
      {hasBoth && (
        <Picker
          label="Report on"
          class="report-seats"
          options={PAGES.map((value) => ({ value, label: value }))}
          value={page}
          onChange={setWanted}
        />
      )}
      <Button kind="primary" autofocus onClick={rest.onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Match report" class="report" onClose={rest.onClose} actions={done}>
      {!study && <Counting />}
      {study && armies && page === 'Armies' && (
        <ArmiesReport {...rest} {...{ study, armies }} onSeek={seek} />
      )}
      {study && page === 'Soldiers' && <Report {...rest} study={study} onSeek={seek} />}
    </Dialog>
  );
}

function Counting(): JSX.Element {
  return (
    <div class="report-wait">
      <p role="status">Counting every shot…</p>
      <Progress label="Counting every shot" share={engineProgress.value} />
    </div>
  );
}

function Report(props: ReportDialogProps & { study: Study }): JSX.Element {
  const { study, info, catalog, onSeek } = props;
  const { teams, deaths } = study.report;
  const seats = useMemo(() => seatsInSpan(study.report), [study]);
  const [chosen, choose] = useState(props.seat);
  const seat = seats.find((each) => each.seat === chosen);
  const options = [
    { value: null, label: 'Everyone' },
    ...seats.map((each) => ({ value: each.seat, label: <Name {...each} /> })),
  ];
  return (
    <>
      <ScoreChart teams={teams} span={study} team={seat?.team} onSeek={onSeek} />
      <Picker<number | null>
        label="Player"
        class="report-seats"
        options={options}
        value={seat?.seat ?? null}
        onChange={choose}
      />
      <WeaponTable seats={seat ? [seat] : seats} catalog={catalog} />
      <HeatMap arena={info.arena} deaths={deaths} seat={seat} />
    </>
  );
}
