import { expect, test } from 'vitest';
import { playBout } from '../../../../core-rs/wasm/pkg/engine.js';
import { emptyTally, favouredSide, withBout } from './balance';

test('luck explains 60 wins in 100, and not 65', () => {
  const favoured = (...wins: number[]) => favouredSide({ played: 100, wins, falls: [] });
  expect([favoured(60, 40), favoured(35, 65), favoured(0, 0), favoured()]).toEqual([
    undefined,
    1,
    undefined,
    undefined,
  ]);
});

test('a side that has all the weapons is found out, and the falls lie in the arena', () => {
  const customMap = `name = "Lopsided"
    modes = ["deathmatch"]
    teams = [2]
    tiles = '''\n${'.........................\n'.repeat(7)}'''
    bases = [[1.5, 3.5], [23.5, 3.5]]
    spawns = [[0.5, 3.5], [24.5, 3.5]]
    pads = [{ at = [0.5, 3.5], gives = "chaingun" }, { at = [1.5, 3.5], gives = "health" }]`;
  const bots = Array(2).fill({ level: 'normal' });
  const setup = { mode: 'deathmatch', map: 'x', customMap, rules: 'arsenal', teams: 2, limit: 1 };
  let tally = emptyTally({ ...setup, seed: 0, players: [], bots });
  for (let seed = 1; seed <= 40; seed++) {
    tally = withBout(tally, playBout({ ...setup, seed, players: [], bots }));
  }
  expect(favouredSide(tally)).toBe(0);
  expect(tally.falls.length).toBeGreaterThanOrEqual(40);
  expect(tally.falls.every(({ x, y }) => x > 0 && x < 25 && y > 0 && y < 7)).toBe(true);
});
