// The title's ways into co-op. Nothing here is loaded until one of them is taken.

import type { Catalog } from '@tinfront/sim-worker';
import { simClient } from '../../game/engine';
import { loadQuests } from '../../game/progress/quests';
import { openScreen } from '../../platform/navigation';
import { CampaignScreen } from './CampaignScreen';
import { DailyScreen } from './DailyScreen';
import { SurvivalScreen } from './SurvivalScreen';

export { playTutorial } from './tutorial';

/** The saves come first, so that a screen opens with the right button in focus. */
async function ready(): Promise<Catalog> {
  const [{ catalog }] = await Promise.all([simClient(), loadQuests()]);
  return catalog;
}

export async function openSurvival(): Promise<void> {
  openScreen(<SurvivalScreen catalog={await ready()} />);
}

export async function openCampaign(): Promise<void> {
  openScreen(<CampaignScreen catalog={await ready()} />);
}

export async function openDaily(): Promise<void> {
  openScreen(<DailyScreen catalog={await ready()} />);
}
