import { describe, expect, test } from 'vitest';
import {
  builtInDraft,
  readArena,
  readDraft,
  surveyDraft,
} from '../../../../../core-rs/wasm/pkg/engine.js';
import { TEMPLATES } from '../shelf/starts';
import { fromDraft, toDraft } from './blueprint';
import { mirrorOf } from './mirror';
import { resize } from './regions';
import { armySwatches, bare, bench, catalog, kit, swatches } from './testing';
import type { Tool } from './tools';
import { changeRule } from './wiring';

describe('drawing', () => {
  test.each([
    ['brush', '##... .###. ..... ..... .....', [0, 0], [1, 0], [1, 1], [3, 1]],
    ['line', '#.... .#... ..#.. ..... .....', [0, 0], [4, 0], [2, 2]],
    ['rectangle', '..... .#### .#..# .#### .....', [4, 3], [1, 1]],
    ['ellipse', '.###. ##.## #...# ##.## .###.', [0, 0], [9, 9]],
  ] as [Tool, string, ...[number, number][]][])('%s, as one step', (tool, drawn, ...path) => {
    const { editing, drag, rows } = bench(bare(5, 5));
    drag(tool, ...path);
    expect(rows()).toBe(drawn);
    editing.retrace('undo');
    expect(rows()).toBe(bare(5, 5).trim());
    expect(editing.history.canUndo.value).toBe(false);
    editing.retrace('redo');
    expect(rows()).toBe(drawn);
  });

  test('fill stops at other props, and pick takes what it is pressed on', () => {
    const { editing, drag, rows } = bench('..*. .*.. *...');
    drag('pick', [2, 0]);
    drag('fill', [0, 0]);
    expect([editing.swatch.value.id, rows()]).toEqual(['bush', '***. **.. *...']);
  });

  test.each([
    ['turn', '.e.. .... .... ..w.'],
    ['flip', '.ew. .... .... ....'],
    ['over', '.e.. .... .... .e..'],
    ['diagonal', '.e.. s... .... ....'],
    ['four', '.e.. ...s n... ..w.'],
  ] as const)('mirroring by %s turns a belt with its copy', (mirror, drawn) => {
    const { take, drag, rows } = bench(bare(4, 4), mirror);
    take('belt-east');
    drag('brush', [1, 0]);
    expect(rows()).toBe(drawn);
  });

  test('a gesture that is given up, or changes nothing, leaves no step', () => {
    const { editing, drag, rows } = bench('#..');
    editing.press({ x: 1, y: 0 });
    editing.cancel();
    drag('brush', [0, 0]);
    expect([rows(), editing.history.canUndo.value]).toEqual(['#..', false]);
  });

  test('an edit past a limit is refused by name', () => {
    const { take, drag, rows, said } = bench(bare(16, 16));
    take('glass');
    drag('fill', [0, 0]);
    expect(rows()).not.toContain('g');
    expect(said).toEqual([
      'An arena can have at most 250 tiles that open, switch, scatter or break.',
    ]);
  });
});

describe('keys in mid-drag', () => {
  test('undo gives up the drag, and leaves the stroke before it', () => {
    const { editing, drag, rows } = bench('....');
    drag('brush', [0, 0]);
    editing.press({ x: 2, y: 0 });
    editing.retrace('undo');
    editing.point({ x: 3, y: 0 });
    editing.release();
    expect(rows()).toBe('#...');
  });

  test('delete clears nothing, and the move goes on', () => {
    const { editing, drag, rows } = bench('#.*.');
    drag('select', [0, 0]);
    editing.press({ x: 0, y: 0 }, 'select');
    editing.point({ x: 2, y: 0 });
    editing.remove();
    editing.point({ x: 3, y: 0 });
    editing.release();
    expect(rows()).toBe('..*#');
  });

  test('a second button keeps what the first has drawn', () => {
    const { editing, rows } = bench('....');
    editing.press({ x: 0, y: 0 });
    editing.point({ x: 2, y: 0 });
    editing.press({ x: 2, y: 0 }, 'erase');
    editing.release();
    expect(rows()).toBe('###.');
  });

  test('another mirror applies to the whole stroke', () => {
    const { editing, rows } = bench('......');
    editing.press({ x: 0, y: 0 });
    editing.takeMirror('flip');
    editing.point({ x: 1, y: 0 });
    editing.release();
    expect(rows()).toBe('##..##');
  });
});

