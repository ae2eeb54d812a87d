// The study of a real match in which bot soldiers fight beside two armies.

import { expect, test } from 'vitest';
import { botReplay, loadEngine } from '../../../../scripts/engine';
import { openReader } from '../../../../scripts/replay-reader';

const engine = await loadEngine();
// The commanders come last, so that no army's number is its seat's.
const bots = [0, 1, 2, 3, 4, 5, 6, 7].map((seat) => {
  return { level: 'hard', team: seat % 2, commands: seat >= 6 };
});
const match = { mode: 'combined', rules: 'mixed', map: 'bookends', teams: 2, bots, seconds: 200 };
const reader = openReader(engine, botReplay(engine, match));
const study = await reader.study();
const { frame: end } = await reader.frameAt(reader.lastTick, null);

test('armies are reported under their commanders, and soldiers by their weapons and falls', () => {
  const { armies, seats, deaths } = study.report;
  expect(armies.map(({ seat }) => seat)).toEqual([6, 7]);
  for (const { seat, samples, made } of armies) {
    expect(samples.at(-1).gathered).toBe(end.armies.find((it) => it.seat === seat).gathered);
    expect(made.map(({ sort }) => sort)).toContain('building');
  }
  const armed = seats.filter(({ weapons }) => weapons.length > 0).map(({ seat }) => seat);
  expect(armed.sort()).toEqual([0, 1, 2, 3, 4, 5]);
  const soldiers = seats.filter(({ seat }) => seat < 6);
  expect(deaths).toHaveLength(soldiers.reduce((sum, row) => sum + row.deaths, 0));
});

test('the director goes down to a soldier for a fine moment, and comes back up', async () => {
  const [opening, down, up] = study.cuts;
  const seatAt = async ({ tick }) => (await reader.frameAt(tick, 'director')).frame.status.seat;
  expect(await seatAt(opening)).toBeUndefined();
  expect(await seatAt(down)).toBeLessThan(6);
  expect(await seatAt(up)).toBeUndefined();
});

test('each soldier has a best moment of their own', () => {
  const own = study.personalBests.filter(({ ofArmy }) => !ofArmy).map(({ seat }) => seat);
  expect(own.sort()).toEqual([0, 1, 2, 3, 4, 5]);
});
