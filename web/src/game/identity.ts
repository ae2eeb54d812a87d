// Tells matches apart. A setup carries its id, so the id is in every recording, snapshot and room
// that the setup is in. A checkpoint hands it on to the next part of its run.

import type { Setup } from '@tinfront/sim-worker';

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function newMatchId(): number {
  return randomSeed();
}

/** Another match with the same choices. */
export function rematchOf(setup: Setup): Setup {
  return { ...setup, id: newMatchId(), seed: randomSeed() };
}

/** What a checkpoint hands on. The setups of 1.0 have no id, and its saves knew a run by its seed. */
export function runIdOf({ id, seed }: Setup): number {
  return id ?? seed;
}

/** The same for every part of a run. */
export function runKeyOf(setup: Setup): string {
  return `${setup.mode}/${setup.map}/${runIdOf(setup)}`;
}

/** How the profile knows a match. One of 1.0 that has no checkpoints goes by its recording's id. */
export function matchKeyOf(setup: Setup, recording: string): string {
  const coop = setup.options?.coop;
  const hasCheckpoints = setup.teams === 1 && !coop?.twist;
  return setup.id !== undefined || hasCheckpoints ? runKeyOf(setup) : recording;
}
