import { expect, test } from 'vitest';
import { seatCheckpoint } from './scoreboard';

const line = (points, name) => ({ name, points, kills: points + 100, deaths: 1, tally: 2 });
const SQUAD = [line(19, 'Ada'), line(13, 'Ben'), line(10), line(4)];

/** Each seat's points, and whose kills it has. */
function seated(seats, names, bots) {
  const from = { stage: 2, score: 46, seconds: 60, weapons: [], seats };
  const squad = { players: names.map((name) => ({ name })), bots: Array(bots).fill({}) };
  return seatCheckpoint(from, squad).seats.map(({ points, kills }) => `${points}/${kills}`);
}

test('people keep their lines wherever they now sit, and bots keep theirs', () => {
  expect(seated(SQUAD, ['Ben', 'Ada'], 2)).toEqual(['13/113', '19/119', '10/110', '4/104']);
});

test('a newcomer or a bot takes over the points of one who has gone, but not the kills', () => {
  expect(seated(SQUAD, ['Cy', 'Ada'], 2)).toEqual(['13/0', '19/119', '10/110', '4/104']);
  expect(seated(SQUAD, ['Ben'], 3)).toEqual(['13/113', '10/110', '4/104', '19/0']);
});

test('one who plays alone keeps their line under a new name', () => {
  expect(seated([line(19, 'Ada'), line(4)], ['Adelaide'], 1)).toEqual(['19/119', '4/104']);
});

test('a checkpoint with no scoreboard leaves its score to be shared out', () => {
  expect(seated(undefined, ['Ada'], 1)).toEqual(['0/0', '0/0']);
});
