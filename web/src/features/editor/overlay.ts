// What the editor draws over the arena: mirror lines, wires, footprints, problems and the cursor.

import { pairPaint } from '../../view/art/circuits';
import { CREAM, colourOf, INK } from '../../view/art/colours';
import type { Floor } from '../../view/render/arena/floor';
import type { DraftCamera } from '../../view/render/draft/camera';
import type { Point } from '../../view/render/types';
import type { EditorDocument } from './document';
import {
  type Blueprint,
  cellAt,
  isBase,
  type Mark,
  middleOf,
  startLetter,
} from './model/blueprint';
import { AREAS, tilesOf } from './model/courses';
import type { Editing } from './model/editing';
import { boxOf } from './model/labels';
import { lostMarks } from './model/losses';
import { outlinesOf } from './model/mirror';
import { footprintOf, runsOf } from './model/shapes';
import { DRAWING_TOOLS } from './model/tools';
import { Pen } from './pen';

const YELLOW = '#ffd23f';
const ALARM = '#e5322a';
const CAUTION = '#c2610c';
const WARNING = '#ff8a78';
const HIGHEST_PIXEL_RATIO = 2;

export function drawOverlay(
  canvas: HTMLCanvasElement,
  screen: Point,
  camera: DraftCamera,
  floor: Floor,
  doc: EditorDocument,
): void {
  const ratio = Math.min(devicePixelRatio, HIGHEST_PIXEL_RATIO);
  const [width, height] = [Math.round(screen.x * ratio), Math.round(screen.y * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, screen.x, screen.y);
  Object.assign(context, { lineJoin: 'round', lineCap: 'round' });
  const [pen, { editing }] = [new Pen(context, camera, floor), doc];
  const blueprint = editing.shown.peek();
  drawHeat(pen, blueprint, doc.heat.peek());
  drawMirror(pen, blueprint, editing);
  drawFloors(pen, blueprint);
  drawWiring(pen, blueprint, editing);
  drawBases(pen, blueprint, editing);
  drawCourses(pen, blueprint, editing);
  drawProblems(pen, doc);
  drawSelection(pen, blueprint, editing);
  drawPreview(pen, editing);
}

/** A row at a time, since a canvas has no perspective of its own. */
function drawHeat(
  { context, camera }: Pen,
  arena: Blueprint,
  heat: HTMLCanvasElement | null,
): void {
  if (!heat) return;
  const rows = heat.height / arena.height;
  context.globalAlpha = 0.7;
  for (let y = 0; y < arena.height; y++) {
    const [top, bottom] = [y, y + 1].map((edge) => Math.round(camera.toScreen(0, edge).y));
    const [left, right] = [0, arena.width].map((edge) => camera.toScreen(edge, y + 0.5).x);
    const [across, down] = [Number(right) - Number(left), Number(bottom) - Number(top)];
    context.drawImage(heat, 0, y * rows, heat.width, rows, Number(left), Number(top), across, down);
  }
  context.globalAlpha = 1;
}

function drawMirror(pen: Pen, { width, height }: Blueprint, editing: Editing): void {
  const mirror = editing.mirror.peek();
  const [x, y] = [width / 2, height / 2];
  if (editing.images.peek().length === 1) return;
  if (mirror === 'diagonal') {
    pen
      .path([
        [0, 0],
        [width, height],
      ])
      .stroke(CREAM, 1.5, [7, 9], 0.55);
    return;
  }
  const across = mirror === 'four' || mirror === 'over' ? x : 0.4;
  const down = mirror === 'four' || mirror === 'flip' ? y : 0.4;
  pen.path([
    [x, y - down],
    [x, y + down],
  ]);
  pen.extend([
    [x - across, y],
    [x + across, y],
  ]);
  pen.stroke(CREAM, 1.5, mirror === 'turn' ? [] : [7, 9], 0.55);
}

function drawFloors(pen: Pen, { floors }: Blueprint): void {
  for (const floor of floors) {
    const box = boxOf(floor);
    pen.path().box(box).stroke(CREAM, 1.5, [3, 6], 0.8);
    pen.caption([box.x + 0.2, box.y + 0.2], floor.name);
  }
}

/** A match shows the wires of switches and plates, but neither zones nor what links portals. */
function drawWiring(pen: Pen, { links, rules }: Blueprint, editing: Editing): void {
  const opacity = editing.tool.peek() === 'wire' ? 1 : 0.55;
  for (const [index, ends] of links.entries()) {
    pen.path(ends).stroke(pairPaint(index + 1), 2, [2, 8], opacity);
  }
  for (const { when, within, at } of rules) {
    if (within === undefined) continue;
    pen.circle(when, within);
    for (const to of at) pen.extend([when, to]);
    pen.stroke('#6fdcf5', 2, [6, 7], opacity);
    pen.circle(when, 0.18).fill('#6fdcf5').stroke('#6fdcf5', 1);
  }
  const [source, cursor] = [editing.looseEnd.peek(), editing.cursor.peek()];
  if (!source) return;
  pen.circle(middleOf(source), 0.75).stroke(YELLOW, 3);
  if (cursor) pen.path([middleOf(source), middleOf(cursor)]).stroke(YELLOW, 2, [6, 7]);
}

/** Each start's and site's footprint. One that is being furnished shows where its deposits may lie. */
function drawBases(pen: Pen, blueprint: Blueprint, editing: Editing): void {
  const { gap, reach } = blueprint.kit.command;
  const isFurnishing =
    editing.swatch.peek().group === 'Bases' && DRAWING_TOOLS.includes(editing.tool.peek());
  const cursor = editing.cursor.peek();
  const bases = blueprint.marks.filter(({ kind }) => isBase(blueprint, kind));
  for (const base of bases) {
    const { x, y, width, height } = footprintOf(blueprint, base);
    pen.path().box({ x, y, width, height }).stroke(CREAM, 1.5, [], 0.9);
    const isNear = cursor && Math.hypot(cursor.x - base.at[0], cursor.y - base.at[1]) < reach + 2;
    if (!isFurnishing || !isNear) continue;
    const clear = { x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap };
    pen.path().box(clear).stroke(WARNING, 1.5, [], 0.7);
    pen.circle(base.at, reach).stroke(CREAM, 1.5, [], 0.7);
  }
  for (const [number, { at }] of bases.filter(({ kind }) => kind === 'base').entries()) {
    const { paint, text } = colourOf(number);
    pen.pin(at, startLetter(number), paint, text);
  }
}

/** The way along the chain and round the lap. Marks of the kind in hand show their place in their list. */
function drawCourses(pen: Pen, blueprint: Blueprint, editing: Editing): void {
  const of = (kind?: Mark['kind']): Mark[] => blueprint.marks.filter((it) => it.kind === kind);
  const [lap, inHand] = [of('checkpoint'), editing.swatch.peek().mark?.kind];
  for (const way of [of('point'), [...lap, ...lap.slice(0, 1)]])
    pen.path(way.map(({ at }) => at)).stroke(CREAM, 1.5, [2, 8], 0.7);
  // The eraser takes an area or a checkpoint by its middle.
  const isErasing = editing.tool.peek() === 'erase';
  for (const kind of [...AREAS, 'checkpoint', 'grid'] as const) {
    if (kind !== inHand && (!isErasing || kind === 'grid')) continue;
    for (const [place, mark] of of(kind).entries()) {
      const { paint, text } = AREAS.includes(kind) ? colourOf(place) : { paint: INK, text: CREAM };
      if (AREAS.includes(kind)) pen.path().box(tilesOf(mark, blueprint)).stroke(paint, 2, [6, 7]);
      pen.pin(middleOf(footprintOf(blueprint, mark)), String(place + 1), paint, text);
    }
  }
}

function drawProblems(pen: Pen, doc: EditorDocument): void {
  const survey = doc.survey.peek();
  if (!survey) return;
  const cells = survey.problems.map(({ tiles }) => tiles.map((tile) => cellAt(survey.of, tile)));
  pen.path();
  for (const run of cells.flatMap(runsOf)) pen.box(run);
  const paint = survey.playable ? CAUTION : ALARM;
  pen.fill(`${paint}80`);
  for (const [index, [first]] of cells.entries()) {
    if (first) pen.pin(middleOf(first), String(index + 1), paint);
  }
}

function drawSelection(pen: Pen, blueprint: Blueprint, editing: Editing): void {
  const selection = editing.shownSelection.peek();
  if (!selection) return;
  const boxes = outlinesOf(blueprint, [selection.box], editing.images.peek()).flat();
  for (const [copy, box] of boxes.entries()) {
    pen.path().box(box).fill(`${YELLOW}26`);
    pen.stroke(YELLOW, 2.5, [8, 8], copy ? 0.4 : 1);
  }
}

/** Where the tool falls, with a cross on each mark that it would take away. */
function drawPreview(pen: Pen, editing: Editing): void {
  const preview = editing.preview.peek();
  if (!preview) return;
  const { tool, outlines, refusal, baseline, blueprint } = preview;
  for (const [copy, boxes] of outlines.entries()) {
    pen.path();
    for (const box of boxes) pen.box(box);
    pen.fill(refusal ? `${ALARM}50` : '#ffffff30');
    // A fill's many rows would be a thicket of lines.
    if (tool === 'fill' && editing.holdsPaint.peek()) continue;
    pen.stroke(tool === 'erase' || refusal ? WARNING : CREAM, 2, [], copy ? 0.45 : 1);
  }
  pen.path();
  for (const { at } of lostMarks(baseline, blueprint)) {
    for (const lean of [-0.35, 0.35]) {
      pen.extend([
        [at[0] - lean, at[1] - 0.35],
        [at[0] + lean, at[1] + 0.35],
      ]);
    }
  }
  pen.stroke(WARNING, 3);
}
