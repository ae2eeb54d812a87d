// Chooses a mission of the campaign, or the tutorial.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isWon } from '../../game/coop/campaign';
import { missionPlan } from '../../game/coop/plans';
import { campaignOf, type MatchPlan } from '../../game/plan';
import { medals } from '../../game/progress/quests';
import { changeSettings, settings } from '../../game/settings/settings';
import { suitPlan } from '../../game/suitPlan';
import { StartButtons } from '../../match/coop/StartButtons';
import { FriendsButton } from '../../match/FriendsButton';
import { prepareArena } from '../../match/next';
import { Missions, Story } from '../../match/picker/Missions';
import { SquadOptions } from '../../match/picker/SquadOptions';
import { playSolo } from '../../match/solo';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Screen } from '../../ui/Screen';
import { playTutorial } from './tutorial';
import '../../match/picker/MatchOptions.css';

export function CampaignScreen({ catalog }: { catalog: Catalog }): JSX.Element {
  const last = settings.value.lastMission ?? missionPlan(catalog);
  const due = campaignOf(catalog).find((mission) => !isWon(mission, medals.peek()));
  const [map, setMap] = useState(due?.id ?? last.map);
  const plan = suitPlan({ ...last, map }, catalog);
  const change = (patch: Partial<MatchPlan>): void => {
    setMap(patch.map ?? map);
    changeSettings({ lastMission: { ...plan, ...patch } });
  };
  const group = { catalog, plan, change };
  useEffect(() => prepareArena(plan), [map]);
  const start = <StartButtons {...{ plan, catalog }} company="alone" onStart={playSolo} />;
  return (
    <Screen title="Campaign" actions={start}>
      <div class="match-options">
        <div class="match-options-columns is-halved">
          <section class="plate panel">
            <Missions {...group} />
            <div class="row">
              <Button small onClick={playTutorial}>
                <Icon name="flag" />
                Tutorial
              </Button>
              <FriendsButton plan={plan} />
            </div>
          </section>
          <section class="plate panel">
            <Story {...group} />
            <SquadOptions {...group} people={1} />
          </section>
        </div>
      </div>
    </Screen>
  );
}
