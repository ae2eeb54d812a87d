// Gets the next solo match ready behind the menus, so that starting it has nothing left to build.

import { effect } from '@preact/signals';
import type { ArenaInfo, Catalog, Setup } from '@tinfront/sim-worker';
import { catalog } from '../game/engine';
import { randomSeed } from '../game/identity';
import { suitLoadout } from '../game/loadout';
import { defaultPlan, drawArena, type MatchPlan, setupFor } from '../game/plan';
import { settings } from '../game/settings/settings';
import { matchOnStage } from '../platform/navigation';
import { sound } from '../view/sound';
import { stage } from '../view/stage';

/** Drawn ahead, since it decides a random arena. */
let nextSeed = randomSeed();

/** The setup of a solo match. A given seed means the same match on any device, arena included. */
export function nextSetup(plan: MatchPlan, catalog: Catalog, seed?: number): Setup {
  const { name, loadout, lastMap } = settings.peek();
  const players = [{ name, loadout: suitLoadout(loadout, catalog) }];
  if (seed !== undefined) return setupFor(plan, catalog, players, null, seed);
  const setup = setupFor(plan, catalog, players, lastMap, nextSeed);
  nextSeed = randomSeed();
  return setup;
}

function nextArena(plan: MatchPlan, catalog: Catalog): ArenaInfo {
  return drawArena(plan, catalog, settings.peek().lastMap, nextSeed);
}

/** Builds, in idle time, the arena that this plan would play next. */
export function prepareArena(plan: MatchPlan): void {
  const content = catalog.peek();
  if (content) stage.peek()?.match.prepare(nextArena(plan, content));
}

/** From now on, whenever no match has the stage, shows the menus' scene and readies Play's arena. */
export function stageNextMatch(): void {
  effect(() => {
    if (matchOnStage.value || !catalog.value) return;
    const arena = nextArena(defaultPlan(catalog.value), catalog.value);
    stage.value?.menu.show(arena);
    stage.value?.match.prepare(arena);
    sound.prepare();
  });
}
