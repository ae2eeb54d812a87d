// What the screens of Command and Combined Arms share: the bots, the arena, and the ways to start.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { chosen, type MatchPlan } from '../../game/plan';
import { FriendsButton } from '../../match/FriendsButton';
import { Arenas, Forces, type OptionsProps } from '../../match/picker/MatchOptions';
import { playSolo, starting } from '../../match/solo';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { sound } from '../../view/sound';
import './SkirmishScreen.css';

interface SkirmishProps extends OptionsProps {
  actions: ComponentChildren;
  /** Goes beside Play with friends. */
  aside?: ComponentChildren;
  /** The player's own choices. */
  children: ComponentChildren;
}

export function SkirmishScreen({ actions, aside, children, ...group }: SkirmishProps): JSX.Element {
  const { catalog, plan } = group;
  // Recording starts now, so that the match's first press is answered.
  useEffect(() => void sound.bank.get('command'), []);
  return (
    <Screen title={chosen(catalog.modes, plan.mode).name} class="skirmish" actions={actions}>
      <div class="match-options">
        <section class="plate panel">{children}</section>
        <div class="match-options-columns">
          <section class="plate panel">
            <Forces {...group} />
          </section>
          <section class="plate panel">
            <Arenas {...group} />
            <div class="skirmish-ways">
              <FriendsButton plan={plan} />
              {aside}
            </div>
          </section>
        </div>
      </div>
    </Screen>
  );
}

interface StartProps {
  plan: MatchPlan;
  main: boolean;
  onStarted?(): void;
  children: ComponentChildren;
}

export function StartButton({ plan, main, onStarted, children }: StartProps): JSX.Element {
  const start = (): Promise<void> => playSolo(plan).then(onStarted);
  return (
    <Button kind={main ? 'primary' : 'plain'} autofocus={main} aria-busy={starting} onClick={start}>
      {children}
    </Button>
  );
}
