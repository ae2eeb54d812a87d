import { expect, test } from 'vitest';
import { frame, seat } from './sampleFrame';
import { readScoreBar, readScoreTable, readStandings } from './standings';

const scoring = (...points) => points.map((each, at) => seat(at, { points: each }));
const teamsOf = (bar) => bar.map((side) => side.map(({ team }) => team));

test('level teams share a place, and neither leads', () => {
  const standings = readStandings(frame({}, { seats: scoring(1, 4, 4) }));
  expect(standings.map(({ team, place, leading }) => [team, place, leading])).toEqual([
    [1, 1, false],
    [2, 1, false],
    [0, 3, false],
  ]);
});

test('the winner is first even with the lower score', () => {
  const [first] = readStandings(frame({ phase: 'over', winner: 1 }, { seats: scoring(90, 12) }));
  expect(first).toMatchObject({ team: 1, place: 1, leading: true });
});

test('free-for-all shows the followed seat and its best rival', () => {
  const seats = scoring(1, 7, 9);
  expect(teamsOf(readScoreBar(frame({}, { seats })))).toEqual([[0], [2]]);
  expect(teamsOf(readScoreBar(frame({ seat: 2 }, { seats })))).toEqual([[2], [1]]);
  expect(teamsOf(readScoreBar(frame({ seat: undefined }, { seats })))).toEqual([[2], [1]]);
});

test('teams keep their spots whoever leads', () => {
  const bar = readScoreBar(frame({ teamplay: true }, { seats: scoring(1, 2, 9, 3) }));
  expect(teamsOf(bar)).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

test("the table groups seats by team and adds the mode's columns", () => {
  const seats = [seat(0, { points: 3, kills: 2 }), seat(1), seat(2, { team: 0, deaths: 4 })];
  const table = readScoreTable(
    frame({}, { seats, cells: [{ column: 'Tags', seat: 0, value: '1' }] }),
  );
  expect(table.columns).toEqual(['Points', 'Kills', 'Deaths', 'Tags']);
  expect(table.teams[0].lines.map(({ name, values }) => [name, ...values])).toEqual([
    ['Ada', '3', '2', '0', '1'],
    ['Clank', '0', '0', '4', '–'],
  ]);
});

test('the ratio is kills for each death, and the kills of one who has not fallen', () => {
  const seats = [seat(0, { kills: 5, deaths: 3 }), seat(1, { kills: 2 }), seat(2, { deaths: 1 })];
  const { teams } = readScoreTable(frame({}, { seats }));
  expect(teams.map(({ lines }) => lines[0].ratio)).toEqual(['1.7', '2.0', '0.0']);
});

test('racers on one lap keep their places, and the table has their times and no kills', () => {
  const racers = [
    { seat: 2, place: 1, finished: true, time: 64.25 },
    { seat: 0, place: 2, finished: true, time: 65 },
    { seat: 1, place: 3, finished: false, time: 70 },
  ];
  const cells = [{ column: 'Best lap', seat: 0, value: '0:20.00' }];
  const race = frame({}, { seats: scoring(3, 2, 3), racers, cells });
  expect(readStandings(race).map(({ team, place, time }) => [team, place, time])).toEqual([
    [2, 1, '1:04.25'],
    [0, 2, '1:05.00'],
    [1, 3, undefined],
  ]);
  expect(readScoreTable(race).columns).toEqual(['Best lap']);
});
