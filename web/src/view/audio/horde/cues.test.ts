import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hordeCues, MOST } from './cues';
import { HORDE_RECIPES } from './sounds';

const DATA = new URL('../../../../../game-data/creatures.toml', import.meta.url);
const KINDS = [...readFileSync(DATA, 'utf8').matchAll(/^\[(\w+)\]$/gm)].map(([, id]) => id);
const EARS = { x: 0, y: 0 };

function frame(tick, tables) {
  const status = { tick, phase: 'playing', seat: 0 };
  return { status, events: [], creatures: [], markers: [], ...tables };
}

const event = (kind, prop, more) => ({ kind, prop, tick: 0, x: 1, y: 0, amount: 1, ...more });
const heard = (...events) => hordeCues(undefined, frame(0, { events }), EARS).map((it) => it.sound);

/** The cues of two seconds in which `tablesAt` gives each tick's rows. */
function during(tablesAt) {
  return Array.from({ length: 120 }, (_, tick) =>
    hordeCues(frame(tick, tablesAt(tick)), frame(tick + 1, tablesAt(tick + 1)), EARS),
  ).flat();
}

test('every creature warns in a voice of its own', () => {
  const sounds = KINDS.flatMap((kind) => heard(event('warn', kind)));
  expect(sounds).toEqual(KINDS.map((kind) => `${kind}.warn`));
  expect(Object.keys(HORDE_RECIPES)).toEqual(expect.arrayContaining(sounds));
});

test('of a crowd, the nearest of a few kinds are heard moving', () => {
  const creatures = Array.from({ length: 200 }, (_, n) => {
    return { kind: KINDS[n % KINDS.length], act: 'moving', x: 1 + n / 20, y: 0, vx: 2, vy: 0 };
  });
  const sources = new Set(during(() => ({ creatures })).map(({ at }) => at));
  expect(sources).toEqual(new Set(creatures.slice(0, MOST.kinds)));
});

test('a warning is heard through a hail of hits', () => {
  const hail = Array.from({ length: 40 }, () => event('dent', 'mouse', { seat: 1 }));
  const sounds = heard(...hail, event('warn', 'robot', { x: 6 }));
  expect(sounds).toHaveLength(MOST.events);
  expect(sounds).toContain('robot.warn');
});

test('only the shooter hears a hit confirmed, and not one that a shield turned', () => {
  expect(heard(event('dent', 'crab', { seat: 0 }))).toEqual(['dent', 'hit']);
  expect(heard(event('dent', 'crab', { seat: 1 }))).toEqual(['dent']);
  expect(heard(event('clang', 'crab', { seat: 0 }))).toEqual(['clang']);
});

test('a fallen friend’s key is heard only while it is wound', () => {
  const down = (progress) => ({ markers: [{ kind: 'down', id: 1, x: 0, y: 0, progress }] });
  expect(during(() => down(0.4))).toEqual([]);
  expect(during((tick) => down(tick / 120))).toHaveLength(12);
});
