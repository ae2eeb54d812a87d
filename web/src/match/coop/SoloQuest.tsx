// A run or a mission played alone, with the buttons that lead on from it.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { dailyPlan, dailySeed, dayOf, today } from '../../game/coop/daily';
import { planOf } from '../../game/coop/plans';
import { engine } from '../../game/engine';
import type { MatchPlan } from '../../game/plan';
import { suitPlan } from '../../game/suitPlan';
import { missionOf } from '../../game/wording';
import { closeScreen, goHome, screens } from '../../platform/navigation';
import { MatchScreen } from '../MatchScreen';
import type { SoloViewProps } from '../solo';
import { Debrief } from './Debrief';
import { NewGameButton, OnwardButton } from './StartButtons';
import { useQuest } from './useQuest';

export function SoloQuest(props: SoloViewProps): JSX.Element {
  const { client, info, plan, replay, borrowed, play } = props;
  const { catalog } = client;
  const onward = useQuest(info, catalog, borrowed ? null : 'alone');
  // Whatever comes next is played on today's engine, even if this was continued on an older one.
  const present = (engine.value ?? client).catalog;
  const start = (next: MatchPlan, seed?: number): void => void play(suitPlan(next, present), seed);
  const carriesOn = onward?.atOnce && replay;
  useLayoutEffect(() => void (carriesOn && start(onward.plan, onward.seed)), [carriesOn]);

  const daily = dayOf(info.setup, catalog) !== undefined;
  const training = missionOf(catalog, info.setup)?.number === 0;
  const parts = { catalog, company: 'alone' as const };
  const again = (label: string, primary: boolean): JSX.Element => (
    <NewGameButton
      {...{ ...parts, label, primary }}
      icon="rematch"
      plan={plan ?? planOf(info.setup, catalog)}
      onStart={daily ? () => play(dailyPlan(today(), present), dailySeed(today())) : start}
    />
  );
  // The screen that it was chosen on has its new medal or score to show.
  const fromTitle = screens.value.length === 1;
  return (
    <MatchScreen
      {...{ client, info, replay }}
      onLeave={fromTitle ? goHome : closeScreen}
      leaveLabel={
        replay ? (fromTitle ? undefined : 'Back') : training ? 'Skip tutorial' : undefined
      }
      headline={<Debrief {...{ info, catalog, borrowed }} />}
      pauseActions={again('Restart', false)}
      resultsActions={
        <>
          {onward && <OnwardButton {...parts} {...onward} onStart={start} />}
          {again('Play again', !onward)}
        </>
      }
    />
  );
}
