// Command's tutorial is an ordinary duel alone, as the first faction, against the level of bot that
// does nothing.

import type { Catalog, Setup } from '@tinfront/sim-worker';
import { isAllCommanders } from './plan';

export const TUTORIAL_LEVEL = 'bystander';

export function isCommandTutorial(setup: Setup, catalog: Catalog): boolean {
  const { players, bots } = setup;
  const isTaught = (faction?: string): boolean => !faction || faction === catalog.factions[0]?.id;
  return (
    catalog.modes.some((mode) => mode.id === setup.mode && isAllCommanders(mode)) &&
    players.length + bots.length === 2 &&
    bots[0]?.level === TUTORIAL_LEVEL &&
    isTaught(players[0]?.faction)
  );
}
