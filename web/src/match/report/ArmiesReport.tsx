// The report on a match between armies: income, army and orders through time, each one's build
// order, and where the fighting was.

import type { ArmyReport, Catalog, MatchInfo, Study } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Span } from '../../game/figures';
import { clockTime } from '../../game/replays/describe';
import { READABLE } from '../../ui/focus';
import { Picker } from '../../ui/Picker';
import { FactionEmblem } from '../../view/art/FactionEmblem';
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
  catalog: Catalog;
  /** Whose line to draw boldest. */
  seat: number | null;
  onSeek: ((tick: number) => void) | undefined;
}

export function ArmiesReport(props: ArmiesReportProps): JSX.Element {
  const { study, armies, info, catalog, seat, onSeek } = props;
  const [place, setPlace] = useState(0);
  const measure = MEASURES[place] ?? MEASURES[0];
  const lines = useMemo(() => armies.map((army) => lineOf(army, measure)), [armies, measure]);
  const { losses = [] } = study.report;
  return (
    <div class="armies" data-armies={armies.length}>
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
        team={seat ?? undefined}
        measure={{ name: measure.name, story: measure.caption }}
        onSeek={onSeek}
      />
      {armies.map((army) => (
        <Side key={army.seat} army={army} catalog={catalog} span={study} />
      ))}
      <section class="report-card heat" aria-label="Losses">
        <h3>Losses</h3>
        <p class="hint">{losses.length > 0 ? 'Brighter where more fell.' : 'Nothing fell.'}</p>
        <HeatPlan arena={info.arena} falls={losses} cells={HEAT_CELLS} />
      </section>
    </div>
  );
}

interface SideProps {
  army: ArmyReport;
  catalog: Catalog;
  span: Span;
}

function Side({ army, catalog, span: { firstTick, lastTick } }: SideProps): JSX.Element {
  const faction = catalog.factions[army.faction];
  const { outAt = lastTick } = army;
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
      <header>
        <FactionEmblem catalog={catalog} faction={faction} colour={army.colour} />
        <h3>
          <Name {...army} />
        </h3>
        <p class="hint">
          {faction?.name}
          {outAt < lastTick && ` · out at ${clockTime(outAt - firstTick)}`}
        </p>
      </header>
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
