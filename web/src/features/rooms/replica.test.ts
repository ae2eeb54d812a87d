import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KEPT, MATCH_PATIENCE } from './hosting';
import { idOf, Party, PLAN, setupOf } from './party.testing';
import type { Replica } from './replica';
import { finishMatch, kick, memberOf, recordOf, replan, startMatch } from './roster';
import { candidateOf } from './start';

const names = (peer: Replica) => peer.room?.members.map(({ name }) => name);
const member = (peer: Replica, name: string) => peer.room && memberOf(peer.room, idOf(name));

function trio() {
  const party = new Party();
  return { party, ann: party.open('Ann'), bob: party.join('Bob'), cat: party.join('Cat') };
}

function play(party: Party, host: Replica, seed = 7) {
  host.edit((room) => startMatch(room, setupOf(seed, names(host) ?? []), []));
  for (const peer of party.peers) peer.profile = { ...peer.profile, entered: seed, running: true };
  party.run();
}

describe('the roster', () => {
  test('everyone holds the same room, and a quiet room sends nothing', () => {
    const { party, ann, bob, cat } = trio();
    ann.edit((room) => replan(room, { ...PLAN, rules: 'one-shot' }));
    bob.wish({ team: 1, ready: true });
    cat.profile = { ...cat.profile, name: 'Кошка' };
    party.run();

    expect(names(bob)).toEqual(['Ann', 'Bob', 'Кошка']);
    expect(member(cat, 'Bob')).toMatchObject({ team: 1, ready: true });
    expect(cat.room?.plan.rules).toBe('one-shot');
    expect([bob.room, cat.room]).toEqual([ann.room, ann.room]);
    const sent = party.sent;
    party.run(60_000);
    expect(party.sent).toBe(sent);
  });

  test('no two members share a name, through a reload and a change of host', () => {
    const party = new Party();
    const host = party.open('Ann');
    const [bob, cat] = ['Bob', 'Cat'].map((key) => party.join(key, { name: 'Ann' }));
    party.join('Dan', { name: '\u2800' });
    party.crash(cat);
    party.crash(host);
    party.join('Cat', { name: 'Ann' });
    expect(names(bob)).toEqual(['Ann', 'Ann 2', 'Ann 3', 'Unknown Soldier']);
  });

  test('the name that a soldier began a match with is taken until it ends', () => {
    const { party, ann, bob } = trio();
    play(party, ann);
    bob.profile = { ...bob.profile, name: 'Robert' };
    party.run();
    party.join('Dan', { name: 'Bob' });
    expect(names(ann)).toEqual(['Ann', 'Robert', 'Cat', 'Bob 2']);
    ann.edit((room) => finishMatch(room, []));
    party.run();
    expect(names(ann)).toEqual(['Ann', 'Robert', 'Cat', 'Bob']);
  });

  test('only the host changes the room', () => {
    const { party, ann, bob, cat } = trio();
    bob.edit((room) => kick(room, cat.me));
    cat.receive(bob.me, JSON.stringify({ type: 'state', state: { ...ann.room, listed: true } }));
    cat.receive(bob.me, JSON.stringify({ type: 'refuse', why: 'kicked' }));
    party.run();
    expect(cat.room).toEqual(ann.room);
    expect(names(ann)).toHaveLength(3);
    expect(party.seen).toEqual([]);
  });

  test('eight play, eight more watch, and the next is told that the room is full', () => {
    const party = new Party();
    const host = party.open('P0');
    const guests = Array.from({ length: 15 }, (_, n) => party.join(`P${n + 1}`));
    expect(host.room?.members.map(({ watching }) => watching)).toEqual([
      ...Array(8).fill(false),
      ...Array(8).fill(true),
    ]);
    const late = party.join('Late');
    party.crash(late);
    expect(late.room).toBeNull();
    expect(party.seen).toEqual([{ kind: 'refused', why: 'full', by: 'Late' }]);

    const observer = guests[14] as Replica;
    observer.wish({ watching: false });
    party.run();
    expect(member(host, 'P15')?.watching).toBe(true);
    party.leave(guests[0] as Replica);
    observer.wish({ watching: false });
    party.run();
    expect(member(host, 'P15')?.watching).toBe(false);
  });

  test('one who cannot watch is told when a seat is free', () => {
    const party = new Party();
    party.open('Host');
    for (let n = 0; n < 8; n++) party.join(`W${n}`, { watch: true });
    party.crash(party.join('Late', { watch: true }));
    expect(party.seen).toEqual([{ kind: 'refused', why: 'onlySeats', by: 'Late' }]);
  });

  test('a full team takes nobody else, and one that the plan drops is forgotten', () => {
    const { party, ann, bob, cat } = trio();
    for (const peer of [bob, cat, ann]) {
      peer.wish({ team: 1 });
      party.run();
    }
    expect(ann.room?.members.map(({ team }) => team)).toEqual([null, 1, 1]);
    ann.edit((room) => replan(room, { ...PLAN, format: [6] }));
    expect(member(ann, 'Bob')?.team).toBeNull();
  });

  test('a reload returns to the same place, never as a second player', () => {
    const { party, ann, bob } = trio();
    bob.wish({ team: 1 });
    party.run();
    party.crash(bob);
    party.run();
    expect(member(ann, 'Bob')?.away).toBe(true);

    const again = party.join('Bob');
    expect(names(again)).toEqual(['Ann', 'Bob', 'Cat']);
    expect(member(ann, 'Bob')).toMatchObject({ away: false, team: 1 });
  });

  test('a leaver goes at once, and a lost player after a wait that is longer in play', () => {
    const { party, ann, bob, cat } = trio();
    const dan = party.join('Dan');
    party.leave(dan);
    expect(names(ann)).toEqual(['Ann', 'Bob', 'Cat']);
    party.crash(cat);
    party.run(KEPT.lobby + 1000);
    expect(names(ann)).toEqual(['Ann', 'Bob']);

    play(party, ann);
    party.crash(bob);
    party.run(KEPT.play - 1000);
    expect(names(ann)).toEqual(['Ann', 'Bob']);
    party.run(2000);
    expect(names(ann)).toEqual(['Ann']);
  });

  test('a kick follows the key, under any name and any later host', () => {
    const { party, ann, bob, cat } = trio();
    ann.edit((room) => kick(room, cat.me));
    party.run();
    party.crash(cat);
    party.leave(ann);
    const disguised = party.join('Cat', { name: 'Someone else' });

    expect(party.seen).toEqual([
      { kind: 'refused', why: 'kicked', by: 'Cat' },
      { kind: 'refused', why: 'kicked', by: 'Someone else' },
    ]);
    expect(disguised.room).toBeNull();
    expect(names(bob)).toEqual(['Bob']);
  });

  test('another version is told apart, and never let in', () => {
    const { party, ann } = trio();
    const old = party.join('Old', {}, 'v0');
    expect([old.room, old.metOtherVersion]).toEqual([null, true]);
    expect(names(ann)).toHaveLength(3);
  });
});

