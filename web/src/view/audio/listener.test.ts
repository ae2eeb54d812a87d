import { expect, test } from 'vitest';
import { createListener } from './listener';

const GLYPHS = '.#/';
const props = ['floor', 'wall', 'door'].map((piece) => ({ piece }));
const [EAST, SOUTH, WEST] = [0, Math.PI / 2, Math.PI];

/** A shot from the east end of a corridor, as it is heard at the west end. */
function shotAlong(corridor, yaw, fixtures = []) {
  const notes = [];
  const listener = createListener(new Map([['pistol', [{}]]]), (note) => notes.push(note));
  const tiles = [...corridor].map((glyph) => GLYPHS.indexOf(glyph));
  listener.enter({ width: tiles.length, height: 1, props, tiles });
  const shot = { kind: 'shot', weapon: 'pistol', tick: 0, x: tiles.length - 0.5, y: 0.5 };
  const frame = { status: { tick: 0 }, bodies: [], events: [shot], fixtures };
  listener.hear(frame, { view: 'first', x: 0.5, y: 0.5, yaw });
  return notes[0];
}

test('in first person a sound goes round the listener as they turn', () => {
  const [ahead, left, behind] = [EAST, SOUTH, WEST].map((yaw) => shotAlong('......', yaw));
  expect([ahead.pan, behind.pan]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  expect(left.pan).toBeLessThan(-0.7);
  expect(behind.cutoff).toBeLessThan(ahead.cutoff / 2);
});

test('a wall or a shut door muffles it, and an open door does not', () => {
  const open = shotAlong('......', EAST);
  const walled = shotAlong('..#...', EAST);
  expect(walled.cutoff).toBeLessThan(open.cutoff / 5);
  expect(walled.gain).toBeLessThan(open.gain);
  expect(shotAlong('../...', EAST, [{ tile: 2, clear: false }]).cutoff).toBe(walled.cutoff);
  expect(shotAlong('../...', EAST, [{ tile: 2, clear: true }]).cutoff).toBe(open.cutoff);
});
