import { expect, test } from 'vitest';
import { readArena, surveyDraft } from '../../../../../core-rs/wasm/pkg/engine.js';
import { resize } from './regions';
import { bare, bench, FOR_ARMIES } from './testing';

const field = (width, height, mirror) => bench(bare(width, height), mirror, FOR_ARMIES);
const count = (text: string, glyph: string) => text.split(glyph).length - 1;

test.each([
  ['turn', 60, 60, '12,11 48,49'],
  ['turn', 61, 59, '12,11 49,48'],
  ['flip', 61, 40, '12,11 49,11'],
  ['four', 61, 61, '12,11 49,50 50,12 11,49'],
  ['four', 64, 57, '12,11 52,46 52,11 12,46'],
] as const)(
  'by %s on %i × %i, one press makes an arena that is fair',
  (mirror, width, height, starts) => {
    const { take, drag, now, editing } = field(width, height, mirror);
    take('base');
    editing.point({ x: 11, y: 10 });
    const footprints = editing.preview.value.outlines.map(([box]) => box);
    drag('brush', [11, 10]);
    expect(now().bases.join(' ')).toBe(starts);
    expect(footprints).toEqual(
      now().bases.map(([x, y]) => ({ x: x - 2, y: y - 2, width: 4, height: 4 })),
    );
    const { problems, bases, text } = surveyDraft(now());
    expect(problems).toEqual([]);
    for (const base of bases) expect(base).toMatchObject({ heaps: 8, cans: 1 });
    expect(readArena(text).starts).toEqual(now().bases);
  },
);

test('a start pressed into a corner stays on the arena with all its heaps, and clears its floor', () => {
  const { take, drag, now } = field(40, 40, 'turn');
  take('rock');
  drag('brush', [5, 5]);
  take('base');
  drag('brush', [0, 0]);
  expect([now().bases.join(' '), count(now().tiles, 'h'), count(now().tiles, 'R')]).toEqual([
    '6,6 34,34',
    16,
    0,
  ]);
});

test('a start is dragged by any of its tiles, with its own heaps or alone', () => {
  const { take, drag, now, editing, rows } = field(60, 60, 'turn');
  take('zone');
  drag('brush', [27, 9]);
  take('base');
  drag('brush', [9, 9]);
  drag('brush', [8, 11], [8, 15]);
  expect(now().bases.join(' ')).toBe('10,14 50,46');
  expect(surveyDraft(now()).bases.map(({ heaps }) => heaps)).toEqual([8, 8, 8, 8]);
  const before = rows();
  editing.stocked.value = false;
  drag('brush', [11, 12], [12, 12]);
  expect([now().bases.join(' '), rows()]).toEqual(['11,14 49,46', before]);
});

test('starts are picked, erased and limited by that name', () => {
  const { take, drag, now, said, editing } = field(60, 60, 'four');
  take('base');
  drag('brush', [9, 9]);
  drag('brush', [25, 9]);
  take('fir');
  drag('pick', [51, 51]);
  drag('erase', [48, 8]);
  expect([editing.swatch.value.name, now().bases]).toEqual(['Start', []]);
  expect(said).toEqual(['An arena can have at most 4 starts.', 'Removed 4 starts.']);
});

test('a whole base is moved, copied and kept through a new size', () => {
  const { take, drag, now, editing } = field(70, 70, 'turn');
  take('level 1');
  drag('rectangle', [3, 3], [18, 18]);
  take('ramp');
  drag('brush', [19, 12]);
  take('base');
  drag('brush', [9, 9]);
  drag('select', [2, 2], [23, 19]);
  drag('select', [9, 9], [10, 12]);
  editing.copy();
  drag('paste', [50, 14]);
  editing.change((it) => resize(it, { width: 76, height: 74 }));
  expect(now().bases.join(' ')).toBe('14,15 62,59 50,15 26,59');
  const { problems, bases, relief } = surveyDraft(now());
  expect([problems, relief.ramps.length]).toEqual([[], 48]);
  expect(bases.map(({ heaps, cans }) => heaps + cans)).toEqual([9, 9, 9, 9]);
});

test('an arena for Command gains Combined Arms with its third beacon, which may be on a landmark', () => {
  const { take, drag, now } = bench(bare(60, 60), 'turn', { ...FOR_ARMIES, modes: ['command'] });
  const survey = () => {
    const { problems, arena } = surveyDraft(now());
    return [problems, arena.modes.toSorted()];
  };
  take('base');
  drag('brush', [11, 10]);
  take('landmark');
  for (const y of [28, 29]) drag('brush', [28, y], [31, y]);
  take('beacon');
  drag('brush', [17, 41]);
  expect(survey()).toEqual([[], ['command']]);
  const ground = now().tiles;
  drag('brush', [29, 29]);
  expect(now().beacons.join(' ')).toBe('18,42 42,18 30,30');
  expect(now().tiles).toBe(ground);
  expect(survey()).toEqual([[], ['combined', 'command']]);
});
