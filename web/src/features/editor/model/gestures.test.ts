// Random gestures with every tool, and with keys pressed before the button is let go.

import type { Draft } from '@tinfront/sim-worker';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDraft, surveyDraft } from '../../../../../core-rs/wasm/pkg/engine.js';
import {
  type Blueprint,
  type Cell,
  cellOf,
  keyOf,
  levelAt,
  nounOf,
  propAt,
  tileAt,
  toDraft,
} from './blueprint';
import { clipping, type Editing } from './editing';
import {
  cellUnder,
  headingOf,
  type Image,
  imagesOf,
  levelUnder,
  MIRRORS,
  type Mirror,
  propUnder,
} from './mirror';
import { cutOut, resize } from './regions';
import { cellsIn, isIn, isSame } from './shapes';
import { armySwatches, bare, bench, FOR_ARMIES, kit, swatches } from './testing';
import { TOOLS, type Tool } from './tools';

const WIRED = ['switch', 'plate', 'gate', 'door', 'lamp', 'portal', 'belt-east', 'block'];
const MARKS = ['spawn', 'base', 'centre', 'rifle pad', 'health pad'];

/** Each is what a key does. Mirror goes all the way round, as one sort of symmetry is checked. */
const KEYS: Record<string, (editing: Editing) => unknown> = {
  undo: (editing) => editing.retrace('undo'),
  redo: (editing) => editing.retrace('redo'),
  remove: (editing) => editing.remove(),
  copy: (editing) => editing.copy(),
  cut: (editing) => [editing.copy(), editing.remove()],
  paste: (editing) => editing.startPasting(),
  all: (editing) => editing.selectAll(),
  escape: (editing) => editing.cancel(),
  tool: (editing) => editing.takeTool('line'),
  piece: (editing) => editing.stepSwatch(1),
  size: (editing) => (editing.size.value = (editing.size.value % 3) + 1),
  filled: (editing) => (editing.filled.value = !editing.filled.value),
  mirror: (editing) => [...MIRRORS, editing.mirror.value].map((each) => editing.takeMirror(each)),
};

const cell = fc.record({ x: fc.integer({ min: -1, max: 9 }), y: fc.integer({ min: -1, max: 8 }) });
const key = fc.constantFrom(...Object.keys(KEYS));
const among = (ids: string[]) => fc.constantFrom(...swatches.filter(({ id }) => ids.includes(id)));
const drag = fc.record({
  from: cell,
  /** Whether it starts on something that the tool can take hold of. */
  aims: fc.oneof(fc.constant(true), fc.boolean()),
  during: fc.array(fc.oneof({ arbitrary: cell, weight: 4 }, key), { maxLength: 4 }),
  after: fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, key),
});
/** A few drags with one tool and one piece. */
const spell = fc.record({
  tool: fc.oneof(
    fc.constantFrom(...(Object.keys(TOOLS) as Tool[])),
    fc.constantFrom<Tool>('brush', 'select', 'wire', 'paste'),
  ),
  swatch: fc.oneof(fc.constantFrom(...swatches), among(WIRED), among(MARKS)),
  drags: fc.array(drag, { minLength: 1, maxLength: 5 }),
});

/** An even arena that has marks, a wired gate and a pair of portals for gestures to upset. */
function furnished(width: number, height: number, mirror: Mirror): Draft {
  const { take, drag, now } = bench(bare(width, height), mirror);
  const pieces = [
    'switch',
    'gate',
    'portal',
    'portal',
    'spawn',
    'rifle pad',
    'health pad',
    'centre',
  ];
  for (const [at, id] of pieces.entries()) {
    take(id);
    drag('brush', [at % 4, 1 + Math.floor(at / 4)]);
  }
  drag('wire', [0, 1], [1, 1]);
  return now();
}

function cellsOf({ width, height }: Blueprint): Cell[] {
  return cellsIn({ x: 0, y: 0, width, height });
}

