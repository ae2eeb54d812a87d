// Chooses a match of Combined Arms against bots, and the player's role in it.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { combinedPlan } from '../../game/commandPlans';
import type { MatchPlan } from '../../game/plan';
import { changeSettings, settings } from '../../game/settings/settings';
import { prepareArena } from '../../match/next';
import { OwnFaction } from '../../match/picker/ArmyChoices';
import { OwnRole } from '../../match/picker/RankChoices';
import { Icon } from '../../ui/Icon';
import { SkirmishScreen, StartButton } from './SkirmishScreen';

export function CombinedScreen({ catalog }: { catalog: Catalog }): JSX.Element {
  const { lastCombined } = settings.value;
  const plan = combinedPlan(catalog, lastCombined);
  const change = (patch: Partial<MatchPlan>): void =>
    changeSettings({ lastCombined: { ...plan, ...patch } });
  const group = { catalog, plan, change };
  useEffect(() => prepareArena(plan), [lastCombined]);
  const start = (
    <StartButton plan={plan} main>
      <Icon name="play" />
      Start
    </StartButton>
  );
  return (
    <SkirmishScreen {...group} actions={start}>
      <OwnRole {...group} />
      <OwnFaction {...group} />
    </SkirmishScreen>
  );
}
