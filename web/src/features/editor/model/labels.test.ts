import { expect, test } from 'vitest';
import { surveyDraft } from '../../../../../core-rs/wasm/pkg/engine.js';
import { addFloor, label } from './labels';
import { resize } from './regions';
import { bare, bench } from './testing';

const SIGN = { at: [1.5, 0.5], shows: 'text', text: 'Hi' };

test('a mirrored pane stands on the mirrored edge', () => {
  const drawn = (mirror) => {
    const { take, drag, rows } = bench(bare(4, 2), mirror);
    take('pane-north');
    drag('brush', [0, 0]);
    take('pane-west');
    drag('brush', [1, 0]);
    return rows();
  };
  expect(drawn('turn')).toBe('([.. ..])');
  expect(drawn('flip')).toBe('([]( ....');
});

test('a board and its twin show the same, and the scores need no entry', () => {
  const { editing, now } = bench('bb.. ..bb', 'turn');
  const show = (shows) =>
    editing.change((it) => label(it, { x: 0, y: 0 }, { shows }, editing.images.value));
  show('leader');
  show('clock');
  expect(now().boards?.map(({ shows }) => shows)).toEqual(['clock', 'clock']);
  expect(surveyDraft(now()).problems.filter(({ cause }) => /board/.test(cause))).toEqual([]);
  show('scores');
  expect(now().boards).toBeUndefined();
});

test('words stay with their board as it is cut down, moved and pasted, and go with it', () => {
  const { editing, now, drag } = bench(`.bbb. ${bare(5, 4)}`, 'off', { boards: [SIGN] });
  const places = () => now().boards?.map(({ at, text }) => `${text} ${at}`);
  drag('erase', [1, 0]);
  expect(places()).toEqual(['Hi 2.5,0.5']);
  drag('select', [2, 0], [3, 0]);
  drag('select', [2, 0], [2, 2]);
  expect(places()).toEqual(['Hi 2.5,2.5']);
  editing.copy();
  drag('paste', [2, 4]);
  expect(places()).toHaveLength(2);
  drag('erase', [2, 2], [3, 2]);
  expect(places()).toEqual([expect.stringMatching(/^Hi .*,4\.5$/)]);
});

test('a floor replaces those that it overlaps, and follows a change of size', () => {
  const attic = { name: 'Attic', from: [0, 0], to: [1, 3] };
  const { editing, now, said } = bench(bare(8, 4), 'off', { floors: [attic] });
  editing.change((it) => addFloor(it, { x: 7, y: 0, width: 3, height: 4 }));
  editing.change((it) => addFloor(it, { x: 1, y: 0, width: 3, height: 4 }));
  expect(now().floors).toEqual([
    { name: 'Floor 2', from: [7, 0], to: [7, 3] },
    { name: 'Attic', from: [1, 0], to: [3, 3] },
  ]);
  editing.change((it) => resize(it, { width: 4, height: 4 }));
  expect(now().floors).toEqual([{ name: 'Attic', from: [0, 0], to: [1, 3] }]);
  expect(said).toEqual(['Removed 1 floor’s name.']);
});
