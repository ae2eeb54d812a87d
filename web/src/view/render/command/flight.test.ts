import { PerspectiveCamera, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { TopDownCamera } from '../camera';
import { point, slopeOf } from '../close/lens';
import { FLIGHT_SECONDS, Flight } from './flight';

const DESK = new Vector2(1280, 720);
const MOMENT = { passed: 1 / 60, calm: false };
const DRAWS = Math.ceil(FLIGHT_SECONDS * 60) + 1;

function held(x, y, reach) {
  const view = new TopDownCamera({ width: 84, height: 84 });
  view.hold(DESK, { x, y, reach });
  return view.camera;
}

const eye = new PerspectiveCamera();
point(eye, { x: 30, y: 24, z: 2.5, yaw: 2.4, pitch: 0.1 }, 0, DESK, slopeOf(DESK));
const CAMERAS = { commander: held(40, 20, 14), above: held(30, 24, 8), first: eye };

/** Gives the camera of each draw, from the last at one vantage onward. */
function fly(from, to, { draws = DRAWS, flight = new Flight(), moment = MOMENT } = {}) {
  return [from, ...Array(draws).fill(to)].map((vantage) => {
    const camera = CAMERAS[vantage].clone();
    flight.advance(vantage, camera, moment);
    if (flight.flying) flight.carry(camera);
    return Object.assign(camera, { low: flight.low, flying: flight.flying });
  });
}

test.each([
  ['commander', 'above'],
  ['above', 'commander'],
  ['commander', 'first'],
  ['first', 'commander'],
])(
  'from %s to %s it arrives without a jump, above the eye, and sees sky only when low',
  (from, to) => {
    const cameras = fly(from, to);
    const whole = CAMERAS[from].position.distanceTo(CAMERAS[to].position);
    for (const [nth, camera] of cameras.slice(1).entries()) {
      expect(camera.position.distanceTo(cameras[nth].position)).toBeLessThan(whole / 12);
      expect(camera.quaternion.angleTo(cameras[nth].quaternion)).toBeLessThan(0.15);
      expect(camera.position.y).toBeGreaterThan(2.45);
      const top = camera.rotation.x + (camera.fov * Math.PI) / 360;
      if (camera.flying && top > 0) expect(camera.low).toBe(true);
    }
    expect(cameras.at(-1).flying).toBe(false);
  },
);

test('turned back half way, it goes on from where it was', () => {
  const flight = new Flight();
  const { position } = fly('commander', 'first', { draws: DRAWS >> 1, flight }).at(-1);
  const [turned] = fly('commander', 'commander', { flight });
  expect(turned.flying).toBe(true);
  expect(turned.position.distanceTo(position)).toBeLessThan(0.5);
});

test('it cuts under reduced motion and after a seek, and leaves a soldier’s two views alone', () => {
  const flies = (...args) => fly(...args).some(({ flying }) => flying);
  expect(flies('commander', 'first')).toBe(true);
  expect(flies('commander', 'first', { moment: { ...MOMENT, calm: true } })).toBe(false);
  expect(flies('above', 'first')).toBe(false);
  const flight = new Flight();
  fly('commander', 'commander', { flight });
  flight.cut();
  expect(flies('first', 'first', { flight })).toBe(false);
});
