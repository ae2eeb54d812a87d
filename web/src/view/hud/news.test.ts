import { expect, test } from 'vitest';
import { arena, body, catalog, event, frame, kindAt, seat, weaponAt } from '../../game/sampleFrame';
import { News } from './news';

function hearing(events, { ownSeat = 0, status = {}, seats = undefined } = {}) {
  const news = new News(catalog, arena);
  news.hear({ frame: frame(status, { events, ...(seats && { seats }) }), ownSeat }, 0);
  return news;
}

const kill = (by, target, more = {}) =>
  event('kill', { seat: by, target, weapon: weaponAt('pistol'), ...more });
const hit = (by, target, more = {}) =>
  event('hit', { seat: by, target, victim: 100 + target, amount: 10, ...more });

test('the feed calls the player You, and marks their part in each kill', () => {
  const lines = hearing([kill(0, 1), kill(2, 0), kill(1, 2)]).feed.items.value;
  expect(lines.map((line) => [line.killer.name, line.victim.name, line.part])).toEqual([
    ['You', 'Bolt', 'killer'],
    ['Clank', 'You', 'victim'],
    ['Bolt', 'Clank', 'none'],
  ]);
});

test('a replay names the followed seat', () => {
  expect(hearing([kill(0, 1)], { ownSeat: null }).feed.items.value[0].killer.name).toBe('Ada');
});

test('a fall by your own grenade has no killer and earns no cheer', () => {
  const news = hearing([kill(0, 0)]);
  expect(news.feed.items.value[0].killer).toBeUndefined();
  expect(news.cheers.items.value).toEqual([]);
  expect(news.spoken.value).toBe('Toppled');
});

test('an observer who follows nobody is credited with nothing', () => {
  const events = [hit(undefined, 1), kill(undefined, 1), kill(1, 2)];
  const news = hearing(events, { ownSeat: null, status: { seat: undefined } });
  expect(news.feed.items.value.map((line) => line.part)).toEqual(['none', 'none']);
  expect([...news.hits.items.value, ...news.cheers.items.value]).toEqual([]);
});

test('quick kills make a double, and slow ones do not', () => {
  const after = (tick) => hearing([kill(0, 1), kill(0, 2, { tick })]).cheers.items.value[0].detail;
  expect(after(60)).toBe('Double topple!');
  expect(after(600)).toBe('');
});

test('toppling a teammate gets a warning in place of praise', () => {
  const seats = [seat(0, { streak: 5 }), seat(1, { team: 0 })];
  expect(hearing([kill(0, 1, { head: true })], { seats }).cheers.items.value[0].detail).toBe(
    'That was a teammate!',
  );
});

test('pellets add up to one number for each soldier', () => {
  const news = hearing([hit(0, 1), hit(0, 2), hit(0, 1), hit(1, 2), hit(0, 2, { tick: 90 })]);
  expect(news.hits.items.value.map(({ victim, amount }) => [victim - 100, amount])).toEqual([
    [1, 20],
    [2, 10],
    [2, 10],
  ]);
});

test('a hit on someone unseen is marked but does not show where they are', () => {
  const news = hearing([hit(0, 1, { seen: false })]);
  expect(news.marks.items.value).toHaveLength(1);
  expect(news.hits.items.value).toEqual([]);
});

test('damage points back along the shot, once for each direction', () => {
  const news = hearing([hit(1, 0), hit(1, 0), hit(2, 0, { yaw: -Math.PI })]);
  expect(news.hurts.items.value.map(({ from }) => from)).toEqual([Math.PI, 0]);
});

test('only your own pickups get a note', () => {
  const pickup = (by, gives, amount, weapon) =>
    event('pickup', { seat: by, gives, amount, weapon });
  const news = hearing([
    pickup(0, 'health', 25),
    pickup(1, 'ammo', 5),
    pickup(0, 'weapon', 8, weaponAt('shotgun')),
  ]);
  expect(news.notes.items.value.map(({ text }) => text)).toEqual(['+25 health', 'Shotgun']);
});

test("a mode's score is shouted, and another's streak only goes in the feed", () => {
  const news = hearing([
    event('scored', { text: 'Red scores' }),
    event('streak', { seat: 1, text: 'Bolt has smoke' }),
  ]);
  expect(news.feed.items.value).toHaveLength(2);
  expect(news.headlines.items.value.map(({ text }) => text)).toEqual(['Red scores']);
});

test('the feed keeps the newest five, until they are old', () => {
  const news = hearing([...'abcdefg'].map((text) => event('news', { text })));
  news.expire(1000);
  expect(news.feed.items.value.map(({ text }) => text).join('')).toBe('cdefg');
  news.expire(10_000);
  expect(news.feed.items.value).toEqual([]);
});

test('a seek clears the news, and a short correction does not', () => {
  const news = hearing([kill(1, 2)], { status: { tick: 900 } });
  news.hear({ frame: frame({ tick: 890 }), ownSeat: null }, 1);
  expect(news.feed.items.value).toHaveLength(1);
  news.hear({ frame: frame({ tick: 2000 }), ownSeat: null, jumps: 1 }, 2);
  expect(news.feed.items.value).toEqual([]);
});

