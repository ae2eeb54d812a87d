// The orders that come of a commander's presses.

import { expect, test, vi } from 'vitest';
import { distance } from './census';
import { tally } from './queues';
import { catalog, enemy, idsOf, own, placeOf, scenery, stage } from './testing';

const home = own('headquarters', 20, 20);
const [sapper, digger] = [own('sapper', 16, 20), own('sapper', 16, 22)];
const [rifleman, howitzer] = [own('rifleman', 24, 24), own('howitzer', 26, 24)];
const heap = scenery('heap', 13, 20);
const base = [home, sapper, digger, rifleman, howitzer, heap];
const offer = (id, refusal, locked) => ({ kind: placeOf(id), refusal, locked });
const bodyOf = ({ commander }, { id }) => commander.look().bodies.find((body) => body.id === id);

test('the build grid starts with supply and ends with the headquarters, and workers train first', () => {
  const { train, build, research } = stage(base).commander.card.value;
  expect([build[0].name, build.at(-1).name, train[0].name]).toEqual([
    'Tent',
    'Headquarters',
    'Sapper',
  ]);
  expect([train.length, build.length, research.length]).toEqual([8, 8, 2]);
  const { health, attack } = catalog.kinds[placeOf('rifleman')].army;
  expect(train[1].facts.join()).toContain(`${health} health`);
  expect(train[1].facts.join()).toContain(`${attack.damage} damage`);
});

test('a line of research shows its next level', () => {
  const first = catalog.research.findIndex(({ id }) => id === 'weapons-1');
  const offers = [{ research: first, done: true, refusal: 'Already researched', locked: true }];
  const { research } = stage(base, { tables: { offers } }).commander.card.value;
  expect(research.map(({ name }) => name)).toEqual(['Weapons II', 'Armour I']);
});

test('training needs nothing selected, and a refusal says why without an order', () => {
  const desk = stage(base, { tables: { offers: [offer('rifleman', 'Needs: Barracks', true)] } });
  desk.commander.press(desk.slot('Sapper'), false);
  desk.commander.press(desk.slot('Rifleman'), false);
  expect(desk.orders).toEqual([{ bodies: [home.id], verb: { train: 'sapper' }, queued: false }]);
  expect(desk.answers).toEqual(['train', 'refused']);
  expect(desk.commander.alerts.refusals.items.value[0].text).toBe('Needs: Barracks');
});

test('one press on a heap gathers, moves and rallies, and is marked and heard at once', () => {
  const desk = stage(base);
  desk.select(home, sapper, rifleman);
  desk.commander.send({ spot: { x: 13.2, y: 20 }, body: bodyOf(desk, heap) }, { queued: true });
  expect(desk.orders).toEqual([
    { bodies: [home.id], verb: { rally: [13, 20] }, queued: true },
    { bodies: [sapper.id], verb: { gather: heap.id }, queued: true },
    { bodies: [rifleman.id], verb: { move: [13.2, 20] }, queued: true },
  ]);
  expect(desk.commander.view.marks.map(({ tone }) => tone)).toEqual(['move', 'work', 'move']);
  expect(desk.answers).toEqual(['select', 'rally']);
});

test('only Attack fells a tree', () => {
  const fir = scenery('fir', 28, 20);
  const desk = stage([...base, fir]);
  const target = { spot: { x: 28, y: 20 }, body: bodyOf(desk, fir) };
  desk.select(rifleman);
  desk.commander.send(target, { queued: false });
  desk.commander.press(desk.slot('Attack'), false);
  desk.commander.fire(target, false);
  expect(desk.orders.map(({ verb }) => verb)).toEqual([{ move: [28, 20] }, { attack: fir.id }]);
});

test('an enemy can be read about, and takes no orders', () => {
  const foe = enemy('hussar', 28, 20);
  const desk = stage([...base, foe]);
  desk.select(foe);
  desk.commander.send({ spot: { x: 1, y: 1 } }, { queued: false });
  expect([desk.selected(), desk.orders]).toEqual([[foe.id], []]);
});

