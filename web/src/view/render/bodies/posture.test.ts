import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lookOf } from '../looks/library';
import { Pose } from '../toys/pose';
import { Posture, poseOf } from './posture';

test('a posture is posed as if step by step', () => {
  const number = fc.oneof(fc.constant(0), fc.double({ min: -3, max: 3, noNaN: true }));
  const fields = 'x y lift yaw tipped tippedToward lunge rear roll squash swell risen'.split(' ');
  const postures = fc.record(Object.fromEntries(fields.map((field) => [field, number])));
  const holds = fc.property(postures, (given) => {
    const it = Object.assign(new Posture(lookOf('soldier')), given);
    const size = 1.3 * it.swell;
    const girth = size * (1 + it.squash / 2);
    const { elements } = new Pose()
      .at(it.x, it.y, it.lift + Math.abs(Math.sin(it.tipped)) * it.look.base * size)
      .tip(it.tippedToward, it.tipped)
      .yaw(it.yaw)
      .move(it.lunge, 0, 0)
      .pitch(it.rear)
      .roll(it.roll)
      .scale(girth, size * (1 - it.squash) * it.risen, girth).matrix;
    expect(poseOf(it, 1.3).matrix.elements).toEqual(elements.map((each) => expect.closeTo(each)));
  });
  fc.assert(holds, { seed: 1, numRuns: 50 });
});
