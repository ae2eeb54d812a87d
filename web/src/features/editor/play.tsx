// The ways to play an arena from the editor: alone, or with friends.

import type { ArenaInfo, Catalog } from '@tinfront/sim-worker';
import { combinedPlan, commandPlan } from '../../game/commandPlans';
import { hasArmies, type MatchPlan } from '../../game/plan';
import { changeSettings, settings } from '../../game/settings/settings';
import { destinations } from '../../match/destinations';
import { PickerScreen } from '../../match/picker/PickerScreen';
import { openScreen } from '../../platform/navigation';
import { planOn } from './plans';

/** A plan on an arena, with the factions and bots that the player last chose for such a match. */
export function ownPlanOn(
  arena: ArenaInfo,
  catalog: Catalog,
  mode: string | null = null,
  format: string | null = null,
  rules: string | null = null,
): MatchPlan {
  const plan = planOn(arena, catalog, mode, format, rules);
  if (!hasArmies(plan)) return plan;
  const { lastCommand, lastCombined } = settings.peek();
  const { armies, level, role } = plan.role
    ? combinedPlan(catalog, lastCombined)
    : commandPlan(catalog, lastCommand);
  return { ...plan, armies, level, role };
}

/** Opens the picker, or Command's screen, with the arena chosen. It must be on the shelf. */
export async function chooseMatchOn(
  arena: ArenaInfo,
  shelfKey: string,
  catalog: Catalog,
): Promise<void> {
  const plan = { ...ownPlanOn(arena, catalog), shelfKey };
  changeSettings(plan.commands ? { lastCommand: plan } : { lastPlan: plan });
  if (plan.commands) await destinations.openCommand();
  else openScreen(<PickerScreen />);
}

/** Opens a room for a plan on an arena, which must be on the shelf. */
export function hostOn(plan: MatchPlan, shelfKey: string): Promise<void> {
  return destinations.openRoom({ ...plan, shelfKey });
}
