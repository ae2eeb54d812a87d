// Measures a full match of soldiers and vehicles: the engine's speed, and the frames that draw it.

import type { Catalog, Setup } from '@tinfront/sim-worker';
import { SEATS } from '@tinfront/sim-worker/limits';
import { serveWithRelay } from '../../e2e/harness/servers';
import { launchChromium } from '../browser';
import { loadEngine } from '../engine';
import { race } from './engine';
import { type Readings, under } from './figures';
import { frames } from './page';

const RULES = 'mixed';
/** Its bases are near enough for the sides to meet within the sample. */
const DRAWN = `deathmatch&rules=${RULES}&map=allotment&teams=2&bots=${SEATS - 1}&level=hard`;

/** A mode for two teams of hard bots with fog, on each arena that has parked vehicles. */
function setupsOf({ arenas }: Catalog, mode: string): Setup[] {
  const bots = Array.from({ length: SEATS }, () => ({ level: 'hard' }));
  const terms = { seed: 1, mode, rules: RULES, teams: 2, options: { vision: { fog: true } } };
  return arenas
    .filter(({ modes, rulesets }) => modes.includes(mode) && rulesets.includes(RULES))
    .map(({ id }) => ({ ...terms, map: id, players: [], bots }));
}

export async function measureTanks(): Promise<Readings> {
  const engine = await loadEngine();
  const { catalog } = engine.engineInfo();
  const speedOf = (mode: string): number => race(engine, setupsOf(catalog, mode)).wasm;
  const speeds = {
    tanks_realtime: speedOf('deathmatch'),
    tanks_frontline_realtime: speedOf('frontline'),
  };
  const [browser, site] = [await launchChromium(), await serveWithRelay()];
  try {
    const options = { match: DRAWN, hollow: true };
    return {
      ...speeds,
      ...under('tanks', await frames(browser, site.url, 'top', options)),
      ...under('first_person_tanks', await frames(browser, site.url, 'first', options)),
    };
  } finally {
    await browser.close();
    await site.close();
  }
}
