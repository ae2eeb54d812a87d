import { HUBS, NAME_LIMIT, OBSERVERS, SEATS } from '@tinfront/sim-worker/limits';
import { expect, test } from 'vitest';
import { PLAIN_LOADOUT } from '../../game/loadout';
import { MESSAGE_LIMIT } from '../../platform/network/link';
import { SPARE_LINK } from './hubs';
import { idOf, Party, setupOf } from './party.testing';
import { replan, startMatch } from './roster';
import { candidateOf } from './start';
import { MEMORY } from './state';

const hello = { type: 'chat', team: false, text: 'Hello' } as const;

function settle(party: Party, rounds = 3) {
  for (let round = 0; round < rounds; round++) {
    party.introduce();
    party.run(400);
  }
}

/** A room that has filled up one at a time, with signalling's own choice of links. */
function crowd(size: number, profileOf = (_at: number) => ({})) {
  const party = new Party();
  const peers = [party.open('P0')];
  peers[0].edit((room) => replan(room, { ...room.plan, format: [8, 8] }, SEATS));
  for (let at = 1; at < size; at++) {
    peers.push(party.appear(`P${at}-`, profileOf(at)));
    settle(party, 1);
  }
  settle(party);
  return { party, peers };
}

test('in a full room, a guest is linked to the host and a few heirs', () => {
  const size = SEATS + OBSERVERS;
  const { party, peers } = crowd(size);
  expect(peers.at(-1).room.members.filter(({ away }) => !away)).toHaveLength(size);
  expect(peers.map((peer) => party.linksOf(peer))).toEqual(
    peers.map((_, at) => (at < HUBS ? size - 1 : HUBS)),
  );
});

test('the first player on a desktop is a hub, to referee', () => {
  const { party, peers } = crowd(8, (at) => ({ handheld: at < 6 }));
  peers[0].profile = { ...peers[0].profile, handheld: true };
  settle(party);
  expect(peers.flatMap((peer, at) => (peer.isHub ? at : []))).toEqual([0, 1, 2, 3, 6]);
});

test('host after host can crash, and each time the next takes over everyone', () => {
  const { party, peers } = crowd(9);
  for (let crashed = 1; crashed <= HUBS + 1; crashed++) {
    party.crash(peers[crashed - 1]);
    party.run(400);
    expect(new Set(peers.slice(crashed).map(({ host }) => host))).toEqual(
      new Set([peers[crashed].me]),
    );
    settle(party);
  }
});

test('if every hub goes at once, the spokes find each other and are one room again', () => {
  const { party, peers } = crowd(11);
  for (const hub of peers.splice(0, HUBS)) party.crash(hub);
  settle(party, 5);
  expect(new Set(peers.map(({ host }) => host)).size).toBe(1);
  expect(peers[0].room.members.filter(({ away }) => !away)).toHaveLength(peers.length);
  party.run(SPARE_LINK + 1000);
  expect(peers.filter((peer) => party.linksOf(peer) > HUBS + 1).length).toBeLessThanOrEqual(
    HUBS + 1,
  );
});

test('a spoke is a hub while it referees, and hangs up on other spokes afterwards', () => {
  const { party, peers } = crowd(8);
  const referee = peers[7];
  referee.refereeing = true;
  settle(party);
  party.run(SPARE_LINK + 1000);
  expect(party.linksOf(referee)).toBe(7);
  referee.refereeing = false;
  party.run(SPARE_LINK + 1000);
  expect(party.linksOf(referee)).toBe(HUBS);
  expect(referee.room.members.some(({ away }) => away)).toBe(false);
});

test('talk between spokes is heard once, by its listeners alone', () => {
  const { party, peers } = crowd(8);
  peers[7].say(hello, [peers[1].me, peers[6].me]);
  party.run();
  const heard = { kind: 'heard', from: peers[7].me, talk: hello };
  expect(party.seen).toEqual([
    { ...heard, by: 'P1-' },
    { ...heard, by: 'P6-' },
  ]);
});

test('only the host can pass on another’s words', () => {
  const { party, peers } = crowd(8);
  peers[6].receive(peers[1].me, JSON.stringify({ type: 'passed', from: peers[7].me, talk: hello }));
  party.run();
  expect(party.seen).toEqual([]);
});

test('spokes who chatter cannot get the host dropped for a flood', () => {
  const { party, peers } = crowd(12);
  for (let turn = 0; turn < 400; turn++) {
    for (const peer of peers.slice(5)) peer.say(hello, [peers[4].me]);
    party.run(50);
  }
  expect(new Set(party.seen.map(({ kind }) => kind))).toEqual(new Set(['heard']));
});

test('a spoke learns the host’s round trips', () => {
  const { party, peers } = crowd(7);
  peers[0].pings = new Map([[peers[5].me, 42.5]]);
  party.run();
  expect(peers[6].hostPings).toEqual(new Map([[peers[5].me, 50]]));
});

test('the state of the fullest room fits one message', () => {
  const widest = (at: number) => `${'𝐀'.repeat(NAME_LIMIT - 2)}${at}`;
  const loadout = { ...PLAIN_LOADOUT, perks: Array(3).fill('a-long-perk-name') };
  Object.assign(loadout, { kit: 'trickster', figure: 'grenadier', trim: 'a-long-trim' });
  const { peers } = crowd(SEATS + OBSERVERS, (at) => ({ name: widest(at), handheld: true }));
  const { room } = peers[0];
  const ids = Array.from({ length: MEMORY }, (_, at) => idOf(`Gone${at}`));
  const players = room.members
    .slice(0, SEATS)
    .map(({ name }, seat) => ({ name, team: 1, commands: seat < 2 || undefined, loadout }));
  const candidates = room.members
    .slice(0, SEATS)
    .map(({ id }) => candidateOf(id, peers[0].company));
  const started = startMatch(room, { ...setupOf(2 ** 32 - 1, []), players }, candidates);
  const state = {
    ...started,
    members: started.members.map((it) => ({
      ...it,
      commands: true,
      faction: 'windups',
      playingAs: it.name,
      oldCode: room.code,
    })),
    kicked: ids,
    record: ids.map((id, at) => ({ id, name: widest(at), wins: 99 })),
  };
  expect(JSON.stringify({ type: 'state', state }).length).toBeLessThan(MESSAGE_LIMIT);
});
