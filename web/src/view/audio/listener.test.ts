import { beforeAll, expect, test, vi } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { body, event, frame, kindAt, weaponAt } from '../../game/sampleFrame';
import { MOST_KINDS } from './bodies';
import { MOST_AT_ONCE } from './crowd';
import { FILES } from './files';
import { Listener } from './listener';
import { earsIn, hearFrom } from './space';
import { bankOf, notesOf } from './testing';

// These tests ask which sound is played. sounds.test.ts records them.
vi.mock('./recipe', () => ({ record: () => [new Float32Array(1)] }));

const { catalog } = engineInfo();
const kind = (id) => kindAt(id, catalog);
const weapon = (id) => weaponAt(id, catalog);
const CREATURES = catalog.kinds.filter(({ tier }) => tier);
const bank = bankOf(FILES);

beforeAll(async () => {
  for (const { sound } of [...catalog.kinds, ...catalog.weapons]) bank.get(sound);
  await bank.recorded();
});

const soldier = (more) => body(0, { kind: kind('soldier'), x: 5, y: 5, ...more });
const toy = (id, more) => ({ ...soldier(), id: 1, seat: undefined, kind: kind(id), ...more });
const at = (tick, { status, ...tables } = {}) =>
  frame({ tick, clock: 100, eyes: 100, ...status }, { bodies: [soldier()], ...tables });
const sounds = (frames, options) => notesOf(bank, catalog, frames, options).map((it) => it.sound);
const near = (what, more) => event(what, { tick: 200, x: 6, y: 5, ...more });
const heard = (...events) => sounds([at(200, { events })]).sort();

/** Four seconds of frames, `gap` ticks apart. */
const seconds = (tablesAt, gap = 1) =>
  Array.from({ length: 240 / gap + 1 }, (_, n) => at(n * gap, tablesAt(n * gap)));
const during = (tablesAt, gap) => sounds(seconds(tablesAt, gap));

test('a hit sounds different to the shooter, the victim and a bystander', () => {
  const hit = (more) => heard(near('hit', { victimKind: kind('soldier'), ...more }));
  expect(hit({ seat: 0, target: 1 })).toEqual(['default.confirm_hit', 'default.hit']);
  expect(hit({ seat: 0, target: 1, head: true })).toEqual(['default.confirm_head', 'default.hit']);
  expect(hit({ seat: 1, target: 0 })).toEqual(['default.hurt']);
  expect(hit({ seat: 1, target: 2 })).toEqual(['default.hit']);
  expect(hit({ seat: 1, target: 2, weapon: weapon('knife') })).toEqual(['knife.wound']);
});

test('toppling yourself rings no bell', () => {
  expect(heard(near('kill', { seat: 0, target: 1 }))).toContain('default.confirm_kill');
  expect(heard(near('kill', { seat: 0, target: 0 }))).toEqual(['default.fallen', 'default.kill']);
});

test('only the shooter hears a hit on a creature confirmed, and not one that a shield turned', () => {
  const crab = (what, seat) => near(what, { victim: 7, victimKind: kind('crab'), seat });
  expect(heard(crab('hit', 0))).toEqual(['default.confirm_hit', 'default.hit']);
  expect(heard(crab('hit', 1))).toEqual(['default.hit']);
  expect(heard(crab('clang', 0))).toEqual(['default.clang']);
  expect(heard(crab('hit', 0), crab('kill', 0))).not.toContain('default.confirm_hit');
});

test('a thing breaks with the sound of what it is made of, and rings no bell', () => {
  const breaking = (id) => heard(near('kill', { seat: 0, victimKind: kind(id) }));
  expect(['glass', 'supplies', 'drone'].flatMap(breaking)).toEqual([
    'glass.kill',
    'supplies.kill',
    'tinware.kill',
  ]);
});

test('the end is a win, a loss or a draw, in one tune', () => {
  const events = [near('roundOver'), near('over')];
  const tunes = [0, 1, undefined].flatMap((winner) =>
    sounds([at(200, { status: { winner }, events })]),
  );
  expect(tunes).toEqual(['match.win', 'match.loss', 'match.tie']);
});

test('what piled up in a hidden tab is not played', () => {
  const shot = (tick) => heard(near('shot', { weapon: weapon('shotgun'), tick }));
  expect([shot(190), shot(20)]).toEqual([['shotgun.shot'], []]);
});