describe('the host', () => {
  describe.each(['lobby', 'play', 'results'])('in the %s', (phase) => {
    test.each(['leave', 'crash'] as const)('can %s, and the next takes over', (how) => {
      const { party, ann, bob, cat } = trio();
      if (phase !== 'lobby') play(party, ann);
      if (phase === 'results') ann.edit((room) => finishMatch(room, [cat.me]));
      party.run();
      const { match, record, plan } = ann.room ?? {};

      party[how](ann);
      party.run();
      expect([bob.host, cat.host]).toEqual([bob.me, bob.me]);
      expect(cat.room).toMatchObject({ term: 1, match, record, plan });
      expect(member(cat, 'Ann')?.away).toBe(how === 'crash' ? true : undefined);
    });
  });

  test('is not replaced by a guest who alone has lost it', () => {
    const { party, ann, bob, cat } = trio();
    party.cut(ann, bob);
    party.run();
    expect([ann.host, bob.host, cat.host]).toEqual([ann.me, null, ann.me]);
    party.link(ann, bob);
    party.run();
    expect(bob.host).toBe(ann.me);
  });

  test('comes back as a guest to a room that has gone on without it', () => {
    const { party, ann, bob } = trio();
    party.isolate(ann);
    party.run(KEPT.lobby + 1000);
    party.mend(ann);
    party.run();
    expect(ann.host).toBe(bob.me);
    expect(names(ann)).toEqual(['Bob', 'Cat', 'Ann']);
  });

  test('keeps a room of two when its guest drops out and returns', () => {
    const party = new Party();
    const [ann, bob] = [party.open('Ann'), party.join('Bob')];
    party.isolate(bob);
    party.run();
    expect(bob.host).toBe(bob.me);
    party.mend(bob);
    party.run();
    expect([ann.host, bob.host]).toEqual([ann.me, ann.me]);
  });

  test('cannot be talked out of its room by a newcomer who claims one', () => {
    const { party, ann, cat } = trio();
    const eve = party.appear('Eve');
    if (ann.room) eve.found({ ...ann.room, members: [], played: 999 });
    party.mend(eve);
    party.run();
    expect([ann.host, cat.host, eve.host]).toEqual([ann.me, ann.me, ann.me]);
  });

  test('any churn ends in one host and one room', () => {
    const step = fc.tuple(
      fc.constantFrom('cut', 'link', 'isolate', 'reload'),
      fc.nat(4),
      fc.nat(4),
    );
    const delays = fc.array(fc.integer({ min: 0, max: 300 }), { minLength: 5, maxLength: 9 });
    const churn = fc.property(fc.array(step, { maxLength: 20 }), delays, (steps, delay) => {
      let drawn = 0;
      const party = new Party(() => delay[drawn++ % delay.length] ?? 0);
      const peers = [party.open('A'), ...['B', 'C', 'D', 'E'].map((name) => party.join(name))];
      for (const [what, i, j] of steps) {
        const [a, b] = [peers[i] as Replica, peers[j] as Replica];
        if (what !== 'reload') party[what](a, b);
        // One peer always keeps its copy: a room that everyone has reloaded out of is gone.
        else if (i !== 2) {
          party.crash(a);
          peers[i] = party.appear(a.profile.name);
        }
        party.run(j * 100);
      }
      for (const peer of peers) party.mend(peer);
      party.run(5000);

      const host = peers.find(({ me, host }) => me === host);
      expect(host?.room?.members.filter(({ away }) => !away)).toHaveLength(5);
      for (const peer of peers) expect([peer.host, peer.room]).toEqual([host?.me, host?.room]);
      expect(party.seen).toEqual([]);
    });
    fc.assert(churn, { seed: 1, numRuns: 60 });
  });
});

