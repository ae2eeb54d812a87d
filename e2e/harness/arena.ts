// Plays a match in an arena that a spec has drawn.

import type { Page } from '@playwright/test';

/** Two spawns in sight of each other. A bystander can roam along it, but never out of sight. */
export const LANE = `
name = "Lane"
modes = ["deathmatch"]
teams = [0]
spawns = [[1.5, 1.5], [13.5, 1.5]]
tiles = """
###############
#.............#
###############
"""
`;

/** A shot to the north sets off barrels that topple whoever is on a spawn. */
export const MAGAZINE = `
name = "Magazine"
modes = ["deathmatch"]
teams = [0]
spawns = [[2.5, 1.5], [6.5, 1.5]]
tiles = """
ooooooooo
.........
.........
"""
`;

/**
 * Runs in a page before its own scripts. No address names an arena of one's own, so it is slipped
 * into the setup on its way to the engine.
 */
export function swapArena(customMap: string): void {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const given = message?.argumentList?.[0]?.value;
    const setup = { play: given, startOnline: given?.setup }[message?.path?.[0]];
    if (setup) Object.assign(setup, { customMap });
    post.call(this, message, ...rest);
  };
}

export async function playNextIn(page: Page, arena: string): Promise<void> {
  await page.addInitScript(swapArena, arena);
}
