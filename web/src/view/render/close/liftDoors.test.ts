import { expect, test } from 'vitest';
import { LiftDoors } from './liftDoors';

const lifts = [2.5, 9.5].map((x) => ({ x, y: 0.5, prop: { id: 'lift', piece: 'portal' } }));

/** Whether anything covers the picture after standing at `x` for so many ticks. */
function stand(doors, x, ticks) {
  for (let tick = 0; tick < ticks; tick++)
    doors.update(lifts, { x, y: 0.5 }, 1, { elapsed: 1 / 60, seconds: 0 });
  return doors.mesh.visible;
}

test("a lift's doors close on a rider and open on arrival, but not on one who walks across", () => {
  const doors = new LiftDoors();
  expect([stand(doors, 1, 1), stand(doors, 2.5, 12), stand(doors, 4, 1)]).not.toContain(true);
  expect(stand(doors, 2.5, 30)).toBe(true);
  doors.arrive(lifts, lifts[1]);
  expect([stand(doors, 9.5, 5), stand(doors, 9.5, 25)]).toEqual([true, false]);
});
