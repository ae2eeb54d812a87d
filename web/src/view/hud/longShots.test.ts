import { expect, test } from 'vitest';
import { body, event, frame, catalog as sample, seat } from '../../game/sampleFrame';
import { News } from './news';

const catalog = { ...sample, fireWithin: 8, weapons: [{ range: 20 }] };
/** Open floor, with a wall to the soldier's west and a gap to its east. */
const props = [{ piece: 'floor' }, { piece: 'wall', height: 1.2 }, { piece: 'void' }];
const tiles = Array(60 * 60)
  .fill(0)
  .with(30 * 60 + 24, 1)
  .with(30 * 60 + 36, 2);
const arena = { width: 60, height: 60, props, tiles };
const seats = [seat(0), seat(1), seat(2, { team: 0 })];
/** From 12 tiles north of the followed soldier, straight at it, unless told otherwise. */
const shot = (more = {}) =>
  event('shot', { seat: 1, weapon: 0, x: 30, y: 18, yaw: Math.PI / 2, seen: false, ...more });

function warnings(...events) {
  const news = new News(catalog, arena);
  const bodies = [body(0, { x: 30, y: 30 })];
  news.hear({ frame: frame({}, { events, seats, bodies }), ownSeat: 0 }, 0);
  return news.longShots.items.value.map(({ from }) => Math.round((from * 180) / Math.PI));
}

test('a long shot warns of its side, once for a burst', () => {
  expect(warnings(shot(), shot(), shot({ x: 40, y: 40, yaw: -2.36 }))).toEqual([-90, 45]);
});

test('a shot from high ground warns over a wall', () => {
  expect(warnings(shot({ x: 18, y: 30.5, z: 2, yaw: 0 }))).toEqual([178]);
});

test.each([
  ['from within the distance', { y: 23 }],
  ['by a teammate', { seat: 2 }],
  ['that goes wide', { yaw: 1.2 }],
  ['the other way', { yaw: -Math.PI / 2 }],
  ['that falls short', { y: 5 }],
  ['into a wall', { x: 18, y: 30.5, yaw: 0 }],
  ['from another floor', { x: 42, y: 30.5, yaw: Math.PI }],
])('a shot %s gives no warning', (_, change) => {
  expect(warnings(shot(change))).toEqual([]);
});
