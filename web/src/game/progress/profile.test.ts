import { expect, test } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { unseal } from '../../platform/storage/copies';
import { experienceFor, levelAt } from './experience';
import { matchResultOf } from './matchResult.testing';
import { profileTable, withResult } from './profile';
import { NO_STRETCH, NO_TOTALS } from './totals';
import { unlocksIn } from './unlocks';

const after = (...results) => results.reduce(withResult, profileTable.format.blank);

const waves = (stages) => ({ stages, kills: 4 * stages, deaths: 0, seconds: 30 * stages });

/** A part of a run with four kills a wave. It is lost on the very tick of its last checkpoint. */
function part(from, reached, { won = false, alone = true, match = 'run' } = {}) {
  const earlier = { ...NO_STRETCH, from: 0 };
  return matchResultOf(match, {
    ...{ recording: `${match} ${from} to ${reached}`, mode: 'survival', won },
    own: { ...waves(reached - from), weapons: [] },
    run: { alone, entered: waves(from), earlier, reached, unfinished: NO_TOTALS },
  });
}
const figuresOf = ({ experience, modes }) => ({ experience, modes });

test('each level takes 100 more than the last', () => {
  let start = 0;
  for (let level = 1; level < 500; level++) {
    const span = 100 + 100 * level;
    expect(levelAt(start)).toEqual({ level, into: 0, span });
    expect(levelAt(start + span - 1).level).toBe(level);
    start += span;
  }
});

test('the mode and a win each multiply experience', () => {
  const showing = { ...matchResultOf('a').own, mode: 'deathmatch', won: false, stages: null };
  const worth = (changes) => experienceFor({ ...showing, ...changes });
  expect([
    worth({}),
    worth({ won: true }),
    worth({ mode: 'capture' }),
    worth({ mode: 'new' }),
  ]).toEqual([100, 150, 150, 100]);
});

test('records and weapons add up over matches', () => {
  const { modes, weapons } = after(matchResultOf('a', { score: 9 }), matchResultOf('b'));
  expect(modes.deathmatch).toMatchObject({ played: 2, won: 0, kills: 8, deaths: 4, bestScore: 9 });
  expect(weapons.pistol).toMatchObject({ shots: 40, hits: 20, kills: 8 });
});

test('only the best time on each course is kept, with its replay', () => {
  const trial = (replay, seconds, laps = 3) =>
    matchResultOf(replay, { time: { mode: 'race', map: 'carpet', laps, seconds, replay } });
  const { times } = after(trial('a', 70), trial('b', 65), trial('c', 68), trial('d', 90, 5));
  expect(times.map(({ replay }) => replay)).toEqual(['d', 'b']);
});

test('the same ending counts once, however it comes back', () => {
  expect(after(matchResultOf('a'), matchResultOf('b'), matchResultOf('a'))).toEqual(
    after(matchResultOf('a'), matchResultOf('b')),
  );
});

test('a second ending of one match adds only the experience by which it is better', () => {
  const { experience, modes } = after(
    matchResultOf('a'),
    matchResultOf('a', { recording: 'b', won: true }),
  );
  expect([experience, modes.deathmatch]).toMatchObject([150, { played: 1, won: 1, kills: 4 }]);
});

test.each([
  ['lost and retried', [part(0, 6), part(6, 6), part(6, 10, { won: true })]],
  ['left and taken up', [part(7, 10, { won: true })]],
  ['lost, left and taken up', [part(0, 3), part(7, 10, { won: true })]],
  [
    'lost and retried in a room',
    [0, 5].map((at) => part(at, at + 5, { won: at > 0, alone: false })),
  ],
])('a run that is %s is worth what it would be in one go', (_, parts) => {
  expect(figuresOf(after(...parts))).toEqual(figuresOf(after(part(0, 10, { won: true }))));
});

test('one who is new to a room’s run is not paid for the waves before its checkpoint', () => {
  const { experience, modes } = after(part(8, 10, { alone: false }));
  expect(experience).toBe(after(part(0, 2)).experience);
  expect(modes.survival).toMatchObject({ kills: 8, seconds: 60, furthest: 10 });
});

test('a run is known again after hundreds of other matches', () => {
  const others = Array.from({ length: 300 }, (_, number) => matchResultOf(String(number)));
  const { modes, counted } = after(part(0, 6), ...others, part(6, 10));
  expect(modes.survival).toMatchObject({ played: 1, kills: 40 });
  expect(counted).toHaveLength(201);
});

test('the tutorial pays about what a minute’s Deathmatch does, and only at its first win', () => {
  const tutorial = (match, won) => ({
    ...part(0, 7, { match, won }),
    mode: 'mission',
    tutorial: true,
  });
  const minute = experienceFor({
    mode: 'deathmatch',
    won: true,
    kills: 2,
    seconds: 60,
    stages: null,
  });
  expect(after(tutorial('a', false)).experience).toBe(0);
  expect(after(tutorial('a', true), tutorial('b', true)).experience).toBe(minute);
});

test('a profile of version 1 opens whole, and its lost run goes on without being paid twice', () => {
  const { experience, modes } = after(part(0, 6));
  const weapons = { pistol: matchResultOf('a').own.weapons[0] };
  const counted = [
    { match: 'survival/garden/7', checksum: 'c0ffee', experience, won: false },
    { match: 'mission/tutorial/9', checksum: 'f00d', experience: 633, won: true },
  ];
  const stored = { version: 1, savedAt: 0, value: { experience, modes, weapons, counted } };
  const { value } = unseal(profileTable.format, stored);
  expect(value).toMatchObject({ experience, modes, weapons, trained: true, times: [] });
  expect(withResult(value, matchResultOf('owed', { recording: 'c0ffee' }))).toBe(value);

  const rest = part(6, 10, { match: 'survival/garden/7' });
  rest.run.entered.kills = 0;
  expect(figuresOf(withResult(value, rest))).toEqual(figuresOf(after(part(0, 10))));
});

test('every unlock is a look that the game has', () => {
  expect(unlocksIn(engineInfo().catalog).map(({ level }) => level)).toEqual([
    2, 3, 5, 7, 9, 12, 15,
  ]);
});
