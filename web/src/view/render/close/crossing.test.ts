import { expect, test } from 'vitest';
import { Crossing } from './crossing';

const [here, there] = [10.5, 40.5].map((x) => ({ x, y: 0.5, pair: 1, prop: { id: 'portal' } }));
const MOMENT = { elapsed: 1 / 60, passed: 1 / 60 };

/** Walks east from x = 0 for three seconds. Each draw gives how much of the far side is on screen. */
function walk(y, framesASecond, peers = true) {
  const crossing = new Crossing([here, there]);
  const body = { x: 0, y, row: { x: 0, y, vx: 5, vy: 0 } };
  const seconds = 1 / framesASecond;
  return Array.from({ length: 3 * framesASecond }, () => {
    body.row.x += 5 * seconds;
    if (y === here.y && Math.floor(body.row.x) === 10) body.row.x += there.x - here.x;
    // A body is drawn a tick behind its row.
    body.x = body.row.x - 5 * MOMENT.elapsed;
    crossing.update(body, body, peers, { elapsed: seconds, passed: seconds });
    const { dissolved, open, twin } = crossing;
    return { far: body.x > 30 ? 1 - dissolved : dissolved, open, twin };
  });
}

test.each([30, 60, 144])(
  'at %d frames a second, one side dissolves steadily into the other',
  (rate) => {
    const far = walk(here.y, rate).map((draw) => draw.far);
    const steps = far.slice(1).map((part, draw) => part - far[draw]);
    expect([far[0], far.at(-1)]).toEqual([0, 1]);
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...steps) * rate).toBeLessThan(7);
  },
);

test('one who walks past sees the far side in the oval alone', () => {
  const draws = walk(1.2, 60);
  expect(draws).toContainEqual({ far: 0, open: 1, twin: there });
  expect(draws.every(({ far }) => far === 0)).toBe(true);
});

test('while a drone has the secondary view, the oval stays shut and a crossing still dissolves', () => {
  const draws = walk(here.y, 60, false);
  expect(draws.every(({ open }) => open === 0)).toBe(true);
  expect(draws.filter(({ far }) => far > 0 && far < 1).length).toBeGreaterThan(5);
});
