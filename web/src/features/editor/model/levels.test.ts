import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDraft, surveyDraft } from '../../../../../core-rs/wasm/pkg/engine.js';
import { mended, reliefOf } from '../../../game/arenas/levels';
import { fromDraft, toDraft } from './blueprint';
import { mirrorOf } from './mirror';
import { resize } from './regions';
import { bare, bench, kit } from './testing';

const layer = (rows) => `${rows.join('\n')}\n`;
const HILLS = layer(['11<<00001', '110000011', '0000>>111']);
const TERRACES = layer(['221<<0000', '^21000000', '110000v00', '000000100', '0>1000000']);
const on = (levels, mirror = 'off') =>
  bench(bare(levels.indexOf('\n'), levels.split('\n').length - 1), mirror, { levels });
const ground = (rows: string, mirror = 'off') => on(layer(rows.split(' ')), mirror);

test('high ground is drawn solid and mirrored, and an arena that is all low has no layer', () => {
  const { take, drag, levels, editing } = bench(bare(7, 4), 'turn');
  take('level 1');
  drag('rectangle', [0, 0], [2, 2]);
  expect(levels()).toBe('1110000 1110111 1110111 0000111');
  take('level 2');
  drag('fill', [1, 1]);
  expect(levels()).toBe('2220000 2220222 2220222 0000222');
  drag('pick', [3, 0]);
  drag('fill', [1, 1]);
  expect([editing.swatch.value.name, levels()]).toEqual(['Low', undefined]);
});

describe('ramps', () => {
  const CLIFF = '1100000 1100000 1100000 1100000 1100000';

  test('a press near a cliff lays one that climbs it, and a drag along it sets the width', () => {
    const { take, drag, levels, editing } = ground(CLIFF);
    take('ramp');
    drag('brush', [4, 1]);
    expect(levels()).toBe('11<<<00 11<<<00 11<<<00 11<<<00 1100000');
    editing.retrace('undo');
    drag('brush', [1, 4], [1, 3]);
    expect(levels()).toBe('1100000 1100000 1100000 11<<<00 11<<<00');
  });

  test('one on a ragged cliff makes its own landing', () => {
    const { take, drag, levels } = ground('1000000 1100000 1110000');
    take('ramp');
    drag('brush', [2, 1]);
    expect(levels()).toBe('11<<<00 11<<<00 11<<<00');
  });

  test('each of four copies climbs its own cliff', () => {
    const { take, drag, now } = bench(bare(20, 20), 'four');
    take('level 1');
    drag('rectangle', [0, 0], [4, 4]);
    take('ramp');
    drag('brush', [5, 1]);
    const arrows = now().levels.match(/[<>^v]/g);
    expect([arrows.length, new Set(arrows).size]).toEqual([48, 4]);
    expect(surveyDraft(now()).relief.ramps).toHaveLength(48);
  });

  test.each([
    ['0000 0000', 'Press beside a cliff'],
    ['2200000', 'one level high'],
    ['1100', 'no room'],
  ])('on %s, it says why there can be none', (rows, why) => {
    const { take, drag, said, editing } = ground(rows);
    take('ramp');
    drag('brush', [2, 0]);
    expect([said.join(), editing.history.canUndo.value]).toEqual([
      expect.stringContaining(why),
      false,
    ]);
  });

  test('one that loses its cliff is laid flat, and that is said', () => {
    const { take, drag, levels, said } = ground('11<<0 11<<0');
    take('level 0');
    drag('brush', [1, 0], [1, 1]);
    expect([levels(), said]).toEqual(['10000 10000', ['Removed 1 ramp.']]);
  });

  test('the eraser takes what stands on one first, then all of it, and never digs', () => {
    const { drag, levels, rows } = ground('22<<1 22<<1');
    drag('brush', [2, 0]);
    drag('erase', [0, 0], [4, 0]);
    expect([rows(), levels()]).toEqual(['..... .....', '22<<1 22<<1']);
    drag('erase', [0, 0], [4, 0]);
    expect(levels()).toBe('22111 22111');
  });
});

