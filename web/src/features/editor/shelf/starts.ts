// The templates that a new arena can start from.

import type { Draft } from '@tinfront/sim-worker';
import { askDrafter } from '../../../game/arenas/drafter';
import { simClient } from '../../../game/engine';
import { listedModes } from '../../../game/plan';
import { loadKit } from '../kit';
import { isForArmies } from '../model/blueprint';
import battlefield from '../templates/battlefield.toml?raw';
import blank from '../templates/blank.toml?raw';
import circuit from '../templates/circuit.toml?raw';
import fourForts from '../templates/four-forts.toml?raw';
import millpond from '../templates/millpond.toml?raw';
import openField from '../templates/open-field.toml?raw';
import pitch from '../templates/pitch.toml?raw';
import roundTable from '../templates/round-table.toml?raw';
import threeLanes from '../templates/three-lanes.toml?raw';
import town from '../templates/town.toml?raw';
import triangle from '../templates/triangle.toml?raw';
import twoForts from '../templates/two-forts.toml?raw';

export const TEMPLATES = [
  blank,
  twoForts,
  threeLanes,
  roundTable,
  triangle,
  battlefield,
  town,
  pitch,
  circuit,
  millpond,
  fourForts,
  openField,
];

/** Each wishes for every number of teams, and one for soldiers for each of their listed modes. */
export async function loadStarts(): Promise<Draft[]> {
  const [{ catalog }, kit] = await Promise.all([simClient(), loadKit()]);
  const modes = listedModes(catalog).flatMap(({ id, commands }) => (commands ? [] : id));
  const drafts = TEMPLATES.map((text) => askDrafter((calls) => calls.readDraft(text)));
  return (await Promise.all(drafts)).map((draft) => ({
    ...draft,
    modes: isForArmies(draft, kit) ? draft.modes : [...new Set([...draft.modes, ...modes])],
    teams: kit.teams,
  }));
}
