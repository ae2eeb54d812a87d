import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { steady } from '../view/hud/scene';
import { readFall, readLock, readTags, readThreat, readVitals } from './readings';
import { body, frame, seat } from './sampleFrame';

test('a reading stays quiet until its own values change', () => {
  const shown = signal(frame({}, { bodies: [body(0)] }));
  const heard = [];
  steady(() => readVitals(shown.value)).subscribe(({ health, low }) => heard.push([health, low]));
  shown.value = frame({ tick: 1 }, { bodies: [body(0, { x: 5 })] });
  shown.value = frame({ tick: 2 }, { bodies: [body(0, { health: 20 })] });
  expect(heard).toEqual([
    [100, false],
    [20, true],
  ]);
});

test('tags tell friends from enemies by team', () => {
  const tables = {
    seats: [seat(0), seat(1), seat(2, { team: 0 })],
    bodies: [body(0), body(1), body(2)],
  };
  const tags = readTags(frame({}, tables), { ownSeat: 0 });
  expect(tags.map(({ name, side }) => `${name} ${side}`)).toEqual([
    'You own',
    'Bolt enemy',
    'Clank friend',
  ]);
});

test('the fallen learn who did it, and how long to wait or whom they watch', () => {
  const fall = (row) =>
    readFall(
      frame(
        { eyes: 102 },
        { seats: [seat(0, { fallen: true, ...row }), seat(1), seat(2)], bodies: [body(2)] },
      ),
    );
  expect(fall({ killer: 1, respawn: 1.2 })).toMatchObject({ killer: { name: 'Bolt' }, wait: 2 });
  expect(fall({ killer: 0 })).toMatchObject({
    killer: undefined,
    wait: null,
    watching: { name: 'Clank' },
  });
});

test('a lock reads as whole only once it is, for the hunter and the hunted', () => {
  const read = (lock) => {
    const bodies = [body(0, { lockOn: 101, lock }), body(1)];
    const [hunter, hunted] = [0, 1].map((at) => frame({ seat: at }, { bodies }));
    return [readLock(hunter).progress, readThreat(hunter), readThreat(hunted)];
  };
  expect(read(0.995)).toEqual([0.98, null, 'locking']);
  expect(read(1)).toEqual([1, null, 'locked']);
});