test('no two weapons that are carried sound alike in use', () => {
  const uses = catalog.weapons
    .filter(({ slot }) => slot !== 0 && slot !== 4)
    .flatMap(({ id, slot }) => heard(near(slot === 1 ? 'swing' : 'shot', { weapon: weapon(id) })));
  expect(new Set(uses).size).toBe(uses.length);
  expect(uses).toContain('axe.swing');
  expect(heard(near('throw', { weapon: weapon('axe') }))).toEqual(['axe.throw']);
  expect(heard(near('shot', { weapon: 999 }))).toEqual(['default.shot']);
});

test('each ability is heard in a voice of its own, and a decoy ticks', () => {
  const uses = catalog.kits.flatMap(({ ability }) =>
    heard(near('ability', { weapon: ability.weapon })),
  );
  expect(uses).toEqual(catalog.kits.map(({ ability }) => `${ability.id}.ability`));
  expect(heard(near('beat', { actorKind: kind('kit-drum') }))).toEqual(['kit-drum.beat']);
  expect(heard(near('unfold', { actorKind: kind('kit-turret') }))).toEqual(['tinware.unfold']);
  const kit = catalog.kits.findIndex(({ id }) => id === 'trickster');
  const beside = (more) =>
    during(() => ({ bodies: [soldier(), toy('soldier', { kit, ...more })] }));
  expect([beside({}), new Set(beside({ decoy: true }))]).toEqual([[], new Set(['decoy.hum'])]);
});

test('every creature warns in a voice of its own', () => {
  const warnings = CREATURES.flatMap(({ id }) => heard(near('warn', { actorKind: kind(id) })));
  expect(warnings).toEqual(CREATURES.map(({ sound }) => `${sound}.warn`));
});

test('a creature shoots in its own voice', () => {
  const spit = near('shot', { actorKind: kind('duck'), weapon: weapon('marble') });
  expect(heard(spit)).toEqual(['duck.strike']);
});

test('a leap ends in a landing, which is deeper the wider it is', () => {
  const rateOf = (amount) => {
    const events = [near('strike', { actorKind: kind('kangaroo'), amount })];
    const [note] = notesOf(bank, catalog, [at(200, { events })]);
    expect(note.sound).toBe('default.land');
    return note.rate;
  };
  expect(rateOf(3)).toBeLessThan(rateOf(1) * 0.8);
});

test('a lock is heard by the hunter and the hunted, and by nobody else', () => {
  expect(heard(near('lock', { seat: 0, target: 1 }))).toEqual(['default.locked']);
  expect(heard(near('lock', { seat: 1, target: 0 }))).toEqual(['default.hunted']);
  expect(heard(near('lock', { seat: 1, target: 2 }))).toEqual([]);
});

test('footsteps keep their pace at any frame rate, and stop with the soldier', () => {
  const running = () => ({ bodies: [soldier({ vx: 5 })] });
  expect(during(running).filter((sound) => sound === 'default.move')).toHaveLength(17);
  expect(during(running, 4)).toEqual(during(running));
  expect(during(() => ({}))).toEqual([]);
});

test('a reload clicks as it winds', () => {
  const reloading = (tick) => ({ bodies: [soldier({ reload: tick / 240 })] });
  expect(during(reloading)).toEqual(Array(7).fill('default.wind'));
});

test('a pause and a seek are silent', () => {
  const running = { bodies: [soldier({ vx: 5, health: 5 })] };
  expect(sounds([14, 14, 900].map((tick) => at(tick, running)))).toEqual([]);
});

test('only the player’s own low health is heard', () => {
  expect(during(() => ({ bodies: [soldier({ health: 20 })] }))).toContain('default.low_health');
  expect(during(() => ({ bodies: [soldier({ health: 20, seat: 1 })] }))).toEqual([]);
});

test('the clock ticks once a second from ten', () => {
  const ticking = (tick) => ({ status: { clock: 12.5 - tick / 60 } });
  expect(during(ticking)).toEqual(['match.clock', 'match.clock']);
});

test('fire and rotors go on, and a machine says once that it is armed', () => {
  const burning = () => ({ bodies: [soldier({ burning: true })] });
  expect(during(burning)).toEqual(Array(10).fill('default.burn'));
  const drone = (tick) => toy('drone', { vx: 3, act: tick < 36 ? 'rising' : 'moving' });
  const flight = during((tick) => ({ bodies: [soldier(), drone(tick)] }));
  expect(flight.filter((sound) => sound !== 'drone.hum')).toEqual(['tinware.armed']);
  expect(flight).toHaveLength(11);
});

