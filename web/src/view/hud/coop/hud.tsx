// The HUD's parts for a match against creatures, which load with the first such match.

import type { Catalog, Frame, MatchInfo, QuestRow } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { awardFor } from '../../../game/coop/campaign';
import { chosen, USUAL_DIFFICULTY } from '../../../game/plan';
import { gauge } from '../../../game/readings';
import { clockText, missionOf } from '../../../game/wording';
import { Badge } from '../../art/Badge';
import { paintStyle } from '../../art/colours';
import { BriefingCard, HintText } from '../Briefing';
import { Clock } from '../ScoreBar';
import { useReading, useScene } from '../scene';
import { MEDAL_NAMES } from './MedalIcon';
import './hud.css';

/** How long the sergeant's words stay, in seconds. */
const TOLD_FOR = 10;

/** The time left for the best medal within reach, or else what kind of run it is. */
function footnote(catalog: Catalog, { setup }: MatchInfo, row: QuestRow | undefined): string {
  const mission = missionOf(catalog, setup);
  if (mission?.number === 0) return 'Training';
  const { medal, seconds } = mission && row ? awardFor(mission, row.played) : {};
  if (mission && seconds !== undefined && (medal === 'gold' || medal === 'silver')) {
    return `${MEDAL_NAMES[medal]} for ${clockText(mission[medal] - seconds)}`;
  }
  const { twist, difficulty = USUAL_DIFFICULTY } = setup.options?.coop ?? {};
  return chosen(twist ? catalog.twists : catalog.difficulties, twist ?? difficulty).name;
}

/** The clock between the squad's score and how far it has come. */
export function QuestBar(): JSX.Element {
  const { catalog, match, rim } = useScene();
  const { score, stage, stages, colour, note } = useReading(({ quest: [row], teams }) => ({
    score: row?.score ?? 0,
    stage: row?.stage ?? 0,
    stages: row?.stages,
    colour: teams[0]?.colour ?? 0,
    note: footnote(catalog, match, row),
  }));
  const number = Math.min(stage + 1, stages ?? Number.POSITIVE_INFINITY);
  return (
    <section class="hud-scorebar quest-bar" aria-label="Scores">
      <div class="hud-scorebar-side is-left">
        <div class="hud-score plate" ref={rim.cover} style={paintStyle(colour)}>
          <span class="hud-score-name">Score</span>
          <Badge colour={colour} onPaint />
          <b>{score}</b>
        </div>
      </div>
      <div class="hud-clock plate" ref={rim.cover}>
        <Clock />
        <small>{note}</small>
      </div>
      <div class="hud-scorebar-side is-right">
        <div
          class={`hud-score plate is-stage ${stages ? 'has-end' : ''}`}
          ref={rim.cover}
          style={{ '--value': gauge(stage / (stages ?? 1)) }}
        >
          <span class="hud-score-name">{missionOf(catalog, match.setup) ? 'Order' : 'Wave'}</span>{' '}
          <b key={number}>{number}</b>
          {stages && <span> of {stages}</span>}
        </div>
      </div>
    </section>
  );
}

export function Briefing(): JSX.Element | null {
  const told = useReading(({ quest: [row], status }) =>
    row && status.phase === 'playing'
      ? { stage: row.stage, story: row.story, hint: row.hint }
      : null,
  );
  return (
    <div class="briefing-place between-thumbs" role="status" aria-label="Orders">
      {told && (told.story || told.hint) && <Sergeant key={told.stage} {...told} />}
    </div>
  );
}

/** In the tutorial the words stay until they have been acted on. */
function Sergeant({ story, hint }: Pick<QuestRow, 'story' | 'hint'>): JSX.Element | null {
  const { catalog, match, shown } = useScene();
  const played = (frame: Frame): number => frame.quest[0]?.played ?? 0;
  const since = useRef(played(shown.peek().frame)).current;
  const stale = useReading((frame) => played(frame) - since > TOLD_FOR);
  const seated = useReading((_, { ownSeat }) => ownSeat !== null);
  if (stale && missionOf(catalog, match.setup)?.number !== 0) return null;
  return (
    <BriefingCard>
      <p class="briefing-story">{story}</p>
      {seated && hint && (
        <p class="briefing-hint">
          <HintText hint={hint} />
        </p>
      )}
    </BriefingCard>
  );
}
