import { expect, test } from 'vitest';
import { actionFor, PAD } from '../../game/settings/bindings';
import { bindingsOf } from './input/bindings';
import { nextStep } from './nextStep';
import { allied, catalog, enemy, own, stage } from './testing';

const aidAt = (id) => catalog.aids.findIndex((aid) => aid.id === id);

const base = own('headquarters', 12, 12);
const [near, far] = [own('rifleman', 19, 24), own('rifleman', 13, 27)];
const cy = allied('soldier', 24, 20, { seat: 2 });
const di = allied('soldier', 26, 16, { seat: 4, owner: 4 });
const foe = enemy('soldier', 16, 18, { seat: 3, owner: 3 });

function soldiers(ofCy = {}, ofDi = {}) {
  return [ofCy, ofDi].map((more, at) => {
    const { seat, id, x, y } = [cy, di][at];
    return { seat, team: 0, body: id, x, y, health: 100, fullHealth: 100, pay: 60, ...more };
  });
}

function ranks() {
  const seats = ['Ann', 'Bob', 'Cy', 'Ed', 'Di'].map((name, seat) => ({
    ...{ seat, name, team: seat % 2, colour: seat % 2, out: false },
    commands: seat < 2,
    occupant: name === 'Cy' ? 'bot' : 'person',
  }));
  const aids = catalog.aids.map((_, aid) => ({ aid, refusal: '' }));
  return stage([base, near, far, cy, di, foe], { tables: { seats, aids, soldiers: soldiers() } });
}

const given = ({ orders }) => orders.map(({ bodies, verb }) => [bodies, verb]);

test('a mark is for every soldier, or for those selected, and stays on a body', () => {
  const desk = ranks();
  desk.select(near);
  desk.commander.press(desk.slot('Mark'), true);
  desk.cursor.pressSelect(desk.pixel({ x: 28, y: 28 }), 'mouse', true);
  expect(desk.commander.hasInHand).toBe(false);
  desk.picks.soldier(2);
  desk.cursor.pressOrder(desk.pixel(foe), 'mouse', false);
  desk.picks.soldier(4, true);
  desk.fingers.down(1, desk.pixel({ x: 28, y: 26 }), 0);
  desk.fingers.up(1, 50);
  expect(given(desk)).toEqual([
    [[], { mark: [28, 28] }],
    [[cy.id], { markTarget: foe.id }],
    [[cy.id, di.id], { mark: [28, 26] }],
  ]);
});

test('soldiers are no allied army, and the army can be set on an enemy soldier', () => {
  const desk = ranks();
  expect(desk.commander.card.value.team).toEqual([]);
  desk.cursor.selectBox({ x: 0, y: 0 }, { x: 800, y: 800 }, false);
  desk.cursor.pressOrder(desk.pixel(foe), 'mouse', false);
  expect(given(desk)).toEqual([[[near.id, far.id], { attack: foe.id }]]);
});

test('one press answers a person before a bot, where that soldier now stands', () => {
  const desk = ranks();
  const onPad = () => actionFor(bindingsOf(desk.commander), PAD.right);
  expect([desk.slot('Answer').refusal, onPad()]).toEqual(['Nobody is asking', 'nextKind']);
  const asking = soldiers(
    { request: aidAt('health'), requestLeft: 0.2 },
    { request: aidAt('smoke'), requestLeft: 0.9, x: 40 },
  );
  desk.show({ soldiers: asking });
  expect(onPad()).toBe('answer');
  desk.commander.press(desk.slot('Answer'), false);
  desk.show({ soldiers: asking, aids: [{ aid: aidAt('smoke'), refusal: 'Not ready yet' }] });
  desk.commander.press(desk.slot('Answer'), false);
  desk.commander.grant(4);
  expect(given(desk)).toEqual([
    [[], { drop: ['smoke', [40, 16]] }],
    [[], { drop: ['health', [24, 20]] }],
  ]);
  expect(desk.commander.alerts.refusals.items.value[0].text).toBe('Not ready yet');
});

test('the button of orders turns to the soldiers’ ring, where a drop is chosen', () => {
  const desk = ranks();
  const { radial } = desk;
  radial.toggle('orders');
  radial.toggle('orders');
  radial.pointed.value = radial.slots.value.findIndex(({ name }) => name === 'Health');
  radial.choose(false);
  desk.cursor.pressSelect(desk.pixel({ x: 24.1, y: 20 }), 'gamepad', false);
  expect(given(desk)).toEqual([[[], { drop: ['health', [24, 20]] }]]);
  const menusOf = ({ radial }) => [1, 2, 3].map(() => radial.toggle('orders') ?? radial.menu.value);
  expect(menusOf(desk)).toEqual(['orders', 'soldiers', null]);
  expect(menusOf(stage([base]))).toEqual(['orders', null, 'orders']);
});

test('the controls are those of the selected unit nearest to the middle, and never a building’s', () => {
  const desk = stage([base, near, far]);
  for (const selected of [[base], [base, far, near]]) {
    desk.select(...selected);
    desk.commander.press(desk.slot('Take the controls'), false);
  }
  expect(given(desk)).toEqual([[[near.id], 'drive']]);
  expect(desk.commander.alerts.refusals.items.value[0].text).toBe('Select a unit');
});

test('the next step is the nearest beacon that is not held, until the soldiers have a mark', () => {
  const desk = ranks();
  const beacon = (label, x, colour) => ({ kind: 'beacon', label, x, y: 30, colour });
  const markers = [beacon('A', 20, 0), beacon('B', 60), beacon('C', 40, 1)];
  const step = ({ commander }) => nextStep(commander.census.value, commander.card.value, 'touch');
  desk.show({ markers });
  expect(step(desk)).toEqual({ text: 'Mark beacon C for your soldiers', button: 'ping' });
  desk.show({ markers, soldiers: soldiers({ mark: 1 }) });
  expect(step(desk).text).toBe('Build more supply: Tent');
  expect(step(stage([base]))).toBeUndefined();
});
