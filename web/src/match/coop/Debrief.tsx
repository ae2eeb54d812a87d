// What a run or a mission came to, under the verdict: its medal and ending, or its score.

import type { Catalog, MatchInfo, MissionInfo, QuestRow } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { awardFor } from '../../game/coop/campaign';
import { dayOf, dayText } from '../../game/coop/daily';
import { planOf, questFacts } from '../../game/coop/plans';
import { counted, scoreText } from '../../game/coop/wording';
import { useStandings } from '../../game/shown';
import { clockText, missionOf } from '../../game/wording';
import { ModeIcon } from '../../view/art/ModeIcon';
import { MEDAL_NAMES, MedalIcon } from '../../view/hud/coop/MedalIcon';
import './coop.css';

interface DebriefProps {
  info: MatchInfo;
  catalog: Catalog;
  /** Whether it began from a snapshot, and so earns nothing. */
  borrowed?: boolean | undefined;
}

export function Debrief({ info: { setup }, catalog, borrowed }: DebriefProps): JSX.Element | null {
  const frame = useStandings()?.frame;
  const row = frame?.quest[0];
  if (!frame || !row) return null;
  const mission = missionOf(catalog, setup);
  if (mission && frame.status.winner !== undefined && !borrowed) {
    return <Decoration mission={mission} row={row} />;
  }
  const day = borrowed || frame.seats.length > 1 ? undefined : dayOf(setup, catalog);
  const facts = questFacts(planOf(setup, catalog), catalog).join(' · ');
  return (
    <div class="debrief plate">
      <ModeIcon mode={day === undefined ? setup.mode : 'daily'} />
      <div>
        <b>
          {mission
            ? `${row.stage} of ${counted(row.stages ?? 0, 'order')} done`
            : scoreText(row.score, row.stage)}
        </b>
        <small>{day === undefined ? facts : `Daily challenge, ${dayText(day)}`}</small>
      </div>
    </div>
  );
}

function Decoration({ mission, row }: { mission: MissionInfo; row: QuestRow }): JSX.Element {
  const { medal, seconds } = awardFor(mission, row.played);
  const better = medal === 'bronze' ? 'silver' : 'gold';
  return (
    <div class="debrief plate">
      <MedalIcon medal={medal} />
      <div>
        <b>
          {MEDAL_NAMES[medal]} in {clockText(seconds)}
        </b>
        {medal !== 'gold' && (
          <small>
            {MEDAL_NAMES[better]} takes {clockText(mission[better])}
          </small>
        )}
      </div>
      <blockquote>{mission.ending}</blockquote>
    </div>
  );
}