test('a move stops at a limit, with its outline where the pieces are', () => {
  const { editing, drag, said, now } = bench(bare(9, 9), 'flip', {
    bases: [0.5, 1.5, 2.5].map((y) => [4.5, y]),
  });
  drag('select', [4, 0], [4, 2]);
  drag('select', [4, 0], [4, 1], [1, 1]);
  expect([editing.selection.value?.box.x, editing.selection.value?.box.y]).toEqual([4, 1]);
  expect(now().bases?.join(' ')).toBe('4.5,1.5 4.5,2.5 4.5,3.5');
  expect(said).toEqual(['An arena can have at most 4 bases.']);
});

describe('marks', () => {
  test('a wall drawn over a base is picked and erased before the base is', () => {
    const { editing, drag, rows, now, said } = bench('..', 'off', { bases: [[0.5, 0.5]] });
    drag('brush', [0, 0]);
    drag('pick', [0, 0]);
    drag('erase', [0, 0]);
    expect([editing.swatch.value.id, rows(), now().bases?.length]).toEqual(['block', '..', 1]);
    drag('erase', [0, 0]);
    expect([now().bases, said]).toEqual([[], ['Removed 1 base.']]);
  });

  test('a spawn dropped on another is announced, and one that leaves the line gains a twin', () => {
    const { take, drag, now, said } = bench(bare(7, 1), 'flip');
    take('spawn');
    drag('brush', [3, 0]);
    drag('brush', [3, 0], [1, 0]);
    expect([now().spawns.join(' '), said]).toEqual(['1.5,0.5 5.5,0.5', []]);
    drag('brush', [0, 0]);
    drag('brush', [0, 0], [1, 0]);
    expect(said).toEqual(['Removed 2 spawns.']);
  });

  test('a centre that is cut is announced, and comes back with the paste', () => {
    const { editing, drag, now, said } = bench('.....', 'off', { centre: [0.5, 0.5] });
    drag('select', [0, 0], [1, 0]);
    editing.copy();
    editing.remove();
    expect(said).toEqual(['Removed the centre.']);
    drag('paste', [3, 0]);
    expect(now().centre).toEqual([2.5, 0.5]);
  });

  test('bases come in opposite pairs, keep their order when moved, and are erased together', () => {
    const { take, drag, now } = bench(bare(5, 5), 'four');
    take('base');
    drag('brush', [0, 2]);
    expect(now().bases?.join(' ')).toBe('0.5,2.5 4.5,2.5 2.5,0.5 2.5,4.5');
    drag('brush', [4, 2], [3, 2]);
    expect(now().bases?.join(' ')).toBe('1.5,2.5 3.5,2.5 2.5,1.5 2.5,3.5');
    drag('erase', [2, 1]);
    expect(now().bases).toEqual([]);
  });

  test('a mark clears a wall from under it, and leaves a path when it is erased', () => {
    const { take, drag, rows, now } = bench('#,');
    take('rifle pad');
    drag('brush', [0, 0]);
    drag('brush', [1, 0]);
    drag('erase', [1, 0]);
    expect([rows(), now().pads]).toEqual(['.,', [{ at: [0.5, 0.5], gives: 'rifle' }]]);
  });
});

