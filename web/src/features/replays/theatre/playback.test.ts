import { expect, test, vi } from 'vitest';
import { Playback } from './playback';

function theatre() {
  const engine = { seek: vi.fn(), step: vi.fn(), setSpeed: vi.fn(), setPaused: vi.fn() };
  const playback = new Playback(engine, { firstTick: 0, lastTick: 6000 });
  const frames = (...ticks) => {
    for (const tick of ticks) playback.hear({ frame: { status: { tick } }, playback: {} });
  };
  return { playback, frames, engine, seeks: () => engine.seek.mock.calls.flat() };
}

test('a drag sends its first and last wish, and stale frames do not pull the thumb back', () => {
  const { playback, frames, seeks } = theatre();
  for (const tick of [100, 200, 300]) playback.seek(tick);
  frames(5, 100, 100);
  expect(playback.tick.value).toBe(300);
  frames(301);
  expect(playback.tick.value).toBe(301);
  expect(seeks()).toEqual([100, 300]);
});

test('a step straight after two seeks counts from the second', () => {
  const { playback, frames, seeks, engine } = theatre();
  playback.seek(100);
  playback.seek(200);
  playback.step(1);
  frames(0, 100, 100, 201);
  playback.step(-1);
  expect(seeks()).toEqual([100, 201]);
  expect(engine.step.mock.calls).toEqual([[-1]]);
});

test('a clip plays over and over, but stays where a hand leaves it', () => {
  const { playback, frames, seeks } = theatre();
  playback.beginClip({ firstTick: 600, lastTick: 900 });
  frames(0, 600, 901, 902, 600);
  playback.scrubbing.value = true;
  frames(950);
  expect(seeks()).toEqual([600, 600]);
});

test('highlights follow one another until the viewer seeks', () => {
  const { playback, frames, seeks } = theatre();
  playback.show([1000, 2000, 3000].map((firstTick) => ({ firstTick, lastTick: firstTick + 100 })));
  frames(0, 1000, 1100, 1101, 2000);
  playback.skip(5);
  frames(2001, 2300, 2400);
  expect(seeks()).toEqual([1000, 2000, 2300]);
});

test('skipping goes from mark to mark, and never twice to the same one', () => {
  const { playback } = theatre();
  const marks = [500, 1000, 1500].map((tick) => ({ tick }));
  const ticks = [1, 1, 1, 1, -1].map((way) => playback.skipToMark(marks, way)?.tick);
  expect(ticks).toEqual([500, 1000, 1500, undefined, 1000]);
});

test('speed stops at a quarter and at eight times', () => {
  const { playback, engine } = theatre();
  for (const by of [-1, -1, -1, 1, 1, 1, 1, 1, 1]) playback.changeSpeed(by);
  expect(engine.setSpeed.mock.calls.flat()).toEqual([0.5, 0.25, 0.25, 0.5, 1, 2, 4, 8, 8]);
});

test.each([
  [6000, 1],
  [12_000, 0.5],
  [99_000, 0.25],
])('to last %i ticks, a replay of 6,000 plays at %f', (ticks, speed) => {
  const { playback } = theatre();
  playback.slowToLast(ticks);
  expect(playback.speed.value).toBe(speed);
});
