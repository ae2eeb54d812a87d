import { expect, test } from 'vitest';
import { body, frame, seat } from '../game/sampleFrame';
import { nextWatched } from './watching';

test('the fallen step round those whom they may watch, from whoever is in view', () => {
  const seats = [5, 0, 1, 3, 2].map((at) => seat(at, { watchable: [1, 3, 5].includes(at) }));
  const steps = (at) => {
    const now = frame({ eyes: 100 + at }, { seats, bodies: [body(at)] });
    return [nextWatched(now, -1), nextWatched(now, 1)];
  };
  expect([1, 2, 3, 5].map(steps)).toEqual([
    [5, 3],
    [1, 3],
    [1, 5],
    [3, 1],
  ]);
  expect(nextWatched(frame(), 1)).toBeUndefined();
});
