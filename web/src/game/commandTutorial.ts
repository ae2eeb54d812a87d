// Command's tutorial is an ordinary match alone, against the level of bot that does nothing.

import type { Catalog, Setup } from '@tinfront/sim-worker';
import { isCommand } from './plan';

export const TUTORIAL_LEVEL = 'bystander';

export function isCommandTutorial(setup: Setup, catalog: Catalog): boolean {
  return isCommand(setup, catalog) && setup.bots.some(({ level }) => level === TUTORIAL_LEVEL);
}