describe('matches', () => {
  test('wins add up over rematches, however long the results stay up', () => {
    const { party, ann, bob, cat } = trio();
    for (const [seed, winners] of [[bob.me], [], [bob.me, cat.me]].entries()) {
      play(party, ann, seed);
      ann.edit((room) => finishMatch(finishMatch(room, winners), winners));
      party.run(KEPT.play + 1000);
    }
    expect(cat.room?.record.map(({ name, wins }) => `${name} ${wins}`)).toEqual([
      'Bob 2',
      'Cat 1',
      'Ann 0',
    ]);
  });

  test.each(['leave', 'crash'] as const)('one who is gone (%s) wins nothing more', (how) => {
    const { party, ann, bob, cat } = trio();
    play(party, ann, 1);
    ann.edit((room) => finishMatch(room, [bob.me]));
    play(party, ann, 2);
    party[how](bob);
    party.run();
    ann.edit((room) => finishMatch(room, [bob.me, cat.me]));
    party.run(KEPT.play);
    const shown = () => recordOf(cat.room).map(({ name, wins }) => `${name} ${wins}`);
    expect(shown()).toEqual(['Cat 1', 'Ann 0']);

    party.join('Bob', { name: 'Robert' });
    expect(shown()).toEqual(['Robert 1', 'Cat 1', 'Ann 0']);
  });

  test('a late joiner learns of the match, and is no starter', () => {
    const { party, ann } = trio();
    play(party, ann);
    const dan = party.join('Dan');
    expect(dan.room?.match?.setup.seed).toBe(7);
    expect(dan.room?.match?.starters).toEqual(['Ann', 'Bob', 'Cat'].map(idOf));
  });

  test('a match that nobody holds any more is given up', () => {
    const party = new Party();
    const ann = party.open('Ann');
    play(party, ann);
    const bob = party.join('Bob');
    party.run(MATCH_PATIENCE + 1000);
    expect(bob.room?.match).not.toBeNull();
    party.crash(ann);
    party.run(MATCH_PATIENCE + 1000);
    expect(bob.room?.match).toBeNull();
  });

  test('the engine is told what each could do as referee', () => {
    const { party, ann, bob } = trio();
    const dan = party.join('Dan');
    ann.profile = { ...ann.profile, handheld: true, lag: 2 };
    party.cut(bob, dan);
    party.run();
    expect([ann, bob].map(({ me }) => candidateOf(me, ann.company))).toEqual([
      { id: ann.me, links: 3, desktop: false, ping: 100 },
      { id: bob.me, links: 2, desktop: true, ping: 0 },
    ]);
  });
});

