// The matches with armies that have screens of their own: Command, its tutorial, and Combined Arms.

import type { Catalog, Choice, ModeInfo } from '@tinfront/sim-worker';
import { TUTORIAL_LEVEL } from './commandTutorial';
import { type FactionChoice, lineUp } from './lineUp';
import { type ArmyChoice, chosen, isAllCommanders, listedModes, type MatchPlan } from './plan';
import { arenasOf } from './planChoices';
import { defaultPlan, suitPlan, withMode } from './suitPlan';

/** The levels at which a bot commands an army, mildest first. */
export function commanderLevels({ levels }: Catalog): Choice[] {
  return levels.filter(({ id, commands }) => commands && id !== TUTORIAL_LEVEL);
}

/** The match that was last chosen, or for a newcomer one against the mildest bot. */
export function commandPlan(catalog: Catalog, last: MatchPlan | null): MatchPlan {
  return planAmong(listedModes(catalog).filter(isAllCommanders), catalog, last);
}

/** The same, where soldiers fight beside the armies. */
export function combinedPlan(catalog: Catalog, last: MatchPlan | null): MatchPlan {
  const modes = listedModes(catalog).filter(({ soldiers }) => soldiers);
  const plan = planAmong(modes, catalog, last);
  // Soldiers have levels that no commander has.
  return suitPlan({ ...plan, level: last?.level ?? plan.level }, catalog);
}

function planAmong(modes: ModeInfo[], catalog: Catalog, last: MatchPlan | null): MatchPlan {
  const mode = chosen(modes, last?.mode ?? null).id;
  const plan = withMode(last ?? defaultPlan(catalog), catalog, mode);
  const level = chosen(commanderLevels(catalog), last?.level ?? null).id;
  return suitPlan({ ...plan, level }, catalog);
}

export function commandTutorialPlan(catalog: Catalog): MatchPlan {
  const plan = commandPlan(catalog, null);
  const map = chosen(arenasOf(plan, catalog), null).id;
  const army = { faction: chosen(catalog.factions, null).id };
  return { ...plan, map, level: TUTORIAL_LEVEL, armies: [army, army] };
}

/** A plan's `armies`, with something chosen for one place. */
export function armiesWith(
  { armies = [] }: MatchPlan,
  at: number,
  choice: ArmyChoice,
): ArmyChoice[] {
  return Array.from({ length: Math.max(armies.length, at + 1) }, (_, place) => ({
    ...armies[place],
    ...(place === at && choice),
  }));
}

/** The faction of whoever plays a plan alone, or opens a room with it. */
export function ownFaction(plan: MatchPlan, catalog: Catalog): FactionChoice {
  return lineUp(plan, catalog, [])[0]?.faction ?? null;
}
