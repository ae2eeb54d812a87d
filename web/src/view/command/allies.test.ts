// A commander beside an ally: looking without ordering, pings, gifts, and being beaten.

import { expect, test } from 'vitest';
import { allied, own, seatsOf, stage } from './testing';

const [mine, theirs] = [own('rifleman', 16, 20), allied('rifleman', 24, 20)];
const team = (...out: number[]) => stage([mine, theirs], { tables: { seats: seatsOf(3, ...out) } });
const teamButtons = ({ commander }) => commander.card.value.team.map(({ name }) => name);

test('an ally’s body can be read about, and is in no box, army or order', () => {
  const desk = team();
  desk.cursor.selectBox({ x: 0, y: 0 }, { x: 800, y: 800 }, false);
  expect(desk.selected()).toEqual([mine.id]);
  desk.cursor.pressSelect(desk.pixel(theirs), 'mouse', true);
  desk.cursor.releaseSelect(desk.pixel(theirs), true);
  desk.commander.send({ spot: { x: 1, y: 1 } }, { queued: false });
  desk.commander.press(desk.slot('Hold'), false);
  expect([desk.selected(), desk.orders]).toEqual([[theirs.id], []]);
  desk.picks.army();
  expect(desk.selected()).toEqual([mine.id]);
});

test('a click on an ally follows, and a tap fights its way there', () => {
  const desk = team();
  desk.select(mine);
  desk.cursor.pressOrder(desk.pixel(theirs), 'mouse', false);
  desk.fingers.down(1, desk.pixel(theirs), 0);
  desk.fingers.up(1, 50);
  expect(desk.orders.map(({ verb }) => verb)).toEqual([
    { follow: theirs.id },
    { attackMove: [24, 20] },
  ]);
});

test('a ping and a gift need nothing selected, and the ring has both', () => {
  const desk = team();
  desk.commander.press(desk.slot('Ping'), true);
  desk.commander.fire({ spot: { x: 30, y: 31 } }, true);
  expect(desk.commander.hasInHand).toBe(false);
  desk.radial.toggle('orders');
  for (const name of ['Send tin', 'Send oil']) {
    desk.radial.pointed.value = desk.radial.slots.value.findIndex((slot) => slot.name === name);
    desk.radial.choose(false);
  }
  expect(desk.orders).toEqual([
    { bodies: [], verb: { ping: [30, 31] }, queued: false },
    { bodies: [], verb: { send: { to: 2, tin: 100, oil: 0 } }, queued: false },
  ]);
  expect(desk.commander.alerts.refusals.items.value[0].text).toBe('You have no oil');
});

test('an ally’s ping takes the alert key, and one’s own does not', () => {
  const desk = team();
  const ping = (seat, x) => ({ kind: 'ping', seat, x, y: 40 });
  desk.show({ events: [ping(2, 50), ping(0, 9), { kind: 'sent', text: 'Cy sent Ann 100 tin' }] });
  desk.picks.latestAlert();
  expect(desk.camera.x).toBe(50);
  expect(desk.commander.alerts.recent.items.value.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Cy.? pinged/),
    'Cy sent Ann 100 tin',
  ]);
});

test('a beaten player can still ping, and with no ally left there is nothing to press', () => {
  expect([team(0), team(2), stage([mine])].map(teamButtons)).toEqual([['Ping'], [], []]);
  expect(team(0).commander.census.value.commands).toBe(false);
});
