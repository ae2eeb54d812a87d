// What the picker offers, tried on the real engine.

import { SQUAD_SEATS } from '@tinfront/sim-worker/limits';
import { expect, test } from 'vitest';
import { BotMatch, engineInfo } from '../../../core-rs/wasm/pkg/engine.js';
import { combinedPlan, commandPlan } from './commandPlans';
import { ARMY_FORMATS, between } from './formats';
import { listedModes, ROLES } from './plan';
import { arenasFor, arenasOf, formatsOf, rulesetsFor, teamCountsOf } from './planChoices';
import { setupFor } from './setup';
import { defaultPlan, suitPlan } from './suitPlan';

const { catalog } = engineInfo();

const squadModes = catalog.modes.filter(({ teams }) => teams.includes(1));
const contests = listedModes(catalog).filter(
  (mode) => !squadModes.includes(mode) && !mode.commands,
);

test.each(squadModes)('the engine takes every squad, arena and difficulty of $id', (mode) => {
  expect(mode.seats).toEqual([1, SQUAD_SEATS]);
  for (const [turn, { id: map }] of arenasFor(catalog, mode).entries()) {
    for (const seats of between(1, SQUAD_SEATS)) {
      const coop = { difficulty: catalog.difficulties[(turn + seats) % 3].id };
      const choices = { mode: mode.id, map, format: [seats], coop };
      const plan = suitPlan({ ...defaultPlan(catalog), ...choices }, catalog);
      const setup = setupFor(plan, catalog, [{ name: 'Me' }], null, 1);
      expect(setup).toMatchObject({ map, teams: 1, bots: { length: seats - 1 } });
      expect(() => new BotMatch(setup).free(), JSON.stringify(choices)).not.toThrow();
    }
  }
});

test.each(ARMY_FORMATS.map((format) => [format]))(
  'the engine takes armies in %j on each arena offered',
  (format) => {
    const plan = suitPlan({ ...commandPlan(catalog, null), format }, catalog);
    expect(plan.format).toEqual(format);
    for (const { id: map } of arenasOf(plan, catalog)) {
      const setup = setupFor({ ...plan, map }, catalog, [{ name: 'Me' }], null, 1);
      expect(() => new BotMatch(setup).free(), map).not.toThrow();
    }
  },
);

test.each(ROLES)('the engine takes a %s among soldiers, on each arena for armies', (role) => {
  const usual = combinedPlan(catalog, null);
  const arenas = arenasOf(usual, catalog);
  expect(arenas).toEqual(arenasOf(commandPlan(catalog, null), catalog));
  const formats = [
    [2, 2],
    [8, 8],
    [2, 8],
  ];
  for (const [turn, { id: map }] of arenas.entries()) {
    // A room may do without bot soldiers.
    const choices = { role, map, format: formats[turn % 3], level: turn % 2 ? null : 'gentle' };
    const setup = setupFor({ ...usual, ...choices }, catalog, [{ name: 'Me' }], null, 1);
    expect(() => new BotMatch(setup).free(), JSON.stringify(choices)).not.toThrow();
  }
});

test.each(contests)('the engine takes every format, arena and ruleset of $id', (mode) => {
  const plans = rulesetsFor(catalog, mode).flatMap(({ id: rules }) => {
    const usual = { ...defaultPlan(catalog), mode: mode.id, rules };
    const uneven = teamCountsOf(usual, catalog)
      .filter((teams) => teams > 0)
      .map((teams) => Array(teams).fill(1).with(-1, 3));
    return [...formatsOf(usual, catalog), ...uneven].flatMap((format) =>
      arenasOf({ ...usual, format }, catalog).map(({ id: map }) => ({ ...usual, format, map })),
    );
  });
  expect(new Set(plans.map(({ rules }) => rules)).size).toBe(mode.rulesets.length);
  for (const plan of plans) {
    const wished = { ...plan, friendlyFire: true, killstreaks: true };
    const setup = setupFor(wished, catalog, [{ name: 'Me' }], null, 1);
    expect(() => new BotMatch(setup).free(), JSON.stringify(plan)).not.toThrow();
  }
});
