import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCovered, isOnScreen, spotsOnRim } from './edge';

const screen = {
  width: 800,
  height: 400,
  clear: { x: 20, y: 100, width: 760, height: 200 },
  covers: [{ x: 10, y: 10, width: 150, height: 130 }],
  markerSize: 32,
};
const far = fc.integer({ min: -9000, max: 9000 });
const offScreen = fc.record({ x: far, y: far }).filter((place) => !isOnScreen(place, screen));

test('a place due east is marked on the right rim', () => {
  expect(spotsOnRim([{ x: 1920, y: 200 }], screen)).toEqual([{ x: 780, y: 200 }]);
});

test('any place off the screen is marked on the way to it, in the clear box and off the plates', () => {
  const property = fc.property(offScreen, (place) => {
    const [spot] = spotsOnRim([place], screen);
    const bearing = ({ x, y }) => Math.atan2(y - 200, x - 400);
    expect(Math.abs(spot.x - 400)).toBeLessThan(380.001);
    expect(Math.abs(spot.y - 200)).toBeLessThan(100.001);
    expect(isCovered(spot, screen)).toBe(false);
    expect(Math.cos(bearing(spot) - bearing(place))).toBeCloseTo(1);
  });
  fc.assert(property, { seed: 1 });
});

test('a place under the minimap is marked beside it', () => {
  const place = { x: 60, y: 120 };
  const [spot] = spotsOnRim([place], screen);
  expect([isCovered(place, screen), isCovered(spot, screen)]).toEqual([true, false]);
  expect(Math.hypot(spot.x - place.x, spot.y - place.y)).toBeLessThan(130);
});

test('markers that point the same way stand side by side', () => {
  const property = fc.property(offScreen, fc.integer({ min: 2, max: 7 }), (place, count) => {
    const spots = spotsOnRim(Array(count).fill(place), screen);
    for (const [index, { x, y }] of spots.entries()) {
      for (const other of spots.slice(index + 1)) {
        expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan(24);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});
