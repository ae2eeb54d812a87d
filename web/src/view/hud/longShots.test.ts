import { expect, test } from 'vitest';
import { arena, body, event, frame, catalog as sample, seat } from '../../game/sampleFrame';
import { News } from './news';

const catalog = { ...sample, fireWithin: 8, weapons: [{ range: 20 }] };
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

test.each([
  ['from within the distance', { y: 23 }],
  ['by a teammate', { seat: 2 }],
  ['that goes wide', { yaw: 1.2 }],
  ['the other way', { yaw: -Math.PI / 2 }],
  ['that falls short', { y: 5 }],
])('a shot %s gives no warning', (_, change) => {
  expect(warnings(shot(change))).toEqual([]);
});
