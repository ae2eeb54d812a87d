// The study of a real match between two commander bots.

import { expect, test } from 'vitest';
import { botReplay, loadEngine } from '../../../../scripts/engine';
import { openReader } from '../../../../scripts/replay-reader';

const bots = [{ level: 'hard' }, { level: 'normal' }];
const engine = await loadEngine();
const replay = botReplay(engine, { mode: 'command', teams: 2, bots, seconds: 420 });
const reader = openReader(engine, replay);
const study = await reader.study();
const { frame: end } = await reader.frameAt(reader.lastTick, null);

test('the report agrees with the last frame', () => {
  expect(study.report.armies).toHaveLength(2);
  for (const { team, seat, samples, made, toppled } of study.report.armies) {
    const { gathered, worth, orders } = end.armies.find((army) => army.team === team);
    expect(samples.at(-1)).toEqual({ tick: reader.lastTick, gathered, worth, orders });
    expect(toppled).toBe(end.seats.find((row) => row.seat === seat).kills);
    expect(made.map(({ sort }) => sort)).toEqual(
      expect.arrayContaining(['worker', 'building', 'unit']),
    );
  }
});

test('the director has the best fight in the picture, with no fog', async () => {
  const [{ peakTick }] = study.highlights;
  const fall = study.report.deaths.find(({ tick }) => tick === peakTick);
  const { focus, frame } = await reader.frameAt(peakTick, 'director');
  expect(Math.hypot(focus.x - fall.x, focus.y - fall.y)).toBeLessThan(8);
  expect(frame.armies).toHaveLength(2);
});

test('before any fight the director visits both bases, and a side’s own view stays at home', async () => {
  const teamAt = async (second, following) => {
    const { focus, frame } = await reader.frameAt(60 * second, following);
    const near = ({ x, y, team }) => team !== undefined && Math.hypot(x - focus.x, y - focus.y) < 8;
    return frame.bodies.find(near).team;
  };
  expect([await teamAt(6, 'director'), await teamAt(18, 'director')]).toEqual([0, 1]);
  const { team } = end.seats.find(({ seat }) => seat === 1);
  expect([await teamAt(6, 1), await teamAt(18, 1)]).toEqual([team, team]);
});