describe('wiring', () => {
  test('portals pair across a change of tool, an undo and a reopening', () => {
    const { editing, take, drag, now } = bench('.....');
    take('portal');
    drag('brush', [0, 0]);
    editing.takeTool('erase');
    take('portal');
    drag('brush', [3, 0]);
    editing.retrace('undo');
    drag('brush', [4, 0]);
    expect(now().links?.join()).toBe('0.5,0.5,4.5,0.5');
    const reopened = bench('O....');
    reopened.take('portal');
    reopened.drag('brush', [4, 0]);
    expect(reopened.now().links).toEqual(now().links);
  });

  test('a door that is widened stays wired as a whole', () => {
    const { take, drag, now } = bench('k./... ......');
    drag('wire', [0, 0], [2, 0]);
    take('door');
    drag('brush', [3, 0], [3, 1]);
    drag('brush', [5, 0]);
    expect(now().rules?.map(({ at }) => at.join(' '))).toEqual(['2.5,0.5 3.5,0.5 3.5,1.5']);
  });

  test('a lock for good on the only way out is a problem, and a timed one is not', () => {
    const { editing, drag, now } = bench('._.../.....', 'off', {
      spawns: [0.5, 10.5].map((x) => [x, 0.5]),
    });
    drag('wire', [1, 0], [5, 0]);
    expect(surveyDraft(now()).problems).toEqual([]);
    editing.change((it) =>
      changeRule(it, it.rules[0] as never, { for: undefined }, editing.images.value),
    );
    const { problems, text } = surveyDraft(now());
    expect(problems).toMatchObject([{ cause: expect.stringMatching(/for good/), tiles: [5] }]);
    expect(readArena(text).name).toBe('Test');
  });

  test('every second portal pairs with the one before, in each copy', () => {
    const { take, drag, now } = bench(bare(7, 2), 'turn');
    take('portal');
    drag('brush', [0, 0]);
    drag('brush', [5, 0]);
    expect(now().links?.join(' ')).toBe('0.5,0.5,5.5,0.5 6.5,1.5,1.5,1.5');
    drag('erase', [0, 0]);
    expect(now().links).toEqual([]);
  });

  test('a switch is wired to a whole gate by two presses, retimed with its twin, and cut again', () => {
    const { editing, drag, now } = bench('k.G.G.k ..G.G..', 'flip');
    drag('wire', [0, 0]);
    drag('wire', [2, 1]);
    const rules = () =>
      now().rules?.map((rule) => `${rule.when} ${rule.do} ${rule.at.length} ${rule.for}`);
    expect(rules()).toEqual(['0.5,0.5 open 2 5', '6.5,0.5 open 2 5']);
    editing.change((it) => changeRule(it, it.rules[0] as never, { for: 2 }, editing.images.value));
    expect(rules()).toEqual(['0.5,0.5 open 2 2', '6.5,0.5 open 2 2']);
    drag('wire', [2, 0], [0, 0]);
    expect(rules()).toEqual([]);
  });

  test('a wire from the floor makes a zone, and one that leads nowhere is explained', () => {
    const { drag, now, said } = bench('..l#');
    drag('wire', [0, 0], [2, 0]);
    drag('wire', [3, 0], [2, 0]);
    expect(now().rules).toMatchObject([{ within: 2.5, do: 'toggle' }]);
    expect(said).toHaveLength(1);
  });
});