/** What an arena holds, as seen in one copy. The centre and a lap's marks are alone by design. */
function seenIn(blueprint: Blueprint, image: Image, images: readonly Image[]): string[] {
  const at = (spot: [number, number]) => String(image(spot));
  const tiles = cellsOf(blueprint).map((each) => {
    // A belt or a pane on the mirror's line cannot face both ways.
    const isOnLine = images.slice(1).some((other) => isSame(cellUnder(other, each), each));
    const info = propAt(blueprint, each)?.info;
    const prop =
      isOnLine && headingOf(info) ? info?.piece : propUnder(image, kit, tileAt(blueprint, each));
    const level = levelUnder(image, levelAt(blueprint, each));
    return `${at([each.x + 0.5, each.y + 0.5])} ${prop} ${level}`;
  });
  const marks = blueprint.marks.filter(
    ({ kind }) => !['centre', 'checkpoint', 'grid'].includes(kind),
  );
  const wires = blueprint.rules.flatMap((rule) =>
    rule.at.map((to) => `${at(rule.when)} ${rule.within} ${rule.do} ${rule.for} ${at(to)}`),
  );
  return [
    ...tiles,
    ...marks.map((mark) => `${at(mark.at)} ${mark.kind} ${mark.gives}`),
    ...blueprint.links.map((ends) => ends.map(at).sort().join(' to ')),
    ...new Set(wires),
  ].sort();
}

function expectEven(blueprint: Blueprint, mirror: Mirror): void {
  const images = imagesOf(blueprint, mirror);
  const [own, ...copies] = images.map((image) => seenIn(blueprint, image, images).join('\n'));
  for (const copy of copies) expect(copy).toBe(own);
}

/** Goes by numbers and places, and not by the serials that the editor itself relies on. */
function expectAnnounced(before: Blueprint, after: Blueprint, said: string[], moves: boolean) {
  for (const mark of before.marks) {
    const like = ({ marks }: Blueprint) =>
      marks.filter(({ kind, gives }) => kind === mark.kind && gives === mark.gives);
    const stays = moves || like(after).some(({ at }) => keyOf(at) === keyOf(mark.at));
    if (!stays || like(after).length < like(before).length) {
      expect(said.join()).toMatch(new RegExp(`Removed .*${nounOf(before, mark.kind)}`));
    }
  }
}

function handholds(editing: Editing, tool: Tool): Cell[] {
  const [blueprint, box] = [editing.shown.value, editing.selection.value?.box];
  if (tool === 'select') return box ? cellsIn(box) : [];
  if (tool !== 'wire') return blueprint.marks.map(({ at }) => cellOf(at));
  const pieces = ['door', 'portal'];
  return cellsOf(blueprint).filter((it) =>
    pieces.includes(propAt(blueprint, it)?.info.piece ?? ''),
  );
}

