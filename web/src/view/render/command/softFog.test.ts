import { cellsAlong, MARGIN, SHADE } from '@tinfront/sim-worker/fog-mask';
import { expect, test } from 'vitest';
import { SoftFog } from './softFog';

/** The gloom along the middle of a strip of tiles, each seen, explored or dark. */
function gloom(strip, levels, fog = open(strip, levels)) {
  const shades = { o: SHADE.seen, '.': SHADE.unseen, '#': 0 };
  const row = Array.from({ length: cellsAlong(strip.length) }, (_, cell) => [
    0,
    shades[strip[Math.floor(cell / 3) - MARGIN]] ?? 176,
  ]);
  fog.update({ fog: Uint8Array.from(Array(cellsAlong(3)).fill(row).flat(2)) }, Infinity);
  return [...strip].map((_, x) => fog.gloomAt({ x: x + 0.5, y: 1.5 }));
}

function open({ length }, levels) {
  const relief = levels && { levels: [...levels.repeat(3)].map(Number) };
  return new SoftFog({ width: length, height: 3, relief }, []);
}

test('sight fades over a few tiles into dim ground, and that into dark', () => {
  const along = gloom('ooo...###');
  expect(along).toEqual(along.toSorted((a, b) => a - b));
  expect([along[1], along[4]]).toEqual([0, 1]);
  expect(along[2]).toBeGreaterThan(0);
  expect(along[7]).toBeGreaterThan(1.5);
});

test('no light spills up a cliff', () => {
  expect(gloom('ooo...', '000111')).toEqual([0, 0, 0, 1, 1, 1]);
});

test('it follows a mask that changes, and lifts when nothing is hidden', () => {
  const fog = open('....');
  expect(gloom('oo..', undefined, fog)[0]).toBe(0);
  expect(gloom('..oo', undefined, fog)[0]).toBe(1);
  fog.update({ fog: new Uint8Array() }, Infinity);
  expect(fog.gloomAt({ x: 0.5, y: 1.5 })).toBe(0);
});
