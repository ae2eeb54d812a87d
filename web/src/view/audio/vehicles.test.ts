import { expect, test, vi } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { event, frame, kindAt, toy } from '../../game/sampleFrame';
import { FILES } from './files';
import { Listener } from './listener';
import { bankOf, OPEN_FLOOR } from './testing';
import { MOST_ENGINES } from './vehicles';

// These tests ask which sound is played. sounds.test.ts records them.
vi.mock('./recipe', () => ({ record: () => [new Float32Array(1)] }));

const { catalog } = engineInfo();
const bank = bankOf(FILES);
const CRUISER = kindAt('cruiser-tank', catalog);

function driven(vehicle, seat, row) {
  const { kind } = catalog.vehicles[vehicle];
  return toy('soldier', { id: 100 + seat, kind, vehicle, seat, x: 40, y: 40 + seat, ...row });
}

/** The notes of a second in which the same bodies are there, and some events come at the end. */
async function heard(bodies, events = []) {
  const notes = [];
  const listener = new Listener(bank, OPEN_FLOOR, catalog, (note) => notes.push(note));
  const at = (tick) =>
    frame({ tick, seat: 0, eyes: 100 }, { bodies, events: tick < 60 ? [] : events });
  await listener.loadFor(at(0));
  for (let tick = 0; tick <= 60; tick++) listener.hear(at(tick));
  return notes;
}

const namesOf = (notes) => [...new Set(notes.map(({ sound }) => sound))];

async function told(kind, row) {
  const about = { tick: 60, x: 41, y: 40, actorKind: CRUISER, victimKind: CRUISER, ...row };
  const notes = await heard([driven(1, 0)], [event(kind, about)]);
  return namesOf(notes).filter((name) => !name.endsWith('.idle'));
}

test.each(catalog.vehicles.map((vehicle, place) => ({ ...vehicle, place })))(
  'the $id has an engine of its own, which idles and then rises with its speed',
  async ({ place, kind, speed }) => {
    const [still, slow, fast] = await Promise.all(
      [0, speed / 4, speed].map((vx) => heard([driven(place, 0, { vx })])),
    );
    expect(namesOf(still)).toEqual([expect.stringMatching(/\.idle$/)]);
    expect(namesOf(fast)).toEqual([`${catalog.kinds[kind].sound}.move`]);
    expect(fast[0].rate / slow[0].rate).toBeGreaterThan(1.3);
  },
);

test('of many engines only the nearest are heard, and a parked vehicle is silent', async () => {
  const column = catalog.vehicles.map((_, place) => driven(place, place, { vx: 3 }));
  const nearest = column
    .slice(0, MOST_ENGINES)
    .map(({ kind }) => `${catalog.kinds[kind].sound}.move`);
  expect(namesOf(await heard(column)).sort()).toEqual(nearest.sort());
  expect(await heard([driven(1, 0, { seat: undefined, vx: 2 })])).toEqual([]);
});

test('tyres squeal in a drift', async () => {
  expect(namesOf(await heard([driven(5, 0, { vx: 8, stride: 'drifting' })]))).toContain(
    'vehicle.skid',
  );
});

test.each(['front', 'side', 'rear'])(
  'a shell to the %s is heard as such by its driver, and by its gunner from afar',
  async (facing) => {
    const hit = { amount: 90, facing };
    expect(await told('hit', { ...hit, target: 0, seat: 1 })).toEqual([`vehicle.hit_${facing}`]);
    expect(await told('hit', { ...hit, target: 1, seat: 0, x: 0 })).toContain(
      `vehicle.hit_${facing}`,
    );
  },
);

test.each([
  ['glance', { seat: 0, x: 0 }, 'glance'],
  ['hit', { amount: 14, facing: 'rear', target: 1 }, 'hit'],
  ['bump', { amount: 2 }, 'bump'],
  ['bump', { amount: 9 }, 'crash'],
  ['crush', { actorKind: undefined }, 'crush'],
  ...['board', 'alight', 'boost', 'repair', 'kill'].map((kind) => [kind, {}, kind]),
])('a %s of %j is heard as %s', async (kind, row, cue) => {
  expect(await told(kind, row)).toEqual([`vehicle.${cue}`]);
});
