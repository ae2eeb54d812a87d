// Gets the next solo match ready behind the menus, so that starting it has nothing left to build.

import { effect } from '@preact/signals';
import type { ArenaInfo, Catalog, Setup } from '@tinfront/sim-worker';
import { catalog } from '../game/engine';
import { randomSeed } from '../game/identity';
import { suitLoadout } from '../game/loadout';
import { botsAt } from '../game/matchedBots';
import { isMatched, type MatchPlan } from '../game/plan';
import { settings } from '../game/settings/settings';
import { drawArena, setupFor } from '../game/setup';
import { playPlan } from '../game/suitPlan';
import { matchOnStage } from '../platform/navigation';
import { sound } from '../view/sound';
import { stage } from '../view/stage';

/** Drawn ahead, since it decides a random arena. */
let nextSeed = randomSeed();

/** The setup of a solo match. A given seed means the same arena and chances on any device. */
export function nextSetup(plan: MatchPlan, catalog: Catalog, seed?: number): Setup {
  const { name, loadout, lastMap, botStrength } = settings.peek();
  const players = [{ name, loadout: suitLoadout(loadout, catalog) }];
  const drawn = seed === undefined;
  const setup = setupFor(plan, catalog, players, drawn ? lastMap : null, seed ?? nextSeed);
  if (drawn) nextSeed = randomSeed();
  return isMatched(plan) ? { ...setup, bots: botsAt(botStrength, setup.bots, catalog) } : setup;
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
    const arena = nextArena(playPlan(catalog.value), catalog.value);
    stage.value?.menu.show(arena);
    stage.value?.match.prepare(arena);
    sound.prepare();
  });
}
