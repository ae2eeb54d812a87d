import { expect, test } from 'vitest';
import { KEPT } from './hosting';
import { newAddress } from './invitation';
import { ADDRESS, Party, setupOf } from './party.testing';
import { codesOf, goPrivate } from './privacy';
import type { Replica } from './replica';
import { startMatch } from './roster';

const OLD = ADDRESS.code;
const names = (peer: Replica) => peer.room?.members.map(({ name }) => name);
const codes = (peer: Replica) => peer.room && codesOf(peer.room, peer.host === peer.me);

function publicRoom() {
  const party = new Party();
  const [ann, bob, cat] = [party.open('Ann'), party.join('Bob'), party.join('Cat')];
  const hide = (host = ann) => {
    const address = newAddress();
    host.edit((room) => goPrivate({ ...room, listed: true }, address));
    party.run();
    return address.code;
  };
  ann.edit((room) => ({ ...room, listed: true }));
  party.run();
  return { party, ann, bob, cat, hide };
}

test('everyone moves to the new code with their match, and nobody answers at the old', () => {
  const { ann, bob, cat, hide } = publicRoom();
  ann.edit((room) => startMatch(room, setupOf(7, ['Ann', 'Bob', 'Cat']), []));
  const match = ann.room?.match;
  const code = hide();
  expect([ann, bob, cat].map(codes)).toEqual([[code], [code], [code]]);
  expect(cat.room).toMatchObject({ listed: false, match });
  expect(names(cat)).toEqual(['Ann', 'Bob', 'Cat']);
});

test('a stranger with the old code is refused and never learns the new, which admits a friend', () => {
  const { party, ann, hide } = publicRoom();
  const eve = party.appear('Eve');
  party.mend(eve);
  const code = hide();
  party.mend(party.appear('Dan'), code);
  party.run();
  expect(party.seen).toEqual([{ kind: 'refused', why: 'private', by: 'Eve' }]);
  expect(eve.room).toBeNull();
  expect(names(ann)).toEqual(['Ann', 'Bob', 'Cat', 'Dan']);
});

test('a stranger who hosts a room under the old code cannot draw this one back', () => {
  const { party, ann, bob, cat, hide } = publicRoom();
  const before = ann.room;
  party.leave(bob);
  party.leave(cat);
  const code = hide();
  const eve = party.appear('Eve');
  eve.found({ ...before, members: [], played: 99 });
  party.mend(eve);
  party.run();
  expect([ann.host, ann.room?.code, names(ann)]).toEqual([ann.me, code, ['Ann']]);
});

test('one who was away comes back by the old code, after two changes and a new host', () => {
  const { party, ann, bob, cat, hide } = publicRoom();
  party.crash(cat);
  hide();
  party.leave(ann);
  const code = hide(bob);
  expect(codes(bob)).toEqual([code, OLD]);
  const again = party.join('Cat');
  expect([codes(bob), codes(again)]).toEqual([[code], [code]]);
  expect(names(again)).toEqual(['Bob', 'Cat']);
});

test('the old code closes once the last who knew only it has lost their place', () => {
  const { party, ann, cat, hide } = publicRoom();
  party.crash(cat);
  const code = hide();
  party.run(KEPT.lobby);
  expect(codes(ann)).toEqual([code]);
});

test('a room that split comes together private, whichever half was the host first', () => {
  const { party, ann, bob, cat, hide } = publicRoom();
  party.leave(cat);
  party.isolate(ann);
  party.run();
  const code = hide(bob);
  party.mend(ann);
  party.run();
  expect([codes(ann), codes(bob)]).toEqual([[code], [code]]);
});
