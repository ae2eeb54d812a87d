import { expect, test } from 'vitest';
import { engineInfo } from '../../../core-rs/wasm/pkg/engine.js';
import { commandPlan, commandTutorialPlan } from './commandPlans';
import { isCommandTutorial } from './commandTutorial';
import { defaultPlan, setupFor, withMode } from './plan';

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
  expect([tutorial, ...others].map(teaches)).toEqual([true, false, false, false]);
});

test('leaving Command brings back a full table', () => {
  expect(withMode(commandPlan(catalog, null), catalog, 'deathmatch')).toEqual(defaultPlan(catalog));
});