test('a rocket fizzes from its first frame, and a mine says once that it is armed', () => {
  const row = (id, kind, more) => ({ id: 3, kind, weapon: weapon(id), x: 6, y: 5, ...more });
  const rocket = (tick) => ({ projectiles: tick === 5 ? [row('launcher', 'shot')] : [] });
  expect(during(rocket)).toEqual(['launcher.fly']);
  const mine = (tick) => ({
    projectiles: [row('mine', 'mine', { armed: Math.min(1, tick / 60) })],
  });
  expect(during(mine)).toEqual(['tinware.armed']);
});

test('a fallen friend’s key is heard only while it is wound', () => {
  const down = (progress) => ({ markers: [{ kind: 'down', id: 1, x: 5, y: 5, progress }] });
  expect(during(() => down(0.4))).toEqual([]);
  expect(during((tick) => down(tick / 240))).toEqual(Array(12).fill('match.revive'));
});

test('of a crowd, the nearest of a few kinds are heard moving', () => {
  const crowd = Array.from({ length: 200 }, (_, n) =>
    toy(CREATURES[n % CREATURES.length].id, { x: 8 + n / 20, vx: 2 }),
  );
  const notes = notesOf(
    bank,
    catalog,
    seconds(() => ({ bodies: [soldier(), ...crowd.toReversed()] })),
  );
  const nearest = CREATURES.slice(0, MOST_KINDS).map(({ sound }) => `${sound}.move`);
  expect(new Set(notes.map(({ sound }) => sound))).toEqual(new Set(nearest));
  expect(Math.min(...notes.map(({ gain }) => gain))).toBeGreaterThan(0.85);
});

test('a warning is heard through a hail of other sounds', () => {
  const hail = catalog.weapons.flatMap((_, place) =>
    ['shot', 'impact'].map((what) => near(what, { weapon: place })),
  );
  const all = heard(...hail, near('warn', { actorKind: kind('robot'), x: 9 }));
  expect(all).toHaveLength(MOST_AT_ONCE);
  expect(all).toContain('robot.warn');
});

test('rain is heard everywhere, and a belt from its nearest tile while that is close', () => {
  const props = [{ piece: 'floor' }, { piece: 'belt' }];
  const arena = { weather: 'storm', width: 4, height: 1, props, tiles: [1, 1, 0, 0] };
  const from = (x) =>
    notesOf(bank, catalog, [at(59), at(60)], { arena, camera: { view: 'free', x, y: 0.5 } });
  expect(from(3)).toMatchObject([{ sound: 'arena.rain' }, { sound: 'arena.belt', pan: -0.12 }]);
  expect(from(30)).toMatchObject([{ sound: 'arena.rain' }]);
});

test('mud is heard under a vehicle that moves, and a protected area while it stands', () => {
  const props = [{ id: 'mud', piece: 'floor' }];
  const area = { x: 7, y: 0, width: 2, height: 9 };
  const arena = { width: 9, height: 9, props, tiles: Array(81).fill(0), protected: [area] };
  const over = (more, standing = []) => {
    const tables = () => ({ bodies: [soldier(more)], protected: standing });
    return [...new Set(sounds(seconds(tables), { arena }))].filter((it) => it.startsWith('arena.'));
  };
  expect([over({ vx: 3 }), over({ vehicle: 0 })]).toEqual([[], []]);
  expect(over({ vehicle: 0, vx: 3 })).toEqual(['arena.mud']);
  expect(over({}, [{ area: 0, colour: 1 }])).toEqual(['arena.barrier']);
});

test('sound is placed around the followed body, and can be muffled', () => {
  const ears = earsIn(at(0, { bodies: [soldier({ id: 9, x: 30 }), soldier()] }));
  const from = (x, muffled) => hearFrom(ears, { x, y: 5 }, muffled);
  expect(from(5)).toEqual({ gain: 1, pan: 0, cutoff: null });
  expect(from(0).pan).toBeLessThan(0);
  expect(from(15).pan).toBeGreaterThan(0);
  expect(from(15).gain).toBeLessThan(from(10).gain);
  expect(from(10, true).cutoff).toBeLessThan(from(10).cutoff / 4);
  expect(from(60).gain).toBe(0);
});

