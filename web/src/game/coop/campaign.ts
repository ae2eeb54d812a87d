// The campaign's rules: which medal a time earns, and which missions are open.

import type { Catalog, MissionInfo } from '@tinfront/sim-worker';
import type { Award, Medals } from '../progress/quests';

/** Times are judged as they are shown, in whole seconds. */
export function awardFor({ gold, silver }: MissionInfo, played: number): Award {
  const seconds = Math.floor(played);
  return { seconds, medal: seconds <= gold ? 'gold' : seconds <= silver ? 'silver' : 'bronze' };
}

export function isWon(mission: MissionInfo, medals: Medals): boolean {
  return Object.keys(medals).some((key) => key.startsWith(`${mission.id}/`));
}

/** A win on any difficulty opens the next mission. One that was won at a friend's is open too. */
export function isOpen(mission: MissionInfo, catalog: Catalog, medals: Medals): boolean {
  const before = catalog.missions.find(({ number }) => number === mission.number - 1);
  return !before?.number || isWon(before, medals) || isWon(mission, medals);
}

export function missionAfter(mission: MissionInfo, catalog: Catalog): MissionInfo | undefined {
  return catalog.missions.find(({ number }) => number === mission.number + 1);
}