test('a building goes to the selected workers, or else to all, and waits where it does not fit', async () => {
  const desk = stage(base, { refuse: (x) => (x < 25 ? 'Something is in the way' : undefined) });
  const { commander } = desk;
  commander.press(desk.slot('Tent'), false);
  await commander.builder.place(false);
  expect([desk.orders, desk.answers.at(-1), commander.hasInHand]).toEqual([[], 'refused', true]);
  commander.blueprint.moveTo({ x: 26, y: 18 });
  await commander.builder.place(true);
  desk.select(digger);
  await Promise.all([commander.builder.place(false), commander.builder.place(false)]);
  expect(desk.orders.map(({ bodies }) => bodies)).toEqual([idsOf(sapper, digger), [digger.id]]);
  expect(commander.hasInHand).toBe(false);
});

test('giving an order never discards a building in hand', () => {
  const desk = stage(base);
  desk.select(rifleman);
  desk.commander.press(desk.slot('Tent'), false);
  desk.commander.press(desk.slot('Hold'), false);
  desk.commander.press(desk.slot('Attack'), false);
  desk.commander.fire({ spot: { x: 30, y: 30 } }, false);
  expect(desk.orders.map(({ verb }) => verb)).toEqual(['hold', { attackMove: [30, 30] }]);
  expect(desk.commander.blueprint.kind.value.name).toBe('Tent');
});

test('a thumb is offered a site that fits, out of the workers’ way, even while tin is short', async () => {
  const short = 'Not enough tin';
  const tables = { offers: [offer('tent', short, false)] };
  const desk = stage(base, { tables, refuse: (x) => (x > 17 ? 'The ground is not level' : short) });
  desk.commander.press(desk.slot('Tent'), false);
  await desk.commander.builder.suggestSite();
  const { at } = desk.commander.blueprint;
  expect(at.x).toBeLessThanOrEqual(17);
  expect(Math.abs(at.y - heap.y)).toBeGreaterThan(3);
  expect(distance(at, home)).toBeLessThan(7);
});

test('from the field, a tent is offered at home and a tower on the spot, and the camera stays', async () => {
  const desk = stage(base);
  const offered = async (name) => {
    desk.commander.press(desk.slot(name), false);
    await desk.commander.builder.suggestSite();
    return desk.commander.blueprint.at;
  };
  desk.camera.jump({ x: 60, y: 60 });
  expect(distance(await offered('Tent'), home)).toBeLessThan(7);
  expect([await offered('Tower'), desk.camera]).toMatchObject([
    { x: 60, y: 60 },
    { x: 60, y: 60 },
  ]);
});

test('a second press finds a building its site at home, and the camera stays in the field', async () => {
  const desk = stage([...base, scenery('oil-can', 62, 60)]);
  const pressTwice = async (name) => {
    desk.commander.choose(desk.slot(name), false);
    desk.commander.choose(desk.slot(name), false);
    await vi.advanceTimersByTimeAsync(0);
  };
  desk.camera.jump({ x: 60, y: 60 });
  await pressTwice('Tent');
  const [x, y] = desk.orders[0].verb.build[1];
  expect(distance({ x, y }, home)).toBeLessThan(7);
  expect([desk.commander.hasInHand, desk.camera.x]).toEqual([false, 60]);
  await pressTwice('Pump');
  expect([desk.orders.length, desk.answers.at(-1)]).toEqual([1, 'refused']);
});

test('a thumb that queues buildings is offered each beside the last', async () => {
  const desk = stage(base);
  desk.fingers.queuing.value = true;
  desk.commander.press(desk.slot('Tent'), true);
  await desk.commander.builder.suggestSite();
  await desk.fingers.place();
  await desk.fingers.place();
  const [first, second] = desk.orders.map(({ verb: { build } }) => build[1]);
  expect(Math.max(Math.abs(first[0] - second[0]), Math.abs(first[1] - second[1]))).toBe(3);
  desk.fingers.cancel();
  expect([desk.commander.hasInHand, desk.fingers.queuing.value]).toEqual([false, false]);
});

