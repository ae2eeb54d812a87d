import { expect, test } from 'vitest';
import { playBout, readArena, surveyDraft } from '../../../../core-rs/wasm/pkg/engine.js';
import { emptyTally, favouredSide, winsToTell, withBout } from './balance';
import { bare, bench, catalog, FOR_ARMIES } from './model/testing';
import { armyFormatsOn, planOn } from './plans';
import fourForts from './templates/four-forts.toml?raw';
import { armyTrial } from './trials';

test('luck explains 60 wins in 100, and not 65', () => {
  const favoured = (...wins: number[]) => favouredSide({ played: 100, wins, falls: [] });
  expect([favoured(60, 40), favoured(35, 65), favoured(0, 0), favoured()]).toEqual([
    undefined,
    1,
    undefined,
    undefined,
  ]);
});

test('a short series needs a larger lead, and a very short one cannot tell', () => {
  const needed = (...wins: number[]) => winsToTell({ ...emptyTally(0), wins });
  expect([needed(50, 50), needed(12, 12), needed(6, 6, 6, 6), needed(7, 0)]).toEqual([
    63, 19, 13, 8,
  ]);
});

test('armies are tried in each format, one faction at a time, with sides named by their starts', () => {
  const arena = { text: fourForts, info: { ...readArena(fourForts), id: 'x' } };
  const trials = armyFormatsOn(arena.info).map((format) =>
    armyTrial(arena, planOn(arena.info, catalog, null, format.join()), catalog),
  );
  expect(trials.map(({ sides }) => sides.join().replace(/Start |Pair /g, ''))).toEqual([
    'A + C,B + D',
    'A,B,C,D',
    'A,B,C',
    'A,B',
  ]);
  const factions = [1, 2, 3].map((seed) => trials[0].setupOf(seed).bots.map((bot) => bot.faction));
  expect(factions.map((each) => new Set(each).size)).toEqual([1, 1, 1]);
  expect(new Set(factions.flat()).size).toBe(3);
});

test('a bout between armies names the start that won, and nobody when time runs out', () => {
  // The second start is left one heap and no can.
  const { take, drag, now, editing } = bench(bare(50, 24), 'off', FOR_ARMIES);
  take('base');
  drag('brush', [7, 9]);
  editing.stocked.value = false;
  drag('brush', [42, 9]);
  take('heap');
  drag('brush', [49, 9]);
  const customMap = surveyDraft(now()).text;
  const bots = Array(2).fill({ level: 'hard' });
  const setup = {
    mode: 'command',
    map: 'x',
    customMap,
    rules: 'arsenal',
    teams: 2,
    players: [],
    bots,
  };
  expect([1, 2].map((seed) => playBout({ ...setup, seed }).winner)).toEqual([0, 0]);
  expect(playBout({ ...setup, seed: 1, seconds: 45 }).winner).toBeUndefined();
}, 30_000);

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
  let tally = emptyTally(2);
  for (let seed = 1; seed <= 40; seed++) {
    tally = withBout(tally, playBout({ ...setup, seed, players: [], bots }), seed);
  }
  expect(favouredSide(tally)).toBe(0);
  expect(tally.falls.length).toBeGreaterThanOrEqual(40);
  expect(tally.falls.every(({ x, y }) => x > 0 && x < 25 && y > 0 && y < 7)).toBe(true);
});
