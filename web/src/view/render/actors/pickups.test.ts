import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { Easel } from '../easel';
import { drawPickup } from './pickups';

/** How many toys are drawn for a dropped gun `x` tiles from an eye at a height. */
function drawn(x: number, height: number) {
  const easel = new Easel({}, 0.6, true);
  const eye = new PerspectiveCamera();
  eye.position.y = height;
  eye.updateMatrixWorld();
  easel.begin(eye);
  drawPickup(easel, { x, y: 0, gives: 'shotgun', ready: 1 }, { seconds: 0 });
  easel.end();
  return easel.toys.group.children.filter(({ visible }) => visible).length;
}

test('a toppled soldier is not blinded by the gun that it dropped', () => {
  expect({ fallenOn: drawn(0.2, 0.24), fallenNear: drawn(2, 0.24), over: drawn(0.2, 1) }).toEqual({
    fallenOn: 0,
    fallenNear: 1,
    over: 1,
  });
});
