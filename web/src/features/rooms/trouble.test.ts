import { expect, test } from 'vitest';
import { diagnose, explain, type Search } from './trouble';

const LOOKING: Search = {
  signalling: true,
  objection: null,
  waited: 0,
  dialling: false,
  blocked: false,
  metMember: false,
  metOtherVersion: false,
};

test.each([
  ['nothing, at first', {}, null],
  ['a wrong code, once nobody has answered', { waited: 9000 }, 'empty'],
  ['nothing, while someone who answered is being dialled', { waited: 9000, dialling: true }, null],
  [
    'no route, never an empty room, when dialling fails',
    { waited: 60_000, blocked: true },
    'noRoute',
  ],
  ['no route, when only guests can be reached', { waited: 21_000, metMember: true }, 'noRoute'],
  ['no signalling, when it is refused', { signalling: false }, 'noSignalling'],
  ['no signalling, when it never answers', { signalling: null, waited: 9000 }, 'noSignalling'],
  [
    'what a server objects to, never an empty room',
    { signalling: false, objection: 'throttled', waited: 60_000 },
    'throttled',
  ],
  ['another version', { metOtherVersion: true }, 'version'],
])('the player is told %s', (_, seen, trouble) => {
  expect(diagnose({ ...LOOKING, ...seen })).toBe(trouble);
});

test('silence is called an empty room only where no server can be holding up its answer', () => {
  expect(explain('empty', false).title).toBe('Nobody is in a room with this code');
  expect(explain('empty', true).title).toBe('Nobody has answered to this code');
  expect(explain('full', true)).toEqual(explain('full', false));
});
