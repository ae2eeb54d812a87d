import { describe, expect, test } from 'vitest';
import { readDraft, surveyDraft } from '../../../../../core-rs/wasm/pkg/engine.js';
import { planOn } from '../plans';
import { TEMPLATES } from '../shelf/starts';
import { arenaOf, fromDraft } from './blueprint';
import { resize } from './regions';
import { bare, bench, catalog, kit } from './testing';

const BASES = {
  teams: [0, 2],
  bases: [
    [6.5, 10.5],
    [34.5, 10.5],
  ],
  spawns: [
    [8.5, 10.5],
    [32.5, 10.5],
  ],
};
const field = (mirror = 'turn') => bench(bare(41, 21), mirror, BASES);
const lacks = (draft, mode) => surveyDraft(draft).modes.find(({ id }) => id === mode).lack;

describe('areas', () => {
  test('a goal and a kick-off area, drawn at either end, make a pitch', () => {
    const { take, drag, now } = field();
    take('goal');
    drag('brush', [40, 7], [38, 13]);
    expect(lacks(now(), 'tank-ball')).toMatch(/kick off/);
    take('kickoff');
    drag('brush', [0, 0], [14, 20]);
    expect(now().goals).toEqual([
      { from: [0, 13], to: [2, 7] },
      { from: [40, 7], to: [38, 13] },
    ]);
    expect(lacks(now(), 'tank-ball')).toBeUndefined();
  });

  test('a second drag takes the place of the first, and the eraser takes one by its middle', () => {
    const { take, drag, now, said } = field();
    take('protected');
    drag('brush', [0, 0], [3, 3]);
    drag('brush', [0, 8], [4, 12]);
    expect([now().protected.length, now().protected[0], said]).toEqual([
      2,
      { from: [0, 8], to: [4, 12] },
      ['Removed 2 protected areas.'],
    ]);
    drag('erase', [2, 10]);
    expect([now().protected, said.length]).toEqual([undefined, 2]);
  });

  test('one needs a base, and is cut down with the arena', () => {
    const alone = bench(bare(9, 9));
    alone.take('goal');
    alone.drag('brush', [0, 0], [2, 2]);
    expect([alone.now().goals, alone.said]).toEqual([undefined, ['Place the bases first.']]);
    const { take, drag, now, editing } = field();
    take('kickoff');
    drag('brush', [0, 0], [14, 20]);
    editing.change((it) => resize(it, { width: 37, height: 17 }));
    expect(now().kickoffs[0]).toEqual({ from: [0, 0], to: [12, 16] });
  });
});

test('a parked vehicle faces the middle, turns when pressed, and its twin does the opposite', () => {
  const { take, drag, now, said } = field('flip');
  take('parked heavy');
  drag('brush', [3, 8]);
  expect(now().vehicles).toBe(true);
  expect(now().parked.map(({ facing }) => facing)).toEqual([0, 180]);
  drag('brush', [3, 8]);
  take('parked scout');
  drag('brush', [3, 8]);
  drag('brush', [3, 8], [4, 5]);
  expect(now().parked).toEqual([
    { at: [4.5, 5.5], vehicle: 'scout', facing: 45 },
    { at: [36.5, 5.5], vehicle: 'scout', facing: 135 },
  ]);
  expect(said).toEqual(['Removed 2 parked vehicles.']);
  expect(surveyDraft(now()).arena.rulesets).toContain('mixed');
});

test('a chain runs from the first base to the second, however it is placed', () => {
  const { take, drag, now, said } = field();
  take('point');
  for (const at of [
    [25, 4],
    [20, 10],
    [11, 10],
    [2, 2],
  ])
    drag('brush', at);
  expect(now().chain.map(([x]) => x)).toEqual([11.5, 15.5, 20.5, 25.5, 29.5]);
  expect(said).toEqual(['An arena can have at most 5 points in its chain.']);
});

test('a checkpoint spans the track, and takes its turn in the lap', () => {
  const { take, drag, now, editing } = field();
  take('block');
  editing.filled.value = true;
  drag('rectangle', [12, 6], [28, 14]);
  take('checkpoint');
  for (const at of [
    [14, 2],
    [26, 2],
    [26, 18],
    [14, 18],
  ])
    drag('brush', at);
  drag('brush', [20, 0], [20, 5]);
  const { checkpoints } = now();
  expect(checkpoints.map(({ from }) => from[0])).toEqual([14.5, 20.5, 26.5, 26.5, 14.5]);
  expect(checkpoints[0]).toEqual({ from: [14.5, 0], to: [14.5, 6] });
  const arrows = (arena) => arena.checkpoints.map(({ forward }) => Math.sign(forward[0]));
  expect(arrows(arenaOf(editing.shown.value))).toEqual(arrows(surveyDraft(now()).arena));
});

test.each([
  ['Battlefield', 'frontline', 'mixed', 16],
  ['Town', 'deathmatch', 'arsenal', 16],
  ['Pitch', 'tank-ball', 'armour', 6],
  ['Circuit', 'race', 'armour', 8],
])('the %s template is play-tested as %s', (name, mode, rules, seats) => {
  const draft = TEMPLATES.map(readDraft).find((it) => it.name === name);
  const { arena } = surveyDraft({ ...draft, modes: [mode] });
  const plan = planOn(arena, catalog, mode);
  expect([plan.mode, plan.rules, plan.format.reduce((sum, it) => sum + it)]).toEqual([
    mode,
    rules,
    seats,
  ]);
  expect(arenaOf(fromDraft(draft, kit)).goals).toEqual(arena.goals);
});
