// Starts the tutorial, which is the mission before the first.

import { missionPlan } from '../../game/coop/plans';
import { simClient } from '../../game/engine';
import { changeSettings } from '../../game/settings/settings';
import { playSolo } from '../../match/solo';

export async function playTutorial(): Promise<void> {
  const { catalog } = await simClient();
  const tutorial = catalog.missions.find(({ number }) => number === 0);
  await playSolo(missionPlan(catalog, tutorial));
  changeSettings({ tutorialOffered: true });
}
