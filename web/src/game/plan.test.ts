import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOG } from './catalog.fixture';
import { between, formatName, formatsFor, seatsIn } from './formats';
import { chosen, type MatchPlan } from './plan';
import { setupFor } from './setup';
import { defaultPlan, suitPlan, withMode } from './suitPlan';

const usual = defaultPlan(CATALOG);
const plan = (patch: Partial<MatchPlan>) => ({ ...usual, ...patch });
const me = [{ name: 'Me' }];

test('the even team formats are those of the rules', () => {
  expect(formatsFor([2, 4]).map(formatName)).toEqual(expect.arrayContaining(['8v8', '4v4v4v4']));
  const names = formatsFor([2, 3, 4], 8).map(formatName);
  expect(names).toEqual(['2v2', '3v3', '4v4', '2v2v2', '2v2v2v2']);
});

describe('suiting a plan', () => {
  test('a team mode turns a free-for-all into teams of the same size in all', () => {
    expect(withMode(usual, CATALOG, 'capture').format).toEqual([3, 3]);
  });

  test('a new mode drops the arena, rules, limit and clock that were for the old one', () => {
    const before = plan({ map: 'triangle', rules: 'one-shot', limit: 10, seconds: 60 });
    expect(withMode(before, CATALOG, 'gun-game')).toEqual({ ...usual, mode: 'gun-game' });
  });

  test('a number of teams that no arena of the mode has room for is not kept', () => {
    expect(suitPlan(plan({ mode: 'capture', format: [2, 2, 2] }), CATALOG).format).toEqual([3, 3]);
  });

  test('a level that leads no army becomes the usual one in Command', () => {
    expect(suitPlan(plan({ mode: 'command', level: 'gentle' }), CATALOG).level).toBe('normal');
  });

  test('the format grows to seat everyone', () => {
    expect(suitPlan(plan({ format: [2, 2] }), CATALOG, 5).format).toEqual([3, 3]);
    expect(suitPlan(plan({ format: [2, 2, 2] }), CATALOG, 7).format).toEqual([7]);
  });

  test('any plan becomes one that can be played, and then stays as it is', () => {
    const ids = (entries: { id: string }[]) => fc.constantFrom('gone', ...entries.map((e) => e.id));
    const patches = fc.record({
      mode: ids(CATALOG.modes),
      map: ids(CATALOG.arenas),
      rules: ids(CATALOG.rulesets),
      level: ids(CATALOG.levels),
      format: fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 4 }),
    });
    const property = fc.property(patches, fc.integer({ min: 1, max: 8 }), (patch, people) => {
      const suited = suitPlan(plan(patch), CATALOG, people);
      const setup = setupFor(suited, CATALOG, me, null);
      const arena = chosen(
        [...CATALOG.arenas, ...CATALOG.missions.map((it) => it.arena)],
        setup.map,
      );
      expect(arena.modes).toContain(setup.mode);
      expect(arena.teams).toContain(setup.teams);
      expect(chosen(CATALOG.modes, setup.mode).teams).toContain(setup.teams);
      const most = suited.coop ? 4 : suited.role ? 16 : 8;
      const seats = suited.commands
        ? between(2, arena.starts.length)
        : between(Math.min(Math.max(people, suited.coop ? 1 : 2), most), most);
      expect(seats).toContain(seatsIn(suited.format));
      expect(suitPlan(suited, CATALOG, people)).toEqual(suited);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a setup', () => {
  test('draws any random arena but the last', () => {
    const drawn = between(0, 9).map((seed) => setupFor(usual, CATALOG, me, 'circle', seed).map);
    expect(new Set(drawn)).toEqual(new Set(['square', 'triangle']));
  });

  test('draws a small arena only for a few soldiers', () => {
    const drawn = (format) =>
      between(0, 9).map((seed) => setupFor(plan({ format }), CATALOG, me, null, seed).map);
    expect(drawn([2])).toContain('nook');
    expect(drawn([6])).not.toContain('nook');
  });

  test('draws an arena with floors for Play only after a first match', () => {
    const floors = [{ name: 'Attic', x: 0, y: 0, width: 4, height: 4 }];
    const arenas = CATALOG.arenas.map((it) => (it.id === 'circle' ? { ...it, floors } : it));
    const drawn = (lastMap) =>
      between(0, 9).map(
        (seed) => setupFor(plan({ matched: true }), { ...CATALOG, arenas }, me, lastMap, seed).map,
      );
    expect(drawn(null)).not.toContain('circle');
    expect(drawn('triangle')).toContain('circle');
  });

  test('repeats the last arena when it was chosen, or is the only one', () => {
    expect(setupFor(plan({ map: 'circle' }), CATALOG, me, 'circle').map).toBe('circle');
    expect(setupFor(plan({ format: [2, 2, 2] }), CATALOG, me, 'triangle').map).toBe('triangle');
  });

  test('fills the empty seats with bots, unless there are to be none', () => {
    expect(setupFor(usual, CATALOG, me, null).bots).toHaveLength(5);
    expect(setupFor(plan({ level: null }), CATALOG, me, null).bots).toEqual([]);
  });

  test('gives uneven teams their sizes, around those who chose a team', () => {
    const people = [{ name: 'Any' }, { name: 'Picky', team: 0 }];
    const { players, bots } = setupFor(plan({ format: [1, 3] }), CATALOG, people, null);
    expect([...players, ...bots].map(({ team }) => team)).toEqual([1, 0, 1, 1]);
  });

  test('leaves out options that the match cannot have', () => {
    const wished = plan({ rules: 'one-shot', killstreaks: true, friendlyFire: true });
    const { options } = setupFor(wished, CATALOG, me, null);
    expect(options).toMatchObject({ killstreaks: false, friendlyFire: false });
  });
});
