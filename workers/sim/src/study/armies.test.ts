// The study of a real match of two commander bots against two.

import { expect, test } from 'vitest';
import { botReplay, loadEngine } from '../../../../scripts/engine';
import { openReader } from '../../../../scripts/replay-reader';

const engine = await loadEngine();
const { arenas, factions } = engine.engineInfo().catalog;
const map = arenas.find(({ starts }) => starts?.length === 4).id;
const bots = [0, 1, 2, 0].map((faction, seat) => {
  return { level: 'hard', team: seat % 2, faction: factions[faction].id };
});
const replay = botReplay(engine, { mode: 'command', map, teams: 2, bots, seconds: 330 });
const reader = openReader(engine, replay);
const study = await reader.study();
const { frame: end } = await reader.frameAt(reader.lastTick, null);

test('each army has a report of its own, which agrees with the last frame', () => {
  const { armies } = study.report;
  expect(armies.map(({ seat, faction }) => [seat, faction])).toEqual([
    [0, 0],
    [2, 2],
    [1, 1],
    [3, 0],
  ]);
  for (const { seat, faction, samples, made, toppled, lost } of armies) {
    const { gathered, worth, orders } = end.armies.find((army) => army.seat === seat);
    expect(samples.at(-1)).toEqual({ tick: reader.lastTick, gathered, worth, orders });
    expect(end.seats.find((row) => row.seat === seat)).toMatchObject({
      kills: toppled,
      deaths: lost,
    });
    expect(made.map(({ sort }) => sort)).toEqual(
      expect.arrayContaining(['worker', 'building', 'unit']),
    );
    const { units, buildings } = factions[faction];
    const own = [...units, ...buildings].map((kind) => reader.catalog.kinds[kind].look);
    expect(made.filter(({ look }) => !own.includes(look))).toEqual([]);
  }
});

test('the director has the best fight in the picture, with no fog', async () => {
  const [{ peakTick }] = study.highlights;
  const fall = study.report.losses.find(({ tick }) => tick === peakTick);
  const { focus, frame } = await reader.frameAt(peakTick, 'director');
  expect(Math.hypot(focus.x - fall.x, focus.y - fall.y)).toBeLessThan(8);
  expect(frame.status.seat).toBeUndefined();
});

test('before any fight the director visits each base, and a commander’s own view stays at home', async () => {
  const visited = async (following) => {
    const owners = [];
    for (const second of [6, 18, 30, 42]) {
      const { focus, frame } = await reader.frameAt(60 * second, following);
      const near = ({ x, y, owner }) =>
        owner !== undefined && Math.hypot(x - focus.x, y - focus.y) < 8;
      owners.push(frame.bodies.find(near).owner);
    }
    return owners;
  };
  expect(await visited('director')).toEqual([0, 1, 2, 3]);
  expect(await visited(2)).toEqual([2, 2, 2, 2]);
});
