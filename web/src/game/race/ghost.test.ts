// Ghosts and highlights, read from a race that bots drive on the real engine.

import { expect, test } from 'vitest';
import { botReplay, loadEngine } from '../../../../scripts/engine';
import { open, pass } from '../../../../workers/sim/src/testing';
import { gapTo, ghostAt, readGhost } from './ghost';
import { finishingTime } from './times';

/** What a call resolves to, with the worker's virtual clock running meanwhile. */
async function answered(call) {
  let done = false;
  void Promise.allSettled([call]).then(() => {
    done = true;
  });
  while (!done) await pass(20);
  return call;
}

async function readerOf(choices, seats) {
  const bots = Array.from({ length: seats }, () => ({ level: 'hard' }));
  const bytes = botReplay(await loadEngine(), { rules: 'armour', seed: 1, bots, ...choices });
  return (await open()).client.openReader(bytes);
}

test('a ghost drives where its seat did, and tells how far behind it a place is', async () => {
  const reader = await readerOf({ mode: 'race', map: 'carpet', teams: 0, limit: 1 }, 3);
  const ghost = await answered(readGhost(reader, 1));
  const frameAt = async (tick) => (await answered(reader.frameAt(tick, 1))).frame;
  expect(ghost.time).toBeGreaterThan(5);
  expect(ghost.time).toBe(finishingTime(await frameAt(reader.lastTick), 1));

  for (const tick of [401, 602, 803]) {
    const { x, y, kind } = (await frameAt(tick)).bodies.find(({ seat }) => seat === 1);
    const close = { x: expect.closeTo(x, 1), y: expect.closeTo(y, 1), kind };
    expect(ghostAt(ghost, tick)).toMatchObject(close);
    expect(gapTo(ghost, tick + 120, 1, { x, y })).toBeCloseTo(2, 1);
    expect(gapTo(ghost, tick - 60, 1, { x, y })).toBeCloseTo(-1, 1);
  }
  expect(ghostAt(ghost, reader.lastTick + 60)).toBeNull();
  await expect(answered(readGhost(reader, 9))).rejects.toThrow('it has no ghost');

  const { marks, highlights } = await answered(reader.study());
  expect(marks.filter(({ kind }) => kind === 'objective')).toHaveLength(3);
  expect(highlights.map(({ title }) => title)).toContain('First to the flag');
});

test('a goal is a highlight', async () => {
  const reader = await readerOf({ mode: 'tank-ball', map: 'baize', teams: 2, limit: 3 }, 4);
  const titles = (await answered(reader.study())).highlights.map(({ title }) => title);
  expect(titles).toContain('Goal');
  expect(titles).not.toContain('Capture');
});
