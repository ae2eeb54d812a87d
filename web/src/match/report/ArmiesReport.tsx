// The report on a match between armies: income, army and orders through time, each side's build
// order, and where the fighting was.

import type { ArmyReport, MatchInfo, Study } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clockTime } from '../../game/replays/describe';
import { READABLE } from '../../ui/focus';
import { Picker } from '../../ui/Picker';
import { KindPortrait } from '../../view/art/KindPortrait';
import { Name } from '../../view/hud/Name';
import { buildOrderOf, lineOf, MEASURES, totalsOf } from './armyFigures';
import { HeatPlan } from './HeatMap';
import { ScoreChart } from './ScoreChart';
import { Totals } from './Totals';
import './ArmiesReport.css';

const HEAT_CELLS = 360;

interface ArmiesReportProps {
  study: Study;
  armies: readonly ArmyReport[];
  info: MatchInfo;
  /** Whose line to draw boldest. */
  seat: number | null;
  onSeek: ((tick: number) => void) | undefined;
}

export function ArmiesReport(props: ArmiesReportProps): JSX.Element {
  const { study, armies, info, seat, onSeek } = props;
  const [place, setPlace] = useState(0);
  const measure = MEASURES[place] ?? MEASURES[0];
  const lines = useMemo(() => armies.map((army) => lineOf(army, measure)), [armies, measure]);
  const { deaths } = study.report;
  return (
    <div class="armies">
      <Picker
        label="Chart"
        class="report-seats"
        options={MEASURES.map(({ name }, value) => ({ value, label: name }))}
        value={place}
        onChange={setPlace}
      />
      <ScoreChart
        teams={lines}
        span={study}
        team={armies.find((army) => army.seat === seat)?.team}
        measure={{ name: measure.name, story: measure.caption }}
        onSeek={onSeek}
      />
      {armies.map((army) => (
        <Side key={army.team} army={army} firstTick={study.firstTick} />
      ))}
      <section class="report-card heat" aria-label="Losses">
        <h3>Losses</h3>
        <p class="hint">{deaths.length > 0 ? 'Brighter where more fell.' : 'Nothing fell.'}</p>
        <HeatPlan arena={info.arena} falls={deaths} cells={HEAT_CELLS} />
      </section>
    </div>
  );
}

function Side({ army, firstTick }: { army: ArmyReport; firstTick: number }): JSX.Element {
  const { gathered, ordersAMinute } = totalsOf(army);
  const steps = useMemo(() => buildOrderOf(army.made), [army]);
  const totals = {
    Gathered: gathered.toLocaleString('en-GB'),
    Toppled: army.toppled,
    Lost: army.lost,
    'Orders/min': ordersAMinute,
  };
  return (
    <section class="report-card armies-side" aria-label={army.name}>
      <h3>
        <Name {...army} />
      </h3>
      <Totals totals={totals} />
      <p class="hint">
        {steps.length > 0 ? 'Build order, as each was finished' : 'Nothing was built or trained.'}
      </p>
      {steps.length > 0 && (
        <ol aria-label="Build order" {...READABLE}>
          {steps.map(({ tick, name, look, sort, count }) => (
            <li key={`${tick} ${name}`} class={`is-${sort}`}>
              <time>{clockTime(tick - firstTick)}</time>
              <i>
                <KindPortrait kind={{ look }} colour={army.colour} />
              </i>
              {name} {count > 1 && <small>×{count}</small>}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
