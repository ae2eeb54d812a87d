// Whether this build is only for trying out.

import { engine } from './engine';

/** The engines that were frozen before this site was built, or for its package. */
export function frozenEngines(): string[] {
  return import.meta.env.FROZEN_ENGINES?.split(' ') ?? [];
}

/** Its engine is not frozen, so the next build may be without it. False until that has loaded. */
export function isTrialBuild(): boolean {
  const id = engine.value?.engineId;
  return id !== undefined && !frozenEngines().includes(id);
}
