// The match that tries an arena out, and the ways to play one from the editor.

import type { ArenaInfo, Catalog } from '@tinfront/sim-worker';
import { withTeamsFor } from '../../game/arenas/plan';
import { chosen, defaultPlan, listedModes, type MatchPlan, withMode } from '../../game/plan';
import { changeSettings } from '../../game/settings/settings';
import { destinations } from '../../match/destinations';
import { PickerScreen } from '../../match/picker/PickerScreen';
import { openScreen } from '../../platform/navigation';

/** The wished mode if the arena supports it, and else its first. */
export function planOn(arena: ArenaInfo, catalog: Catalog, wish: string | null): MatchPlan {
  const supported = listedModes(catalog).filter(({ id }) => arena.modes.includes(id));
  const mode = chosen(supported, wish);
  const usual = { ...withMode(defaultPlan(catalog), catalog, mode.id), map: arena.id };
  return withTeamsFor(arena, usual, catalog);
}

/** Opens the picker with the arena chosen. It must be on the shelf. */
export function chooseMatchOn(arena: ArenaInfo, shelfKey: string, catalog: Catalog): void {
  changeSettings({ lastPlan: { ...planOn(arena, catalog, null), shelfKey } });
  openScreen(<PickerScreen />);
}

/** Opens a room on an arena. It must be on the shelf. */
export async function hostOn(
  arena: ArenaInfo,
  shelfKey: string,
  catalog: Catalog,
  mode: string | null,
): Promise<void> {
  await destinations.openRoom({ ...planOn(arena, catalog, mode), shelfKey });
}
