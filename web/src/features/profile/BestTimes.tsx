// The player's best time trial on each course, and a way to race it again.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { customName } from '../../game/arenas/custom';
import { counted } from '../../game/coop/wording';
import type { MatchPlan } from '../../game/plan';
import type { BestTime } from '../../game/progress/profile';
import { defaultPlan, suitPlan, withMode } from '../../game/suitPlan';
import { lapText } from '../../game/wording';
import { playSolo } from '../../match/solo';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';

export function BestTimes({
  times,
  catalog,
}: {
  times: BestTime[];
  catalog: Catalog;
}): JSX.Element {
  return (
    <section class="plate panel profile-times" aria-label="Best times">
      <h2>Best times</h2>
      <ul>
        {times.map((time) => (
          <Line key={time.replay} {...{ time, catalog }} />
        ))}
      </ul>
    </section>
  );
}

function Line({ time, catalog }: { time: BestTime; catalog: Catalog }): JSX.Element {
  const { map, laps, seconds } = time;
  const name = catalog.arenas.find(({ id }) => id === map)?.name ?? customName(map) ?? map;
  const plan = planOf(time, catalog);
  return (
    <li>
      <span>
        <bdi>{name}</bdi> <small class="hint">{counted(laps, 'lap')}</small>
      </span>
      {lapText(seconds)}
      {plan.map === map && (
        <Button small aria-label={`Race your best on ${name}`} onClick={() => playSolo(plan)}>
          <Icon name="flag" />
          Race
        </Button>
      )}
    </li>
  );
}

function planOf({ mode, map, laps }: BestTime, catalog: Catalog): MatchPlan {
  const usual = withMode(defaultPlan(catalog), catalog, mode);
  return suitPlan({ ...usual, map, format: [1], limit: laps }, catalog);
}
