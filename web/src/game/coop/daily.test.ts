// The daily challenge, on the real engine.

import { SimClient } from '@tinfront/sim-worker/client';
import { afterAll, expect, test, vi } from 'vitest';
import { BotMatch, Session } from '../../../../core-rs/wasm/pkg/engine.js';
import { spinnerReplay } from '../../../../scripts/engine';
import { serve } from '../../../../workers/sim/src/serve';
import { readHeader } from '../replays/header';
import { setupFor } from '../setup';
import { DAY_MILLISECONDS, dailyPlan, dailyScore, dailySeed, dayOf } from './daily';

vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
const client = await SimClient.create(() => {
  const { port1, port2 } = new MessageChannel();
  const stop = serve(port2);
  return Object.assign(port1, {
    terminate() {
      stop();
      port1.close();
    },
  });
});
afterAll(() => client.dispose());

const { catalog } = client;
const DAY = Date.UTC(2028, 1, 29) / DAY_MILLISECONDS;
const setupOn = (day) =>
  setupFor(dailyPlan(day, catalog), catalog, [{ name: 'Ada' }], null, dailySeed(day));

function unfinished(setup) {
  const match = new BotMatch(setup);
  match.run(600);
  return match.replay();
}

test('each day has its own seed, and another arena and twist than the day before', () => {
  expect(dailySeed(DAY)).toBe(20280229);
  for (let day = DAY; day < DAY + 400; day++) {
    const [setup, next] = [setupOn(day), setupOn(day + 1)];
    expect(dayOf(setup, catalog)).toBe(day);
    expect(next.map).not.toBe(setup.map);
    expect(next.options.coop.twist).not.toBe(setup.options.coop.twist);
  }
});

const EXACT = setupOn(DAY);
const withOptions = (change) => ({ options: { ...EXACT.options, ...change } });
const withCoop = (change) => withOptions({ coop: { ...EXACT.options.coop, ...change } });

test.each(
  Object.entries({
    'another day’s seed': { seed: dailySeed(DAY + 1) },
    'a date that does not exist': { seed: 20270229 },
    'another arena': { map: setupOn(DAY + 1).map },
    'a drawn arena of the same name': { customMap: 'name = "Easy"' },
    'a bot': { bots: [{ level: 'hard' }] },
    'a friend': { players: [{ name: 'Ada' }, { name: 'Bo' }] },
    'a clock': { seconds: 60 },
    perks: withOptions({ noPerks: false }),
    'no kits': withOptions({ noKits: true }),
    killstreaks: withOptions({ killstreaks: true }),
    'no fog': withOptions({ vision: { fog: false } }),
    'an easier difficulty': withCoop({ difficulty: 'easy' }),
    'another twist': withCoop({ twist: setupOn(DAY + 1).options.coop.twist }),
    'an end': withCoop({ endless: false }),
    'a checkpoint': withCoop({ from: { stage: 0, score: 9999, seconds: 0, weapons: [] } }),
  }),
)('with %s it is not the challenge', (_, change) => {
  expect(dayOf({ ...EXACT, ...change }, catalog)).toBeUndefined();
});

test('a whole replay has the score that it plays to, and a part of one has none', async () => {
  const bytes = spinnerReplay({ Session }, EXACT);
  const reader = await client.openReader(bytes);
  const { frame } = await reader.frameAt(reader.lastTick, null);
  const clip = await reader.clip(300, reader.lastTick);
  await reader.close();
  expect(frame.teams[0].score).toBeGreaterThan(0);
  expect(await dailyScore(client, bytes)).toEqual({
    day: DAY,
    name: 'Ada',
    score: frame.teams[0].score,
    waves: frame.quest[0].stage,
  });
  expect(readHeader(clip).over).toBe(true);
  expect(await dailyScore(client, clip)).toBeUndefined();
  expect(await dailyScore(client, unfinished(EXACT))).toBeUndefined();
}, 60_000);
