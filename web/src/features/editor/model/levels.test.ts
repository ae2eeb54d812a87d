import { expect, test } from 'vitest';
import { readDraft, surveyDraft } from '../../../../../core-rs/wasm/pkg/engine.js';
import { fromDraft, toDraft } from './blueprint';
import { mirrorOf } from './mirror';
import { resize } from './regions';
import { bare, bench, kit } from './testing';

const layer = (rows) => `${rows.join('\n')}\n`;
const HILLS = layer(['11<<00001', '110000011', '0000>>111']);
const TERRACES = layer(['221<<0000', '^21000000', '110000v00', '000000100', '0>1000000']);
const on = (levels, mirror = 'off') => bench(bare(9, levels.length / 10), mirror, { levels });

test('levels outlast drawing, erasing, moving, pasting and saving', () => {
  const { editing, drag, take, now } = on(HILLS, 'turn');
  take('block');
  drag('rectangle', [0, 0], [3, 1]);
  drag('erase', [2, 0]);
  drag('select', [0, 0], [3, 1]);
  editing.copy();
  drag('select', [1, 1], [2, 2]);
  editing.startPasting();
  drag('paste', [4, 1]);
  expect(now().tiles).toContain('#');
  expect(now().levels).toBe(HILLS);
  expect(readDraft(surveyDraft(now()).text).levels).toBe(HILLS);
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
