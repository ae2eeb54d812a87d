import { expect, test } from 'vitest';
import { frame, seat } from './sampleFrame';
import { clockText, goalText, isolate, readVerdict, shortGoalText } from './wording';

test('the clock shows 0:00 only when the time is out', () => {
  expect([480, 59.5, 9, 0.01, 0].map(clockText)).toEqual(['8:00', '1:00', '0:09', '0:01', '0:00']);
});

test("the goal is in the mode's unit, and knows which way it counts", () => {
  expect(goalText({ unit: 'kills' }, 20)).toBe('First to 20 kills');
  expect(goalText({ unit: 'captures' }, 1)).toBe('First to 1 capture');
  expect(goalText({ unit: 'tickets', countsDown: true }, 150)).toBe('Drain their 150 tickets');
  expect(shortGoalText({ unit: 'rounds' }, 3, 2)).toBe('Round 2 · to 3');
});

test('a result is told from where each viewer sits', () => {
  const seats = [seat(0), seat(1), seat(2, { team: 0 })];
  const over = frame({ phase: 'over', winner: 0, teamplay: true }, { seats });
  expect(readVerdict(over, 2)).toMatchObject({ outcome: 'won', title: 'Victory!' });
  expect(readVerdict(over, 1)).toMatchObject({ outcome: 'lost', title: 'Defeat' });
  expect(readVerdict(over, null)).toMatchObject({ title: `${isolate('Ada')} wins` });
});

test('no winner is a draw, and a match in play has no verdict', () => {
  expect(readVerdict(frame({ phase: 'roundOver', round: 1 }), 0).title).toBe('Round drawn');
  expect(readVerdict(frame({ phase: 'roundOver' }), 0).title).toBe('Half time');
  expect(readVerdict(frame({ phase: 'over', endedBy: 'clock' }), 0).title).toBe('Draw');
  expect(readVerdict(frame(), 0)).toBeNull();
});

test('between armies the verdict names the commanders, and says how the runner-up lost', () => {
  const told = (teams, ownSeat, endedBy = 'goal', out = endedBy !== 'clock') => {
    const seats = teams.map((team, at) => seat(at, { team, commands: true, out: out && team > 0 }));
    const ending = frame({ phase: 'over', winner: 0, endedBy }, { seats, armies: [{}, {}] });
    const { title, detail } = readVerdict(ending, ownSeat);
    return `${title} / ${detail}`.replace(/\p{Cf}/gu, '');
  };
  const [duel, allies, three] = [
    [0, 1],
    [0, 1, 0, 1],
    [0, 1, 2],
  ];
  expect(told(duel, 0)).toBe('Victory! / Bolt lost every building');
  expect(told(duel, 1, 'surrender')).toBe('Defeat / You surrendered');
  expect(told(duel, null, 'clock')).toBe('Ada wins / Bolt had fewer buildings at the end');
  expect(told(allies, null)).toBe('Ada and Clank win / Bolt and Dot lost every building');
  expect(told(allies, 3)).toBe('Defeat / Your team lost every building');
  expect(told(three, 2)).toBe('Defeat / Ada wins');
  expect(told(three, 0, 'goal', false)).toBe('Victory! / Bolt had fewer buildings at the end');
});

test('beside soldiers the verdict names the team, and tickets can end it', () => {
  const told = (ownSeat, endedBy, out) => {
    const seats = [0, 1, 0, 1].map((team, at) =>
      seat(at, { team, commands: at < 2, out: out && team > 0 }),
    );
    const rows = { seats, armies: out ? [] : [{}, {}], markers: [{ kind: 'beacon' }] };
    const ending = frame({ phase: 'over', winner: 0, endedBy }, rows);
    const teams = ending.teams.map((row, at) => ({ ...row, name: ['Blue', 'Red'][at] }));
    const { title, detail } = readVerdict({ ...ending, teams }, ownSeat);
    return `${title} / ${detail}`;
  };
  expect(told(null, 'goal', false)).toBe('Blue wins / Red ran out of tickets');
  expect(told(2, 'goal', true)).toBe('Victory! / Red lost every building');
  expect(told(3, 'clock', false)).toBe('Defeat / Your team finished behind');
});
