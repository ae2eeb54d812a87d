import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { DrawList } from '../drawList';
import { weaponLook } from '../toys/weapons';
import { drawPickup } from './pickups';

/** How many toys are drawn for a dropped gun `x` tiles from an eye at a height. */
function drawn(x: number, height: number) {
  const drawList = new DrawList({}, 0.6, true);
  const eye = new PerspectiveCamera();
  eye.position.y = height;
  eye.updateMatrixWorld();
  drawList.begin(eye);
  drawPickup(drawList, { x, y: 0, gives: 'weapon', ready: 1 }, weaponLook('shotgun'), {
    seconds: 0,
  });
  drawList.end();
  return drawList.toys.group.children.filter(({ visible }) => visible).length;
}

test('a toppled soldier is not blinded by the gun that it dropped', () => {
  expect({ fallenOn: drawn(0.2, 0.24), fallenNear: drawn(2, 0.24), over: drawn(0.2, 1) }).toEqual({
    fallenOn: 0,
    fallenNear: 1,
    over: 1,
  });
});
