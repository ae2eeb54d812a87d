import { expect, test } from 'vitest';
import { engineInfo } from '../../../core-rs/wasm/pkg/engine.js';
import { armiesWith, commandPlan, commandTutorialPlan } from './commandPlans';
import { isCommandTutorial } from './commandTutorial';
import { between } from './formats';
import { setupFor } from './setup';
import { defaultPlan, suitPlan, withMode } from './suitPlan';

const { catalog } = engineInfo();
const teaches = (plan) =>
  isCommandTutorial(setupFor(plan, catalog, [{ name: 'Me' }], null, 1), catalog);

test('a newcomer meets the mildest commander, and a choice is kept', () => {
  const first = commandPlan(catalog, null);
  expect(first).toMatchObject({ mode: 'command', format: [1, 1], level: 'easy', map: null });
  const chosen = { ...first, level: 'hard', map: 'hedgerows' };
  expect(commandPlan(catalog, chosen)).toEqual(chosen);
  expect(commandPlan(catalog, { ...chosen, map: 'gone', level: 'gone' })).toEqual(first);
});

test('only the tutorial’s own plan starts the tutorial', () => {
  const tutorial = commandTutorialPlan(catalog);
  const idle = { ...defaultPlan(catalog), level: tutorial.level };
  const others = [idle, withMode(idle, catalog, 'command'), commandPlan(catalog, tutorial)];
  const untaught = { ...tutorial, armies: armiesWith(tutorial, 0, { faction: 'windups' }) };
  const crowded = suitPlan({ ...tutorial, format: [3] }, catalog);
  expect(teaches(tutorial)).toBe(true);
  expect([...others, untaught, crowded].filter(teaches)).toEqual([]);
});

test('a 2v2 seats the player, the ally and two enemies as they were chosen, from either side', () => {
  const armies = [
    { faction: 'magnets' },
    { faction: 'windups', level: 'hard' },
    { faction: 'guard' },
  ];
  const plan = suitPlan({ ...commandPlan(catalog, null), format: [2, 2], armies }, catalog);
  const setups = between(1, 30).map((seed) =>
    setupFor(plan, catalog, [{ name: 'Me' }], null, seed),
  );
  for (const { players, bots } of setups) {
    const [{ team, faction }] = players;
    expect(faction).toBe('magnets');
    expect(bots).toMatchObject([
      { team, faction: 'windups', level: 'hard' },
      { team: 1 - team, faction: 'guard', level: 'easy' },
      { team: 1 - team, level: 'easy' },
    ]);
  }
  expect(new Set(setups.map(({ players }) => players[0].team))).toEqual(new Set([0, 1]));
  const drawn = setups.map(({ bots }) => bots[2].faction);
  expect(new Set(drawn)).toEqual(new Set(catalog.factions.map(({ id }) => id)));
});

test('leaving Command brings back a full table', () => {
  expect(withMode(commandPlan(catalog, null), catalog, 'deathmatch')).toEqual(defaultPlan(catalog));
});
