import { expect, test } from 'vitest';
import { Particles } from '../effects/particles';
import { SoldierList } from './soldierList';

const BODY = { id: 1, seat: 0, colour: 0, x: 5, y: 5, vx: 0, vy: 0, yaw: 0, weapon: 'pistol' };
const MOMENT = { time: 1, elapsed: 0, passed: 0, seconds: 0 };
const OUT_OF_VIEW = { shows: () => false };

function hear(soldierList, tick, body) {
  soldierList.hear({ bodies: [body], status: { tick, phase: 'playing' }, weapons: [] }, false);
  return soldierList.soldiers[0];
}

test.each([
  ['', true],
  ['sentry', false],
])('after a shot with prop "%s", its owner recoiling is %s', (prop, recoils) => {
  const [soldierList, particles] = [new SoldierList(), new Particles()];
  const soldier = hear(soldierList, 0, BODY);
  soldierList.react({ kind: 'shot', seat: 0, weapon: 'pistol', prop }, particles, 0);
  soldier.draw(OUT_OF_VIEW, particles, MOMENT);
  expect(soldier.figure.recoil > 0).toBe(recoils);
});

test('a soldier does not slide between portals that are close together', () => {
  const soldierList = new SoldierList();
  hear(soldierList, 0, BODY);
  const soldier = hear(soldierList, 1, { ...BODY, x: 7 });
  soldierList.react({ kind: 'arrive', seat: 0, prop: 'portal' }, new Particles(), 0);
  soldierList.move(MOMENT, undefined, undefined);
  expect(soldier.x).toBe(7);
});