describe('bad messages', () => {
  const chat = (text: string) => JSON.stringify({ type: 'chat', team: false, text });

  test.each([
    ['not JSON', ['{']],
    ['of no known type', ['{"type":"promote"}']],
    ['a second hello', ['{"type":"hello","version":"v1","inside":true}']],
    ['a line over the limit', [chat('x'.repeat(201))]],
    ['half a character', [chat('\ud83d')]],
    ['a flood', Array(500).fill('{"type":"wish","wish":{}}')],
  ])('%s: that peer is dropped and nobody else', (_, wires) => {
    const { party, ann, bob, cat } = trio();
    for (const wire of wires) ann.receive(bob.me, wire);
    party.run();
    expect(party.seen).toEqual([{ kind: 'drop', peer: bob.me, by: 'Ann' }]);
    expect(cat.room?.members.map(({ away }) => away)).toEqual([false, true, false]);
  });

  test('200 characters of any script are heard', () => {
    const { party, ann, bob } = trio();
    ann.receive(bob.me, chat('🎺'.repeat(200)));
    party.run();
    expect(party.seen).toMatchObject([{ kind: 'heard', from: bob.me }]);
  });

  test('restless guests cannot make the host flood the others', () => {
    const party = new Party();
    const host = party.open('Host');
    const guests = ['A', 'B', 'C', 'D'].map((name) => party.join(name));
    for (let turn = 0; turn < 300; turn++) {
      for (const guest of guests) guest.wish({ ready: turn % 2 === 1 });
      party.run(50);
    }
    party.run();
    expect(party.seen).toEqual([]);
    expect(guests[0]?.room).toEqual(host.room);
  });

  test('no value in any field of a state harms a guest', () => {
    const party = new Party();
    const ann = party.open('Ann');
    play(party, ann);
    const fields = Object.keys(ann.room ?? {});
    const harmless = fc.property(fc.constantFrom(...fields), fc.jsonValue(), (field, value) => {
      const bob = party.join('Bob');
      bob.receive(
        ann.me,
        JSON.stringify({ type: 'state', state: { ...ann.room, [field]: value } }),
      );
      party.run(100);
      expect(member(bob, 'Bob')?.name).toBe('Bob');
      party.crash(bob);
    });
    fc.assert(harmless, { seed: 1, numRuns: 100 });
  });
});

describe('a custom arena', () => {
  const ARENA = `name = "Café 🎲"\n${'"\\.#\n'.repeat(20_000)}`;
  const got = (party: Party, name: string) =>
    party.seen.flatMap((output) =>
      output.kind === 'arena' && output.by === name ? output.text : [],
    );

  test('reaches each guest once, whole, and before the plan that names it', () => {
    const { party, ann, bob } = trio();
    ann.customText = (id) => (id === 'CODE:Café' ? ARENA : undefined);
    ann.edit((room) => replan(room, { ...PLAN, map: 'CODE:Café' }));
    for (let waited = 0; bob.room?.plan.map === null && waited < 100; waited++) {
      party.run(50);
    }
    expect(got(party, 'Bob')).toEqual([ARENA]);

    party.join('Dan');
    bob.wish({ ready: true });
    party.run(5000);
    expect(['Bob', 'Cat', 'Dan'].flatMap((name) => got(party, name))).toEqual([
      ARENA,
      ARENA,
      ARENA,
    ]);
    expect(party.seen.filter(({ kind }) => kind === 'drop')).toEqual([]);
  });

  test('is taken only from the host', () => {
    const { party, bob, cat } = trio();
    bob.receive(cat.me, JSON.stringify({ type: 'arena', part: 'x', first: true, last: true }));
    party.run();
    expect(got(party, 'Bob')).toEqual([]);
  });
});