describe('selections', () => {
  const MOUND = '000000000 0>1100000 001100000 000000000';

  test('a plateau moves with its ramp and what stands on it, and leaves low ground', () => {
    const { drag, levels, rows } = ground(MOUND);
    drag('brush', [2, 2]);
    drag('select', [1, 1], [3, 2]);
    drag('select', [2, 2], [6, 2]);
    expect(levels()).toBe('000000000 00000>110 000000110 000000000');
    expect(rows().split(' ')[2]).toBe('......#..');
  });

  test('things are moved about high ground without digging it up', () => {
    const { drag, levels, rows } = ground('11110 11110 11110');
    drag('brush', [1, 1]);
    drag('select', [1, 1], [2, 1]);
    drag('select', [1, 1], [3, 1]);
    expect([levels(), rows()]).toEqual(['11110 11110 11110', '..... ...#. .....']);
  });

  test('a cut plateau is pasted with its ramp turned in the copy', () => {
    const { drag, levels, editing } = ground(MOUND);
    drag('select', [0, 1], [3, 2]);
    editing.copy();
    editing.remove();
    expect(levels()).toBeUndefined();
    editing.takeMirror('turn');
    drag('paste', [2, 1]);
    expect(levels()).toBe('0>1100000 001100000 000001100 0000011<0');
  });
});

test('the editor draws any mended layer as the engine lays it', () => {
  const runs = fc.constantFrom(
    '0',
    '1',
    '2',
    '00',
    '11',
    '<',
    '>',
    '^',
    'v',
    '1<<0',
    '0>>>1',
    '2<1',
  );
  const lines = fc.array(fc.array(runs, { minLength: 8, maxLength: 8 }), {
    minLength: 8,
    maxLength: 8,
  });
  const ways = new Set<string>();
  fc.assert(
    fc.property(lines, fc.boolean(), (parts, isTurned) => {
      const rows = parts.map((row) => row.join('').slice(0, 8));
      const turned = rows.map((_, x) =>
        rows.map((row) => ({ '<': '^', '>': 'v' })[row[x]] ?? row[x]),
      );
      const levels = mended({ levels: (isTurned ? turned.flat() : rows).join(''), width: 8 });
      const { relief, problems } = surveyDraft(on(layer(levels.match(/.{8}/g))).now());
      expect(problems.filter(({ cause }) => cause.includes('must point'))).toEqual([]);
      const rounded = (it) => JSON.stringify(it, (_, value) => value.toFixed?.(2) ?? value);
      expect(rounded(reliefOf({ levels, width: 8 }, kit.command.step))).toBe(rounded(relief));
      for (const arrow of levels.match(/\D/g) ?? []) ways.add(arrow);
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(ways.size).toBe(4);
});

test('a new size pads levels with the lowest, and flattens a ramp that loses an end', () => {
  const sized = (width, height) =>
    toDraft(resize(fromDraft(on(HILLS).now(), kit), { width, height })).levels;
  expect(sized(11, 3)).toBe(layer(['011<<000010', '01100000110', '00000>>1110']));
  expect(sized(7, 3)).toBe(layer(['1<<0000', '1000001', '000>>11']));
  expect(sized(5, 3)).toBe(layer(['00000', '00000', '00>>1']));
});

test('the engine reads the levels of every size that an arena can be cut to', () => {
  const whole = fromDraft(on(TERRACES).now(), kit);
  for (let width = 1; width < 12; width++) {
    for (let height = 1; height < 8; height++) {
      const draft = toDraft(resize(whole, { width, height }));
      expect(readDraft(surveyDraft(draft).text).levels).toBe(draft.levels);
    }
  }
});

test('an arena opens with the mirror that its levels share', () => {
  const mirror = (...rows) => mirrorOf(fromDraft(on(layer(rows)).now(), kit));
  expect(mirror('1<0000000', '0000000>1')).toBe('turn');
  expect(mirror('1<00000>1', '000000000')).toBe('flip');
  expect(mirror('1<0000000', '000000000')).toBe('off');
});
