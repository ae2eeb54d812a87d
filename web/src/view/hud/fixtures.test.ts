import { expect, test } from 'vitest';
import { arena } from '../../game/sampleFrame';
import { traceFixtures } from './fixtures';

test('the minimap draws doors and glass only while they stand', () => {
  const drawn = (door, glass) => {
    const paths = traceFixtures(arena, [
      { tile: 4, ...door },
      { tile: 5, ...glass },
    ]);
    return Object.entries(paths).filter(([, path]) => path);
  };
  expect(drawn({}, { clear: true })).toEqual([['door', 'M4 0h1v1h-1z']]);
  expect(drawn({ locked: true }, { clear: true })).toEqual([['locked', 'M4 0h1v1h-1z']]);
  expect(drawn({ clear: true }, {})).toEqual([['glass', 'M5 0h1v1h-1z']]);
});