const [EAST, SOUTH, WEST] = [0, Math.PI / 2, Math.PI];

/** A shot from the east end of a corridor, as it is heard at the west end. */
function shotAlong(corridor, yaw, fixtures = []) {
  const props = ['floor', 'wall', 'door'].map((piece) => ({ piece }));
  const tiles = [...corridor].map((glyph) => '.#/'.indexOf(glyph));
  const arena = { width: tiles.length, height: 1, props, tiles };
  const events = [near('shot', { x: tiles.length - 0.5, y: 0.5 })];
  const camera = { view: 'first', x: 0.5, y: 0.5, yaw };
  return notesOf(bank, catalog, [at(200, { events, fixtures })], { arena, camera })[0];
}

test('in first person a sound goes round the listener as they turn', () => {
  const [ahead, left, behind] = [EAST, SOUTH, WEST].map((yaw) => shotAlong('......', yaw));
  expect([ahead.pan, behind.pan]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  expect(left.pan).toBeLessThan(-0.7);
  expect(behind.cutoff).toBeLessThan(ahead.cutoff / 2);
});

test('a wall or a shut door muffles it, and an open door does not', () => {
  const open = shotAlong('......', EAST);
  const walled = shotAlong('..#...', EAST);
  expect(walled.cutoff).toBeLessThan(open.cutoff / 5);
  expect(walled.gain).toBeLessThan(open.gain);
  expect(shotAlong('../...', EAST, [{ tile: 2, clear: false }]).cutoff).toBe(walled.cutoff);
  expect(shotAlong('../...', EAST, [{ tile: 2, clear: true }]).cutoff).toBe(open.cutoff);
});

test('a contest downloads no set from a folder, and co-op loads the creatures ahead', async () => {
  const downloads = async (tables) => {
    const loaded = new Set();
    const spied = Object.entries(FILES).map(([path, load]) => [
      path,
      () => loaded.add(path) && load(),
    ]);
    const listener = new Listener(bankOf(Object.fromEntries(spied)), {}, catalog, () => {});
    await listener.loadFor(at(0, tables));
    return [...loaded].filter((path) => /\w\/.*toml/.test(path));
  };
  expect(await downloads({})).toEqual([]);
  expect(await downloads({ quest: [{}] })).toContain('./creatures/dragon.toml');
});

/** 400 riflemen, half of them the listener's, who each fire every 0.9 s and hit every other time. */
function battle(firing) {
  const army = { kinds: [{ sound: 'rifleman' }], weapons: [{ sound: 'musket' }] };
  const bodies = Array.from({ length: 400 }, (_, n) => {
    const place = { x: (n < 200 ? 25 : 32) + (n % 5), y: 10 + (n % 200) / 5 };
    return toy('soldier', { id: n, kind: 0, owner: Number(n >= 200), ...place });
  });
  const eventsAt = (tick) =>
    bodies
      .filter(({ id }) => id % (400 / firing) === 0 && (id * 7 + tick) % 54 === 0)
      .flatMap(({ id, x, y, owner: seat }) => {
        const more = { tick, x, y, seat, weapon: 0, actorKind: 0, victimKind: 0 };
        return [event('shot', more), event(id % 2 ? 'hit' : 'impact', more)];
      });
  const frames = seconds((tick) => ({
    status: { eyes: undefined },
    bodies,
    events: eventsAt(tick),
  }));
  return notesOf(bank, army, frames);
}

test('a firing line is a few uneven shots over a volley, and a skirmish is only its shots', () => {
  const notes = battle(400);
  const ticksOf = (sound) => notes.filter((note) => note.sound === sound).map(({ tick }) => tick);
  const gaps = ticksOf('musket.shot').map((tick, n, all) => tick - (all[n - 1] ?? 0));
  expect(gaps.length).toBeGreaterThan(12);
  expect(new Set(gaps).size).toBeGreaterThan(4);
  expect(ticksOf('musket.volley')).toHaveLength(10);
  expect(ticksOf('default.confirm_hit')).toEqual([]);
  expect(notes.length / 4).toBeLessThan(30);
  expect(new Set(battle(4).map(({ sound }) => sound))).not.toContain('musket.volley');
});
