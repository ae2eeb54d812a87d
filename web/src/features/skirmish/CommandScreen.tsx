// Chooses a match of Command against bots, and leads a newcomer to the tutorial first.

import type { Catalog } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { customArena } from '../../game/arenas/custom';
import { commandPlan, commandTutorialPlan } from '../../game/commandPlans';
import { chosen, type MatchPlan } from '../../game/plan';
import { changeSettings, settings } from '../../game/settings/settings';
import { FriendsButton } from '../../match/FriendsButton';
import { prepareArena } from '../../match/next';
import { ArmyBots, ArmyFormats, OwnFaction } from '../../match/picker/ArmyChoices';
import { Arenas } from '../../match/picker/MatchOptions';
import { playSolo, starting } from '../../match/solo';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Screen } from '../../ui/Screen';
import { sound } from '../../view/sound';
import './CommandScreen.css';

export function CommandScreen({ catalog }: { catalog: Catalog }): JSX.Element {
  const { lastCommand, commandTutorialOffered: taught } = settings.value;
  const plan = commandPlan(catalog, lastCommand);
  const tutorial = commandTutorialPlan(catalog);
  // One who came to play a drawn arena is not sent to the tutorial's.
  const teaches = !taught && !customArena(plan.map);
  const mode = chosen(catalog.modes, plan.mode);
  const change = (patch: Partial<MatchPlan>): void =>
    changeSettings({ lastCommand: { ...plan, ...patch } });
  const group = { catalog, plan, change };
  useEffect(() => prepareArena(teaches ? tutorial : plan), [lastCommand, teaches]);
  // Recording starts now, so that the match's first press is answered.
  useEffect(() => void sound.bank.get('command'), []);
  const actions = (
    <>
      <StartButton plan={tutorial} main={teaches}>
        <Icon name="flag" />
        Tutorial
      </StartButton>
      <StartButton plan={plan} main={!teaches}>
        <Icon name="play" />
        Start
      </StartButton>
    </>
  );
  return (
    <Screen title={mode.name} class="skirmish" actions={actions}>
      <div class="match-options">
        <section class="plate panel">
          {!taught && (
            <p>
              {mode.blurb} <strong>New to it? Start with the tutorial.</strong>
            </p>
          )}
          <OwnFaction {...group} />
        </section>
        <div class="match-options-columns">
          <section class="plate panel">
            <ArmyFormats {...group} />
            <ArmyBots {...group} />
          </section>
          <section class="plate panel">
            <Arenas {...group} />
            <FriendsButton plan={plan} />
          </section>
        </div>
      </div>
    </Screen>
  );
}

interface StartProps {
  plan: MatchPlan;
  main: boolean;
  children: ComponentChildren;
}

function StartButton({ plan, main, children }: StartProps): JSX.Element {
  const start = async (): Promise<void> => {
    await playSolo(plan);
    changeSettings({ commandTutorialOffered: true });
  };
  return (
    <Button kind={main ? 'primary' : 'plain'} autofocus={main} aria-busy={starting} onClick={start}>
      {children}
    </Button>
  );
}
