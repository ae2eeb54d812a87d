// What the engine says that arenas are made of, asked for once.

import type { Kit } from '@tinfront/sim-worker';
import { askDrafter } from '../../game/arenas/drafter';

let kit: Kit | undefined;

export async function loadKit(): Promise<Kit> {
  kit ??= await askDrafter((calls) => calls.arenaKit());
  return kit;
}
