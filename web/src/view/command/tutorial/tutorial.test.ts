// The tutorial has advice for whatever a player has done. The browser tests follow it to the end.

import { expect, test } from 'vitest';
import { own, placeOf, stage } from '../testing';
import { STEPS } from './steps';
import { Tutorial } from './tutorial';

const start = [own('headquarters', 20, 20), own('sapper', 16, 20)];
const built = [...start, own('tent', 26, 20), own('barracks', 26, 26)];
const titleOf = ({ step }: Tutorial) => STEPS[step.value].title;

test('a step that was done early is passed when its turn comes', () => {
  const desk = stage(start);
  const tutorial = new Tutorial(desk.commander);
  desk.select(start[1]);
  tutorial.follow();
  expect(titleOf(tutorial)).toBe('Look around');
  desk.camera.slide(10, 0);
  for (let frame = 0; frame < 5; frame++) tutorial.follow();
  expect(titleOf(tutorial)).toBe('Gather');
});

test('a continued match goes on where it stood, and says what is lacking', () => {
  const desk = stage(built);
  const tutorial = new Tutorial(desk.commander);
  expect([titleOf(tutorial), tutorial.advice.value.button]).toEqual(['Train', 'train2']);
  desk.show({ queues: [{ kind: placeOf('rifleman'), refusal: 'Needs supply' }] });
  expect(tutorial.advice.value.button).toBe('build1');
  const offers = [{ kind: placeOf('rifleman'), refusal: 'Not enough tin' }];
  desk.show({ offers });
  expect(tutorial.advice.value.how).toMatch(/^\{select\} a sapper/);
  desk.show({ offers, tasks: [{ body: start[1].id, kind: 'gather' }] });
  expect(tutorial.advice.value.how).toBe(
    `Wait until you have ${desk.slot('Rifleman').cost.tin} tin.`,
  );
});

test('an army that is lost is trained again', () => {
  const desk = stage([...built, ...[1, 2, 3].map((x) => own('rifleman', x, 30))]);
  const tutorial = new Tutorial(desk.commander);
  expect([titleOf(tutorial), tutorial.advice.value.button]).toEqual(['Attack', 'army']);
  desk.show({ bodies: built });
  expect([titleOf(tutorial), tutorial.advice.value.button]).toEqual(['Attack', 'train2']);
});
