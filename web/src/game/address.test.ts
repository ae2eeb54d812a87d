import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AddressError, readQuality, readQuery, readView } from './address';
import { CATALOG } from './catalog.fixture';
import { readPlay } from './playAddress';
import { defaultPlan, suitPlan } from './suitPlan';

const read = (search: string) => readPlay(readQuery(search), CATALOG);

test('a bare ?play is the usual match, with Normal bots', () => {
  expect(read('?play')).toEqual({ plan: defaultPlan(CATALOG), seed: undefined });
});

test('bots can be matched to the player, and kits turned off', () => {
  expect(read('?play&level=Matched&kits=off').plan).toMatchObject({ matched: true, noKits: true });
  expect(read('?play&kits=on').plan).toEqual(defaultPlan(CATALOG));
});

test('every parameter is read', () => {
  const search =
    '?play=capture&map=square&bots=3&seed=0&limit=2&seconds=45&rules=one-shot&level=hard';
  expect(read(search)).toMatchObject({
    seed: 0,
    plan: {
      mode: 'capture',
      map: 'square',
      format: [2, 2],
      limit: 2,
      seconds: 45,
      rules: 'one-shot',
      level: 'hard',
    },
  });
});

test.each([
  ['&bots=1', [2]],
  ['&teams=ffa', [6]],
  ['&teams=2', [3, 3]],
  ['&teams=4', [2, 2, 2, 2]],
  ['&teams=2&bots=4', [2, 3]],
  ['&teams=1v3', [1, 3]],
  ['&teams=2V2v2&bots=5', [2, 2, 2]],
])('%s gives the format %j', (rest, format) => {
  expect(read(`?play=deathmatch${rest}`).plan.format).toEqual(format);
});

test.each([
  '?PLAY=Gun-Game&Bots=3',
  '?play=Gun%20Game&bots=03',
  '?play=gun_game&amp;bots=3',
  '?play=+gungame+&bots=3%20&map=&utm_source=chat',
])('%s is read as it was meant', (search) => {
  expect(read(search)).toEqual(read('?play=gun-game&bots=3'));
});

test.each([
  [
    '?play=chess',
    '“play=chess”, but the mode must be deathmatch, capture, gun-game, survival, mission, command or combined.',
  ],
  ['?play=capture&map=circle', '“map=circle”, but Capture is played on square.'],
  ['?play=gun-game&rules=one-shot', 'Gun Game takes the rules arsenal.'],
  ['?play=gun-game&limit=5', 'the limit of Gun Game is fixed.'],
  ['?play&level=godlike', 'easy, normal or hard.'],
  ['?room=new&level=matched', 'level must be gentle, easy, normal or hard.'],
  ['?play=command&level=gentle', 'level must be easy, normal or hard.'],
  ['?play&kits=none', 'kits must be on or off.'],
  ['?play&bots=8', 'bots must be a whole number from 1 to 7.'],
  ['?play&bots=2.5', 'bots must be a whole number'],
  ['?play&teams=4&bots=2', 'bots must be a whole number from 3 to 7.'],
  ['?play&seed=-1', 'seed must be a whole number from 0 to 4294967295.'],
  ['?play&map=triangle&teams=2', 'must be 0 (free-for-all) or 3.'],
  ['?play&teams=5v5', 'at most 8 players.'],
  ['?play&teams=2v2&bots=7', '2v2 needs 3.'],
  ['?play=command&factions=guard,elves', 'each faction must be guard, magnets, windups or random.'],
  ['?play=command&factions=guard,guard,guard,guard,guard', 'Command has at most 4 armies.'],
  ['?play=command&factions=guard,guard,guard&teams=1v1', 'this match has only 2 armies.'],
  ['?play=command&teams=1v3', '“teams=1v3”, but teams must be 1v1, 2v2 or ffa.'],
  ['?play=command&teams=2v2&bots=2', '“bots=2”, but the number of bots here must be 3.'],
  ['?play=command&bots=4', 'the number of bots here must be 1, 2 or 3.'],
  [
    '?play=command&teams=2v2&map=plateau',
    '“map=plateau”, but that arena has no room for 4 armies.',
  ],
  ['?play=command&map=square', 'Command is played on plateau or corners.'],
  ['?play=capture&factions=guard', 'Capture has no factions.'],
])('%s is refused, with the cause', (search, message) => {
  expect(() => read(search)).toThrow(message);
});

test.each([
  ['', [1, 1], ['guard', 'guard']],
  ['factions=Wind-ups, RANDOM', [1, 1], ['windups', null]],
  ['factions=magnets&teams=2', [1, 1], ['magnets', 'guard']],
  ['factions=magnets,windups,tin guard', [3], ['magnets', 'windups', 'guard']],
  ['factions=random,magnets&teams=2v2', [2, 2], [null, 'magnets', 'guard', 'guard']],
  ['teams=2&bots=3', [2, 2], Array(4).fill('guard')],
  ['teams=ffa', [3], Array(3).fill('guard')],
  ['bots=3', [4], Array(4).fill('guard')],
])('?play=command&%s has the format %j and the factions %j', (search, format, factions) => {
  const armies = factions.map((faction) => ({ faction }));
  expect(read(`?play=command&${search}`).plan).toMatchObject({ commands: true, format, armies });
});

test('quality is low, high or left alone', () => {
  expect(readQuality(readQuery('?quality=HIGH'))).toBe('high');
  expect(readQuality(readQuery('?play'))).toBeUndefined();
  expect(() => readQuality(readQuery('?quality=ultra'))).toThrow('low or high');
});

test('any address gives a plan that can be played as it is, or a short message', () => {
  const key = fc.constantFrom(
    'play',
    'map',
    'bots',
    'teams',
    'limit',
    'rules',
    'level',
    'seed',
    'factions',
  );
  const likely = fc.constantFrom(
    'capture',
    'gun-game',
    'command',
    'triangle',
    '0',
    '2',
    '3',
    '7',
    '1v2',
    '2v2',
    'random,guard,windups',
    '1v1v1v1v1',
  );
  const value = fc.oneof(likely, likely, fc.string({ unit: 'binary', size: 'medium' }));
  const property = fc.property(fc.array(fc.tuple(key, value), { maxLength: 4 }), (pairs) => {
    let plan: ReturnType<typeof defaultPlan>;
    try {
      plan = read(`?${new URLSearchParams(pairs)}`).plan;
    } catch (error) {
      expect(error).toBeInstanceOf(AddressError);
      expect((error as Error).message.length).toBeLessThan(200);
      return;
    }
    expect(suitPlan(plan, CATALOG)).toEqual(plan);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a view is named by its id or as the menus show it', () => {
  const viewOf = (search: string): unknown => readView(readQuery(search));
  expect(['?play', '?view=top', '?view=First-Person'].map(viewOf)).toEqual([
    undefined,
    'top',
    'first',
  ]);
  expect(() => viewOf('?view=side')).toThrow('the view must be top or first.');
});
