// The matches that the Command screen starts: one against a bot, and the tutorial.

import type { Catalog, Choice } from '@tinfront/sim-worker';
import { TUTORIAL_LEVEL } from './commandTutorial';
import {
  arenasFor,
  chosen,
  defaultPlan,
  listedModes,
  type MatchPlan,
  suitPlan,
  withMode,
} from './plan';

/** The levels at which a bot commands an army, mildest first. */
export function commanderLevels({ levels }: Catalog): Choice[] {
  return levels.filter(({ id }) => id !== TUTORIAL_LEVEL);
}

/** The match that was last chosen, or for a newcomer one against the mildest bot. */
export function commandPlan(catalog: Catalog, last: MatchPlan | null): MatchPlan {
  const modes = listedModes(catalog).filter(({ commands }) => commands);
  const mode = chosen(modes, last?.mode ?? null).id;
  const plan = withMode(last ?? defaultPlan(catalog), catalog, mode);
  const level = chosen(commanderLevels(catalog), last?.level ?? null).id;
  return suitPlan({ ...plan, level }, catalog);
}

export function commandTutorialPlan(catalog: Catalog): MatchPlan {
  const plan = commandPlan(catalog, null);
  const map = chosen(arenasFor(catalog, chosen(catalog.modes, plan.mode)), null).id;
  return { ...plan, map, level: TUTORIAL_LEVEL };
}
