// Chooses a match of Command against bots, and leads a newcomer to the tutorial first.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { customArena } from '../../game/arenas/custom';
import { combinedPlan, commandPlan, commandTutorialPlan } from '../../game/commandPlans';
import { chosen, type MatchPlan } from '../../game/plan';
import { changeSettings, settings } from '../../game/settings/settings';
import { prepareArena } from '../../match/next';
import { OwnFaction } from '../../match/picker/ArmyChoices';
import { openScreen } from '../../platform/navigation';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { ModeIcon } from '../../view/art/ModeIcon';
import { CombinedScreen } from './CombinedScreen';
import { SkirmishScreen, StartButton } from './SkirmishScreen';

export function CommandScreen({ catalog }: { catalog: Catalog }): JSX.Element {
  const { lastCommand, commandTutorialOffered: taught } = settings.value;
  const plan = commandPlan(catalog, lastCommand);
  const tutorial = commandTutorialPlan(catalog);
  // One who came to play a drawn arena is not sent to the tutorial's.
  const teaches = !taught && !customArena(plan.map);
  const change = (patch: Partial<MatchPlan>): void =>
    changeSettings({ lastCommand: { ...plan, ...patch } });
  const onStarted = (): void => changeSettings({ commandTutorialOffered: true });
  const group = { catalog, plan, change };
  useEffect(() => prepareArena(teaches ? tutorial : plan), [lastCommand, teaches]);
  const actions = (
    <>
      <StartButton plan={tutorial} main={teaches} onStarted={onStarted}>
        <Icon name="flag" />
        Tutorial
      </StartButton>
      <StartButton plan={plan} main={!teaches} onStarted={onStarted}>
        <Icon name="play" />
        Start
      </StartButton>
    </>
  );
  return (
    <SkirmishScreen {...group} actions={actions} aside={<CombinedButton catalog={catalog} />}>
      {!taught && (
        <p>
          {chosen(catalog.modes, plan.mode).blurb}{' '}
          <strong>New to it? Start with the tutorial.</strong>
        </p>
      )}
      <OwnFaction {...group} />
    </SkirmishScreen>
  );
}

function CombinedButton({ catalog }: { catalog: Catalog }): JSX.Element {
  const { id, name, blurb } = chosen(catalog.modes, combinedPlan(catalog, null).mode);
  return (
    <Button small title={blurb} onClick={() => openScreen(<CombinedScreen catalog={catalog} />)}>
      <ModeIcon mode={id} />
      {name}
    </Button>
  );
}
