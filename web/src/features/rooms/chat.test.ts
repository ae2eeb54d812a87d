import { expect, test, vi } from 'vitest';
import { Chat } from './chat';
import { ADDRESS, idOf, PLAN, setupOf } from './party.testing';
import { admit, emptyRoom, startMatch } from './roster';
import { speakersIn } from './sides';
import { calloutAt, HUB, RIM } from './talk/callouts';

const [ann, bob, cat, dan] = [idOf('Ann'), idOf('Bob'), idOf('Cat'), idOf('Dan')];

/** Ann and Bob play against Cat, while Dan watches. */
function chatOf(me: string, teams = 2) {
  let room = emptyRoom(ADDRESS, PLAN);
  for (const name of ['Ann', 'Bob', 'Cat', 'Dan']) {
    room = admit(room, idOf(name), name, name === 'Dan') ?? room;
  }
  room = startMatch(room, { ...setupOf(1, ['Ann', 'Bob', 'Cat']), teams }, []);
  const holders = [ann, bob, cat].map((id, seat) => ({ id, seat, team: id === cat ? 1 : 0 }));
  const clock = { now: 0 };
  const send = vi.fn();
  const chat = new Chat({
    me,
    send,
    speakers: () => speakersIn(room, holders),
    now: () => clock.now,
  });
  const said = () =>
    chat.lines.value.map((line) => line.from && 'text' in line.talk && line.talk.text);
  return { chat, send, said, clock };
}

const line = (text: string, team = false) => ({ type: 'chat' as const, team, text });

test('room chat goes to all, and team chat never leaves for an enemy or an observer', () => {
  const { chat, send } = chatOf(ann);
  chat.type('good luck', false);
  chat.type('go left', true);
  expect(send.mock.calls).toEqual([
    [line('good luck'), [bob, cat, dan]],
    [line('go left', true), [bob]],
  ]);
});

test('a speaker has the colour that the match dealt, whatever the team’s number', () => {
  const room = admit(emptyRoom(ADDRESS, PLAN), ann, 'Ann', false);
  const teams = [{ team: 0, name: 'Yellow', colour: 2, score: 0 }];
  expect(speakersIn(room, [{ id: ann, seat: 0, team: 0 }], teams)[0]?.colour).toBe(2);
});

test('a free-for-all has no team chat', () => {
  const { chat, send } = chatOf(ann, 0);
  expect(chat.type('psst', true)).toBe('You are not on a team.');
  expect(send).not.toHaveBeenCalled();
});

test('an enemy cannot pass for a teammate', () => {
  const { chat, said } = chatOf(ann);
  chat.hear(cat, line('all clear', true));
  chat.hear(bob, line('wait', true));
  expect(said()).toEqual(['wait']);
});

test('muting clears a player’s lines and stops their pings, until it is undone', () => {
  const { chat, said } = chatOf(ann);
  chat.hear(bob, line('one'));
  chat.hear(cat, line('two'));
  chat.mute(bob, true);
  const pinged = vi.fn();
  chat.onTalk(pinged);
  chat.hear(bob, { type: 'callout', team: true, callout: 'enemy', spot: { x: 1, y: 1 } });
  expect(pinged).not.toHaveBeenCalled();
  chat.mute(bob, false);
  chat.hear(bob, line('three'));
  expect(said()).toEqual(['two', 'three']);
});

test('a line over the limit is refused whole, counted in characters', () => {
  const { chat, said } = chatOf(ann);
  expect(chat.type('🥁'.repeat(201), false)).toContain('200 characters. This has 201');
  expect(chat.type(` ${'🥁'.repeat(200)}\n`, false)).toBeNull();
  expect(said()).toEqual(['🥁'.repeat(200)]);
});

test('a burst is held back at both ends, and then passes again', () => {
  const { chat, said, clock } = chatOf(ann);
  const answers = Array.from({ length: 6 }, () => chat.type('hey', false));
  expect(answers.map(Boolean)).toEqual([false, false, false, false, false, true]);
  for (let sent = 0; sent < 50; sent++) chat.hear(cat, line('spam'));
  expect(said()).toHaveLength(15);
  clock.now = 1000;
  expect(chat.type('hey', false)).toBeNull();
});

test('the wheel reads clockwise from the top, with a hub for a resting stick', () => {
  const directions = RIM.map((_, place) => (place * Math.PI) / 4 - 0.3);
  expect(directions.map((turn) => calloutAt({ x: Math.sin(turn), y: -Math.cos(turn) }))).toEqual(
    RIM,
  );
  expect(calloutAt({ x: 0.2, y: -0.1 })).toBe(HUB);
});
