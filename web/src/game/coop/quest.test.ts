import { expect, test } from 'vitest';
import { readQuery } from '../address';
import { CATALOG } from '../catalog.fixture';
import { matchKeyOf } from '../identity';
import { readPlay } from '../playAddress';
import { frame } from '../sampleFrame';
import { setupFor } from '../setup';
import { readVerdict } from '../wording';
import { awardFor, isOpen } from './campaign';
import { describeSave, slotOf } from './plans';
import { Quest } from './quest';

const planAt = (address) => readPlay(readQuery(address), CATALOG).plan;
const questOf = (plan, seed = 7) =>
  new Quest(setupFor(plan, CATALOG, [{ name: 'Me' }], null, seed), CATALOG);
const row = (stage, more = {}) => ({
  ...{ stage, stages: 5, score: 10 * stage, played: 30.5 * stage, weapons: 'pistol rifle' },
  ...more,
});
const showing = (quest) => frame({}, { quest: [quest] });
const ending = (status, last) => frame({ phase: 'over', ...status }, { quest: [last] });

const RUN = planAt('?play=survival&limit=5&difficulty=hard&bots=2');

function atWave(stage, plan = RUN) {
  const quest = questOf(plan);
  quest.note(showing(row(stage)));
  return quest;
}

test('a checkpoint is the moment that a wave ends, and the last wave leaves none', () => {
  const quest = questOf(RUN);
  const rows = [row(0), row(1), row(1, { score: 19 }), row(5)];
  expect(rows.map((each) => quest.note(showing(each)))).toEqual([false, true, false, false]);
  const from = { stage: 1, score: 10, seconds: 30, weapons: ['pistol', 'rifle'] };
  expect(quest.save.plan).toMatchObject({ map: 'circle', format: [3], limit: 5, coop: { from } });
  expect(describeSave(quest.save.plan, CATALOG)).toBe('Wave 2 · circle · hard · 5 waves');
});

test('a save is written over only by its own game, or one that took it up', () => {
  const { save } = atWave(2);
  expect(questOf(RUN, 8).succeeds(undefined)).toBe(true);
  expect(questOf(save.plan, 8).succeeds(save)).toBe(true);
  expect(questOf(RUN, 7).succeeds(save)).toBe(false);
  expect(questOf(atWave(2).save.plan, 7).succeeds(save)).toBe(false);
});

test('a run with no id, as 1.0 recorded it, goes on in the save that its seed stands for', () => {
  const { id: _, ...setup } = setupFor(RUN, CATALOG, [{ name: 'Me' }], null, 7);
  const quest = new Quest(setup, CATALOG);
  quest.note(showing(row(1)));
  const next = setupFor(quest.save.plan, CATALOG, [{ name: 'Me' }], null, 7);
  expect(matchKeyOf(next, 'second')).toBe(matchKeyOf(setup, 'first'));
  expect(new Quest(setup, CATALOG).succeeds(quest.save)).toBe(true);
});

test('a match entered in mid-wave keeps the checkpoint from the start of that wave', () => {
  const setup = setupFor(RUN, CATALOG, [{ name: 'Me' }], null, 7);
  const [before, quest] = [new Quest(setup, CATALOG), new Quest(setup, CATALOG)];
  before.note(showing(row(2)));
  quest.note(showing(row(2, { score: 29 })));
  quest.recall(before.save);
  expect(quest.save.plan.coop.from.score).toBe(20);
});

test('a defeat is retried from its checkpoint, if it has one', () => {
  const lost = ending({ endedBy: 'goal' }, row(2));
  expect(questOf(RUN).onward(lost)).toBeUndefined();
  const quest = atWave(2);
  expect(quest.onward(lost)).toMatchObject({ atOnce: false, plan: quest.save.plan });
  expect(readVerdict(lost, 0)).toMatchObject({ outcome: 'lost', title: 'Defeat' });
});

test('an endless run whose replay is full carries on at once, but not one with a clock', () => {
  const quest = atWave(40, planAt('?play=survival&limit=endless'));
  const stopped = (untimed) =>
    ending({ endedBy: 'clock', untimed }, row(40, { stages: undefined }));
  expect(quest.onward(stopped(true))).toMatchObject({
    atOnce: true,
    plan: { coop: { endless: true, from: { stage: 40 } } },
  });
  expect(readVerdict(stopped(true), 0).outcome).not.toBe('lost');
  expect(quest.onward(stopped(false)).atOnce).toBe(false);
});

test('a win leads to the next mission from its start, until there is none', () => {
  const won = ending({ winner: 0 }, row(5));
  const after = (map) => atWave(1, planAt(`?play=mission&map=${map}&difficulty=easy`)).onward(won);
  expect(after('raid').plan).toMatchObject({ map: 'hold', coop: { difficulty: 'easy' } });
  expect(after('raid').plan.coop.from).toBeUndefined();
  expect(after('hold')).toBeUndefined();
});

test('each mission has a save alone and another together, and the tutorial has none', () => {
  const slots = ['survival', 'mission', 'mission&map=tutorial', 'deathmatch'].map((play) =>
    slotOf(planAt(`?play=${play}`), CATALOG, 'together'),
  );
  expect(slots).toEqual(['together/survival', 'together/raid', undefined, undefined]);
});

test('medals go by whole seconds, and any win opens the next mission', () => {
  const [, raid, hold] = CATALOG.missions;
  const medals = [60.9, 61, 90, 91].map((played) => awardFor(raid, played).medal);
  expect(medals).toEqual(['gold', 'silver', 'silver', 'bronze']);
  expect([raid, hold].map((mission) => isOpen(mission, CATALOG, {}))).toEqual([true, false]);
  expect(isOpen(hold, CATALOG, { 'raid/easy': awardFor(raid, 500) })).toBe(true);
});

test.each([
  ['survival&bots=4', 'from 0 to 3'],
  ['survival&teams=2v2', 'one squad'],
  ['survival&difficulty=brutal', 'easy, normal or hard'],
  ['mission&limit=endless', 'limit'],
])('?play=%s is refused with its cause', (address, cause) => {
  expect(() => planAt(`?play=${address}`)).toThrow(cause);
});