test('letting go of Shift empties the hand, once what it holds has been used', async () => {
  const { commander, slot } = stage(base);
  commander.press(slot('Tent'), true);
  commander.endQueue();
  await commander.builder.place(true);
  expect(commander.hasInHand).toBe(true);
  commander.endQueue();
  expect(commander.hasInHand).toBe(false);
});

test('a pump is offered the nearest can, and the camera goes there', async () => {
  const desk = stage([...base, scenery('oil-can', 60, 60), scenery('oil-can', 20, 29)]);
  desk.commander.press(desk.slot('Pump'), false);
  await desk.commander.builder.suggestSite();
  expect([desk.commander.blueprint.at, desk.camera]).toMatchObject([
    { x: 20, y: 29 },
    { x: 20, y: 29 },
  ]);
});

test('the queue shows every building’s, and a press takes back the one with longest to wait', () => {
  const second = own('headquarters', 40, 40);
  const item = (building, progress?, refusal = '') => ({
    kind: placeOf('sapper'),
    building: building.id,
    progress,
    refusal,
  });
  const queues = [item(home, 0.2), item(second, 0.5), item(second)];
  expect(tally(queues)).toMatchObject([{ count: 3, progress: 0.5, stalled: '' }]);
  expect(tally([item(home, undefined, 'Needs supply')])).toMatchObject([
    { stalled: 'Needs supply' },
  ]);
  const desk = stage([...base, second], { tables: { queues } });
  desk.commander.unqueue({ kind: placeOf('sapper'), research: undefined });
  expect(desk.orders).toMatchObject([{ bodies: [second.id], verb: { cancel: 1 } }]);
});

test('Tab steps through the kinds, and Cast is the leading caster’s', () => {
  const casters = [
    own('fireworker', 22, 26, { energy: 0 }),
    own('colonel', 23, 26, { energy: 200 }),
  ];
  const desk = stage([...base, ...casters]);
  const cast = () => desk.commander.card.value.orders.at(-1);
  desk.select(...casters);
  expect([cast().deed.aim.caster.name, cast().refusal]).toEqual(['Colonel', '']);
  desk.commander.selection.nextKind();
  expect([cast().deed.aim.caster.name, cast().refusal]).toEqual([
    'Fireworker',
    'Not enough energy',
  ]);
});

test('a group is recalled without its dead, and a second press jumps there', () => {
  const desk = stage(base);
  desk.select(rifleman, howitzer);
  desk.picks.saveGroup(1);
  desk.select(sapper);
  desk.show({ bodies: [home, sapper, howitzer] });
  desk.picks.group(1);
  expect([desk.selected(), desk.camera.x]).toEqual([[howitzer.id], 20]);
  desk.picks.group(1);
  expect(desk.camera.x).toBe(howitzer.x);
});

test('the idle key goes round the workers who have no task', () => {
  const third = own('sapper', 50, 50);
  const desk = stage([...base, third], { tables: { tasks: [{ body: digger.id }] } });
  const next = () => {
    desk.picks.idleWorker();
    return desk.selected()[0];
  };
  expect([next(), next(), next()]).toEqual(idsOf(sapper, third, sapper));
});

test('an alert is spoken, and keeps the key from good news while it shows', () => {
  const desk = stage(base);
  const built = { kind: 'ready', text: 'Tent built', x: 5, y: 5, actorOwner: 0 };
  desk.show({
    events: [{ kind: 'alert', text: 'Under attack', x: 60, y: 61, actorOwner: 0 }, built],
  });
  desk.picks.latestAlert();
  expect([desk.spoken, desk.camera.y]).toEqual([['Under attack'], 61]);
  vi.advanceTimersByTime(7000);
  desk.show({ events: [built] });
  desk.picks.latestAlert();
  expect(desk.camera.y).toBe(5);
});

test('a director has the camera back a while after the viewer lets go', () => {
  const { camera } = stage(base, { ownSeat: null });
  const focus = { x: 30, y: 20 };
  camera.slide(-5, 0);
  camera.advance(1, focus);
  expect(camera.x).toBe(15);
  for (let second = 0; second < 8; second++) camera.advance(1, focus);
  expect(camera.x).toBeCloseTo(30);
});