test('each gesture is the one step that it showed, stays even, and announces what it removes', () => {
  const seen = new Set<string>();
  const side = fc.constantFrom(8, 9);
  const gestures = fc
    .array(spell, { minLength: 6, maxLength: 14 })
    .map((spells) =>
      spells.flatMap(({ drags, ...held }) => drags.map((it) => ({ ...held, ...it }))),
    );
  fc.assert(
    fc.property(fc.constantFrom(...MIRRORS), side, side, gestures, (mirror, wide, high, all) => {
      const { editing, said, now } = bench('.', mirror, furnished(wide, high, mirror));
      clipping.value = cutOut(editing.shown.value, { x: 0, y: 1, width: 4, height: 2 });
      const { settled, canUndo } = editing.history;
      // What Undo must go back through, kept apart from the editor's own history.
      const [past, future]: Blueprint[][] = [[], []];
      const note = (before: Blueprint, moves: boolean) => {
        if (settled.value === before) return;
        past.push(before);
        future.length = 0;
        expectEven(settled.value, mirror);
        expectAnnounced(before, settled.value, said.splice(0), moves);
      };
      for (const { tool, swatch, from: anywhere, aims, during, after } of all) {
        editing.takeTool(tool);
        editing.swatch.value = swatch;
        const [before, holds] = [settled.value, aims ? handholds(editing, tool) : []];
        const from = holds.at((anywhere.x + anywhere.y) % holds.length) ?? anywhere;
        const floats = Boolean(editing.selection.value?.lifted);
        editing.point(from);
        const hover = editing.preview.value;
        editing.press(from);
        expect(toDraft(editing.shown.value)).toEqual(toDraft(hover?.blueprint as Blueprint));
        const outlined = hover?.outlines.flat() ?? [];
        const strays = cellsOf(before).filter(
          (it) =>
            tileAt(before, it) !== tileAt(editing.shown.value, it) &&
            !outlined.some((box) => isIn(it, box)),
        );
        expect(strays).toEqual([]);

        for (const event of during) {
          if (typeof event !== 'string') editing.point(event);
          else if (editing.pressed) KEYS[event]?.(editing);
          expect(settled.value).toBe(before);
        }
        const [shown, selection] = [now(), editing.shownSelection.value];
        said.length = 0;
        editing.release();
        expect(now()).toEqual(shown);
        if (editing.tool.value === 'select') expect(editing.selection.value).toEqual(selection);
        if (settled.value !== before) seen.add(floats ? 'second move' : tool);
        if (said.join().includes('Removed')) seen.add(`loss by ${tool}`);
        const moves = tool === 'select' || swatch.mark?.kind === 'centre' || holds.length > 0;
        note(before, moves || before.marks.some(({ at }) => isSame(cellOf(at), from)));

        const done = settled.value;
        if (after) KEYS[after]?.(editing);
        if (after !== 'undo' && after !== 'redo') note(done, false);
        else {
          const [source, sink] = after === 'undo' ? [past, future] : [future, past];
          if (source.length > 0) sink.push(done);
          expect(settled.value).toBe(source.pop() ?? done);
        }
        if (tool === 'select' && editing.selection.value) editing.copy();
        if (done.links.length > 0 && done.rules.length > 0) seen.add('wired and linked');
      }

      const { text, problems } = surveyDraft(now());
      expect(readDraft(text).tiles).toBe(now().tiles);
      expect(problems.filter(({ cause }) => cause.startsWith('there is no'))).toEqual([]);
      const whole = settled.value;
      editing.change((it) => resize(it, { width: wide - 4, height: high - 4 }));
      for (const { kind, at } of whole.marks) {
        const inside = isIn(cellOf(at), { x: 2, y: 2, width: wide - 4, height: high - 4 });
        if (!inside) expect(said.at(-1)).toContain(kind);
      }
      note(whole, true);
      for (const step of past.toReversed()) {
        editing.retrace('undo');
        expect(settled.value).toBe(step);
      }
      expect(canUndo.value).toBe(false);
    }),
    { seed: 1, numRuns: 100 },
  );
  const tools = [
    'brush',
    'line',
    'rectangle',
    'ellipse',
    'fill',
    'erase',
    'select',
    'paste',
    'wire',
  ];
  const hard = [
    'second move',
    'loss by select',
    'loss by brush',
    'loss by paste',
    'wired and linked',
  ];
  expect([...seen]).toEqual(expect.arrayContaining([...tools, ...hard]));
}, 60_000);

test('gestures on an arena for armies keep it even, with whole ramps and footprints on the grid', () => {
  const seen = new Set<string>();
  const spot = fc.record({
    x: fc.integer({ min: -1, max: 21 }),
    y: fc.integer({ min: -1, max: 21 }),
  });
  const ids = ['base', 'zone', 'level 0', 'level 1', 'level 2', 'ramp', 'ramp', 'heap', 'rock'];
  const tools = ['brush', 'brush', 'rectangle', 'ellipse', 'erase', 'select', 'select', 'paste'];
  const gesture = fc.tuple(
    fc.constantFrom(...ids),
    fc.constantFrom(...(tools as Tool[])),
    spot,
    spot,
  );
  const side = fc.constantFrom(20, 21);
  const gestures = fc.array(gesture, { minLength: 14, maxLength: 20 });
  fc.assert(
    fc.property(fc.constantFrom(...MIRRORS), side, side, gestures, (mirror, wide, high, all) => {
      const { editing, now, take, drag } = bench(bare(wide, high), mirror, FOR_ARMIES);
      take('level 1');
      drag('rectangle', [1, 1], [4, 4]);
      take('ramp');
      drag('brush', [5, 2]);
      drag('select', [0, 0], [8, 5]);
      editing.copy();
      for (const [id, tool, from, to] of all) {
        const before = editing.shown.value;
        editing.swatch.value = armySwatches.find((each) => each.id === id);
        editing.press(tool === 'select' ? (editing.selection.value?.box ?? from) : from, tool);
        editing.point(to);
        editing.release();
        if (editing.selection.value) editing.copy();
        const after = editing.shown.value;
        expectEven(after, mirror);
        expect(after.marks.flatMap(({ at }) => at).every(Number.isInteger)).toBe(true);
        if (/\D/.test(after.levels ?? '') && after.levels !== before.levels) seen.add(tool);
      }
      const ramps = now().levels?.match(/[<>^v]/g) ?? [];
      expect(surveyDraft(now()).relief?.ramps ?? []).toHaveLength(ramps.length);
    }),
    { seed: 1, numRuns: 24 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['brush', 'select', 'paste']));
}, 60_000);
