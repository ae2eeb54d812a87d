// Chooses a run of Survival, or takes up the saved one.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { survivalPlan } from '../../game/coop/plans';
import type { MatchPlan } from '../../game/plan';
import { changeSettings, settings } from '../../game/settings/settings';
import { suitPlan } from '../../game/suitPlan';
import { StartButtons } from '../../match/coop/StartButtons';
import { FriendsButton } from '../../match/FriendsButton';
import { prepareArena } from '../../match/next';
import { Arenas } from '../../match/picker/MatchOptions';
import { SquadOptions } from '../../match/picker/SquadOptions';
import { playSolo } from '../../match/solo';
import { Screen } from '../../ui/Screen';

export function SurvivalScreen({ catalog }: { catalog: Catalog }): JSX.Element {
  const last = settings.value.lastSurvival;
  const plan = suitPlan(last ?? survivalPlan(catalog), catalog);
  const change = (patch: Partial<MatchPlan>): void =>
    changeSettings({ lastSurvival: { ...plan, ...patch } });
  const group = { catalog, plan, change };
  useEffect(() => prepareArena(plan), [last]);
  const start = <StartButtons {...{ plan, catalog }} company="alone" onStart={playSolo} />;
  return (
    <Screen title="Survival" actions={start}>
      <div class="match-options">
        <div class="match-options-columns is-halved">
          <section class="plate panel">
            <p>
              The toys have been wound up, and they come in waves. Scrap them all, stock up between
              waves, and stand by anyone who is down.
            </p>
            <Arenas {...group} />
          </section>
          <section class="plate panel">
            <SquadOptions {...group} people={1} />
            <FriendsButton plan={plan} />
          </section>
        </div>
      </div>
    </Screen>
  );
}
