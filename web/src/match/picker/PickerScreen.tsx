// Chooses a match against bots, and remembers the choice.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { catalog } from '../../game/engine';
import { changeSettings, settings } from '../../game/settings/settings';
import { playPlan, suitPlan } from '../../game/suitPlan';
import { Screen } from '../../ui/Screen';
import { StartButtons } from '../coop/StartButtons';
import { prepareArena } from '../next';
import { playSolo } from '../solo';
import { MatchOptions } from './MatchOptions';

const TITLE = 'Choose a match';

export function PickerScreen(): JSX.Element {
  if (catalog.value) return <Choices catalog={catalog.value} />;
  return (
    <Screen title={TITLE}>
      <p class="outlined">Unpacking the toy box…</p>
    </Screen>
  );
}

function Choices({ catalog }: { catalog: Catalog }): JSX.Element {
  const usual = playPlan(catalog);
  const last = settings.value.lastPlan ?? usual;
  // A lobby may have left the plan without bots, and alone there must be some.
  const plan = suitPlan({ ...last, level: last.level ?? usual.level }, catalog);
  useEffect(() => prepareArena(plan), [last]);
  const start = <StartButtons plan={plan} catalog={catalog} company="alone" onStart={playSolo} />;
  return (
    <Screen title={TITLE} actions={start}>
      <MatchOptions
        catalog={catalog}
        plan={plan}
        onChange={(lastPlan) => changeSettings({ lastPlan })}
      />
    </Screen>
  );
}