test('a flamethrower and the burn after it count up one number that stays on the page', () => {
  const news = hearing([hit(0, 1)]);
  const [{ key }] = news.hits.items.value;
  for (const tick of [4, 8, 12, 42, 72]) {
    news.hear({ frame: frame({ tick }, { events: [hit(0, 1, { tick })] }), ownSeat: 0 }, tick * 16);
    news.expire(tick * 16);
  }
  expect(news.hits.items.value).toMatchObject([{ key, amount: 60 }]);
});

test('harm to a machine is counted, and harm to scenery is not', () => {
  const crack = (kind, victim) =>
    event('hit', { seat: 0, victim, victimKind: kindAt(kind), amount: 20 });
  const news = hearing([
    crack('sentry', 1),
    crack('barrel', 2),
    crack('sentry', 1),
    crack('sentry', 9),
  ]);
  expect(news.hits.items.value.map(({ amount }) => amount)).toEqual([40, 20]);
});

test('a burn points nowhere', () => {
  const news = new News(catalog, arena);
  const tables = {
    bodies: [body(0, { burning: true })],
    events: [hit(1, 0), hit(2, 0, { yaw: 1 })],
  };
  news.hear({ frame: frame({}, tables), ownSeat: 0 }, 0);
  expect(news.hurts.items.value.map(({ from }) => from)).toEqual([1 + Math.PI]);
});

test.each([
  [1.5, 0.5, 'stood in the acid'],
  [2.5, 0.5, 'burned out'],
  [3.5, 0.5, 'got flattened'],
  [6.5, 0.5, 'stayed outside the ring'],
  [0, 0, 'came to grief'],
])('a fall to no weapon at %d, %d reads "%s"', (x, y, text) => {
  const news = new News(catalog, arena);
  const markers = [{ kind: 'ring', x: 2, y: 0.5, radius: 3 }];
  const events = [kill(undefined, 1, { weapon: undefined, x, y })];
  news.hear({ frame: frame({}, { markers, events }), ownSeat: 0 }, 0);
  expect(news.feed.items.value).toMatchObject([{ victim: { name: 'Bolt' }, mishap: { text } }]);
});

test('only the one locked onto is warned', () => {
  const warned = (target) => hearing([event('lock', { seat: 2, target })]).locks.items.value.length;
  expect([warned(0), warned(1)]).toEqual([1, 0]);
});

test('the opening card greets those who missed the countdown, once', () => {
  const greetings = (...steps) => {
    const news = new News(catalog, arena);
    return steps.map(([phase, ownSeat], step) => {
      news.expire(step * 10_000);
      news.hear({ frame: frame({ phase }), ownSeat }, step * 10_000);
      return news.welcomes.items.value.length;
    });
  };
  expect(greetings(['countdown', 0], ['playing', 0])).toEqual([0, 0]);
  expect(greetings(['playing', null], ['playing', null], ['playing', 0], ['playing', 0])).toEqual([
    1, 0, 1, 0,
  ]);
});

test('a fall to a creature, or to what it spat, names the cause', () => {
  const news = new News(catalog, arena);
  const events = [
    event('kill', { target: 0, actorKind: kindAt('frog') }),
    event('kill', { target: 1, weapon: weaponAt('marble') }),
  ];
  news.hear({ frame: frame({}, { events, quest: [{}] }), ownSeat: 0 }, 0);
  expect(news.feed.items.value.map(({ mishap }) => mishap.text)).toEqual([
    'fell to the tin frog',
    'fell to a marble',
  ]);
});

test('hits on creatures are marked, and only a big one makes the feed', () => {
  const blow = (kind, toy = 'frog') =>
    event(kind, { seat: 0, victim: 7, victimKind: kindAt(toy), amount: 10 });
  const dented = hearing([blow('hit'), blow('clang')]);
  expect(dented.marks.items.value).toMatchObject([{ kill: false }]);
  expect(dented.hits.items.value).toMatchObject([{ amount: 20 }]);
  const scrapped = hearing([blow('kill'), blow('kill', 'dragon')]);
  expect(scrapped.marks.items.value).toMatchObject([{ kill: true }]);
  expect(scrapped.feed.items.value).toMatchObject([
    { text: expect.stringContaining('scrapped the tin dragon') },
  ]);
});

test('a driver is told which plate was struck, and the gunner that a shell glanced off', () => {
  const news = new News(catalog, arena);
  const events = [
    hit(1, 0, { facing: 'side', yaw: Math.PI }),
    event('glance', { seat: 1, target: 0, facing: 'front' }),
    event('glance', { seat: 0, target: 2, victim: 102, facing: 'side', amount: 90 }),
  ];
  // The hull heads north, so a shell that flies west meets its right side.
  const bodies = [body(0, { vehicle: 0, hull: -Math.PI / 2 })];
  news.hear({ frame: frame({}, { events, bodies }), ownSeat: 0 }, 0);
  const [struck, glanced] = news.blows.items.value;
  expect([struck.facing, struck.glanced, Math.sin(struck.from)]).toEqual(['side', false, 1]);
  expect(glanced).toMatchObject({ facing: 'front', glanced: true });
  expect(news.hits.items.value).toMatchObject([{ victim: 102, glanced: true, amount: 0 }]);
});
