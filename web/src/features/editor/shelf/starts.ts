// The templates that a new arena can start from.

import type { Draft } from '@tinfront/sim-worker';
import { askDrafter } from '../../../game/arenas/drafter';
import { simClient } from '../../../game/engine';
import { listedModes } from '../../../game/plan';
import { loadKit } from '../kit';
import blank from '../templates/blank.toml?raw';
import roundTable from '../templates/round-table.toml?raw';
import threeLanes from '../templates/three-lanes.toml?raw';
import triangle from '../templates/triangle.toml?raw';
import twoForts from '../templates/two-forts.toml?raw';

export const TEMPLATES = [blank, twoForts, threeLanes, roundTable, triangle];

/** Each wishes for every listed mode and every number of teams. */
export async function loadStarts(): Promise<Draft[]> {
  const modes = listedModes((await simClient()).catalog).map(({ id }) => id);
  const { teams } = await loadKit();
  const drafts = TEMPLATES.map((text) => askDrafter((calls) => calls.readDraft(text)));
  return (await Promise.all(drafts)).map((draft) => ({ ...draft, modes, teams }));
}
