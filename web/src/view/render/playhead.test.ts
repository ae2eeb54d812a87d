import { expect, test } from 'vitest';
import { Track } from './bodies/track';
import { Chance } from './chance';
import { Playhead } from './playhead';

const SPEED = 5;
const walking = (tick, shift = 0) => ({
  x: (tick / 60) * SPEED,
  y: shift,
  vx: SPEED,
  vy: 0,
  yaw: 0,
});

/** Watches a soldier walk east, and returns how far it was drawn to move in each display frame. */
function watch({ hertz, ticksAt, missEvery = 0 }) {
  const [playhead, track, chance] = [new Playhead(), new Track(walking(0), 0), new Chance(1)];
  const steps = [];
  for (let frame = 0; frame < hertz * 3; frame++) {
    if (!missEvery || frame % missEvery !== 1) {
      const seconds = frame / hertz + chance.next() * 0.002;
      const ticks = ticksAt(seconds);
      playhead.hear(Math.floor(ticks), ticks % 1, seconds * 1000);
      track.hear(walking(Math.floor(ticks)), Math.floor(ticks));
    }
    const before = track.x;
    playhead.advance(1 / hertz);
    track.advance(playhead.time, playhead.elapsed);
    steps.push(track.x - before);
  }
  return steps.slice(hertz * 2);
}

test.each([
  [30, 1],
  [60, 1],
  [144, 1],
  [60, 0.25],
  [60, 4],
])('moves evenly at %d Hz and %d times speed', (hertz, speed) => {
  for (const step of watch({ hertz, ticksAt: (seconds) => seconds * 60 * speed })) {
    expect(Math.abs(step / ((SPEED * speed) / hertz) - 1)).toBeLessThan(0.1);
  }
});

test('keeps moving through frames that the worker misses', () => {
  for (const step of watch({ hertz: 60, ticksAt: (seconds) => seconds * 60, missEvery: 7 })) {
    expect(Math.abs(step / (SPEED / 60) - 1)).toBeLessThan(0.1);
  }
});

test('stands still while paused', () => {
  const steps = watch({ hertz: 60, ticksAt: (seconds) => Math.min(seconds, 1) * 60 });
  expect(Math.max(...steps.map(Math.abs))).toBeLessThan(1e-4);
});

test('a seek is a cut', () => {
  const playhead = new Playhead();
  expect([1000, 1002, 200, 201, 3000].map((tick, at) => playhead.hear(tick, 0, at * 16))).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
});

test('a corrected soldier slides to its true place, and a teleported one jumps', () => {
  const track = new Track(walking(0), 0);
  const drawn = [];
  for (let tick = 1; tick <= 30; tick++) {
    track.hear(walking(tick, 1), tick);
    track.advance(tick, 1 / 60);
    drawn.push(track.y);
  }
  expect(drawn[0]).toBeLessThan(0.2);
  expect(drawn.at(-1)).toBeCloseTo(1, 1);
  track.hear(walking(31, 12), 31);
  track.advance(30.5, 1 / 60);
  expect(track.y).toBeCloseTo(12, 1);
});