describe('selections', () => {
  test('a paste across the mirror lays both of the copies that it outlines', () => {
    const { editing, drag, rows } = bench('#*....... .........', 'flip');
    drag('select', [0, 0], [3, 0]);
    editing.copy();
    editing.startPasting();
    editing.point({ x: 4, y: 1 });
    expect(editing.preview.value?.outlines.flat().map(({ x }) => x)).toEqual([2, 3]);
    drag('paste', [4, 1]);
    expect(rows()).toBe('#*....... ..#*.*#..');
  });

  test('a paste at the edge is kept on the arena, and one that cannot fit says what it lacks', () => {
    const { editing, drag, now } = bench('.....', 'off', { spawns: [[0.5, 0.5]] });
    drag('select', [0, 0], [4, 0]);
    editing.copy();
    editing.remove();
    drag('paste', [0, 0]);
    expect(now().spawns).toEqual([[0.5, 0.5]]);
    const small = bench('...');
    small.drag('paste', [1, 0]);
    expect(small.said).toEqual(['The copy is larger than this arena, so it goes without 1 spawn.']);
  });

  test('a selection moved twice leaves what it was set down on', () => {
    const { editing, drag, rows, now } = bench('#..**...', 'off', { spawns: [[4.5, 0.5]] });
    drag('select', [0, 0], [1, 0]);
    drag('select', [0, 0], [3, 0]);
    expect(rows()).toBe('...#*...');
    drag('select', [3, 0], [6, 0]);
    expect([rows(), now().spawns]).toEqual(['...**.#.', [[4.5, 0.5]]]);
    editing.retrace('undo');
    expect(rows()).toBe('...#*...');
  });

  test('a selection moved over the mirror and on keeps its twin', () => {
    const { drag, rows } = bench('#.......#', 'flip');
    drag('select', [0, 0], [2, 0]);
    drag('select', [0, 0], [3, 0]);
    drag('select', [3, 0], [1, 0]);
    expect(rows()).toBe('.#.....#.');
  });

  test('a move takes marks along, stretches wires, and is mirrored', () => {
    const { drag, take, rows, now } = bench('k..G..k ....... .......', 'flip');
    drag('wire', [0, 0], [3, 0]);
    take('spawn');
    drag('brush', [1, 0]);
    drag('select', [0, 0], [1, 0]);
    drag('select', [1, 0], [1, 1], [1, 9]);
    expect(rows()).toBe('...G... ....... k.....k');
    expect(now().spawns.join(' ')).toBe('1.5,2.5 5.5,2.5');
    expect(now().rules?.map(({ when, at }) => `${when} ${at}`)).toEqual([
      '0.5,2.5 3.5,0.5',
      '6.5,2.5 3.5,0.5',
    ]);
  });

  test('a copy is pasted with its wires, and the original can be cleared', () => {
    const { editing, drag, rows, now } = bench('k.G ... ...');
    drag('wire', [0, 0], [2, 0]);
    drag('select', [0, 0], [2, 0]);
    editing.copy();
    editing.remove();
    drag('paste', [1, 1], [1, 2]);
    expect(rows()).toBe('... ... k.G');
    expect(now().rules).toMatchObject([{ when: [0.5, 2.5], at: [[2.5, 2.5]] }]);
  });

  test('resizing keeps the middle, and drops what falls outside', () => {
    const { editing, take, drag, rows, now, said } = bench('*.#.*');
    take('spawn');
    drag('brush', [0, 0]);
    drag('brush', [1, 0]);
    editing.change((blueprint) => resize(blueprint, { width: 3, height: 3 }));
    expect([rows(), now().spawns]).toEqual(['... .#. ...', [[0.5, 1.5]]]);
    expect(said).toEqual(['Removed 1 spawn.']);
  });

  test('a new size lets go of the selection', () => {
    const { editing, drag } = bench(bare(9, 9));
    drag('select', [6, 6], [8, 8]);
    editing.describe({ name: 'Same size' });
    expect(editing.selection.value).not.toBeNull();
    editing.change((blueprint) => resize(blueprint, { width: 3, height: 3 }));
    expect(editing.selection.value).toBeNull();
  });
});

test('a mark that a file puts beyond the edge is brought within reach', () => {
  const spawns: [number, number][] = [
    [100.5, -3],
    [0.25, 1],
  ];
  const draft = { ...bench(bare(3, 3)).now(), spawns };
  expect(toDraft(fromDraft(draft, kit)).spawns).toEqual([
    [2.5, 0.5],
    [0.25, 1],
  ]);
});

describe('with the engine', () => {
  test.each(catalog.arenas.map(({ id }) => id))(
    '%s is opened and saved with nothing lost',
    (id) => {
      const draft = builtInDraft(id);
      const blueprint = fromDraft(draft, kit);
      expect(readDraft(surveyDraft(toDraft(blueprint)).text)).toEqual(draft);
      if (!draft.halves && !draft.checkpoints) expect(mirrorOf(blueprint)).not.toBe('off');
    },
  );

  test('every template can be played, and is mirrored', () => {
    for (const draft of TEMPLATES.map(readDraft)) {
      expect(surveyDraft({ ...draft, teams: [0, 2, 3, 4] }).problems, draft.name).toEqual([]);
      expect(mirrorOf(fromDraft(draft, kit)), draft.name).not.toBe('off');
    }
  });

  test('every prop and supply has a swatch', () => {
    const props = [...swatches, ...armySwatches].flatMap(({ prop }) => prop ?? []);
    expect(new Set(props).size).toBe(kit.props.length);
    const gifts = (kind) => swatches.flatMap(({ mark }) => (mark?.kind === kind ? mark.gives : []));
    expect([gifts('pad'), gifts('vehicle').sort()]).toEqual([kit.supplies, kit.vehicles]);
  });

  test('each palette keeps to what its modes can use', () => {
    const groups = new Set(armySwatches.map(({ group }) => group));
    expect([...groups]).toEqual(['Bases', 'Levels', 'Walls', 'Ground']);
    expect(swatches.filter(({ prop }) => kit.props[prop]?.armies)).toEqual([]);
  });
});
