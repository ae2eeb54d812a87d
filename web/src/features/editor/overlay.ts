// What the editor draws over the arena: mirror lines, wires, problems, the selection and the cursor.

import type { Spot } from '@tinfront/sim-worker';
import { pairPaint } from '../../view/art/circuits';
import { CREAM, INK } from '../../view/art/colours';
import type { DraftCamera } from '../../view/render/draft/camera';
import type { Point } from '../../view/render/types';
import type { EditorDocument } from './document';
import { type Blueprint, middleOf } from './model/blueprint';
import type { Editing } from './model/editing';
import { lostMarks } from './model/losses';
import { outlinesOf } from './model/mirror';
import type { Box } from './model/shapes';

const YELLOW = '#ffd23f';
const ALARM = '#e5322a';
const WARNING = '#ff8a78';
const HIGHEST_PIXEL_RATIO = 2;
const CIRCLE = Array.from({ length: 41 }, (_, step) => (step * Math.PI) / 20);

/** Draws on the floor, in tiles. */
class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: DraftCamera,
  ) {}

  path(spots: readonly Spot[]): this {
    this.context.beginPath();
    return this.extend(spots);
  }

  extend(spots: readonly Spot[]): this {
    for (const [index, spot] of spots.entries()) {
      const { x, y } = this.camera.toScreen(...spot);
      this.context[index ? 'lineTo' : 'moveTo'](x, y);
    }
    return this;
  }

  circle([x, y]: Spot, radius: number): this {
    return this.path(
      CIRCLE.map((turn) => [x + Math.cos(turn) * radius, y + Math.sin(turn) * radius]),
    );
  }

  fill(paint: string): this {
    this.context.fillStyle = paint;
    this.context.fill();
    return this;
  }

  /** A line with an edge of ink, which shows on any floor. */
  stroke(paint: string, width: number, dashes: number[] = [], opacity = 1): void {
    const { context } = this;
    context.setLineDash(dashes);
    context.globalAlpha = opacity;
    for (const [strokeStyle, lineWidth] of [
      [INK, width + 2],
      [paint, width],
    ] as const) {
      Object.assign(context, { strokeStyle, lineWidth }).stroke();
    }
    context.globalAlpha = 1;
  }
}

function outline({ x, y, width, height }: Box): Spot[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
    [x, y],
  ];
}

export function drawOverlay(
  canvas: HTMLCanvasElement,
  screen: Point,
  camera: DraftCamera,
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
  const [pen, { editing }] = [new Pen(context, camera), doc];
  const blueprint = editing.shown.peek();
  drawHeat(pen, blueprint, doc.heat.peek());
  drawMirror(pen, blueprint, editing);
  drawWiring(pen, blueprint, editing);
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
  if (mirror === 'off') return;
  const [across, down] = [mirror === 'four' ? x : 0.4, mirror === 'turn' ? 0.4 : y];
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

function drawProblems(pen: Pen, doc: EditorDocument): void {
  const survey = doc.survey.peek();
  if (!survey) return;
  const { context, camera } = pen;
  const { width } = survey.of;
  const boxOf = (tile: number, length: number): Box => ({
    x: tile % width,
    y: Math.floor(tile / width),
    width: length,
    height: 1,
  });
  pen.path([]);
  for (const { tiles } of survey.problems) {
    let start = 0;
    for (const [index, tile] of tiles.entries()) {
      if (tiles[index + 1] === tile + 1 && (tile + 1) % width > 0) continue;
      pen.extend(outline(boxOf(tile - (index - start), index - start + 1)));
      start = index + 1;
    }
  }
  pen.fill(`${ALARM}80`);
  Object.assign(context, {
    font: '15px "Lilita One"',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  for (const [index, { tiles }] of survey.problems.entries()) {
    if (tiles[0] === undefined) continue;
    const { x, y } = camera.toScreen(...middleOf(boxOf(tiles[0], 1)));
    context.beginPath();
    context.arc(x, y - 22, 11, 0.8 * Math.PI, 0.2 * Math.PI);
    context.lineTo(x, y - 3);
    context.closePath();
    pen.stroke(CREAM, 3);
    pen.fill(ALARM);
    context.fillStyle = CREAM;
    context.fillText(String(index + 1), x, y - 21);
  }
}

function drawSelection(pen: Pen, blueprint: Blueprint, editing: Editing): void {
  const selection = editing.shownSelection.peek();
  if (!selection) return;
  const boxes = outlinesOf(blueprint, [selection.box], editing.images.peek()).flat();
  for (const [copy, box] of boxes.entries()) {
    pen.path(outline(box)).fill(`${YELLOW}26`);
    pen.stroke(YELLOW, 2.5, [8, 8], copy ? 0.4 : 1);
  }
}

/** Where the tool falls, with a cross on each mark that it would take away. */
function drawPreview(pen: Pen, editing: Editing): void {
  const preview = editing.preview.peek();
  if (!preview) return;
  const { tool, outlines, refusal, baseline, blueprint } = preview;
  for (const [copy, boxes] of outlines.entries()) {
    pen.path([]);
    for (const box of boxes) pen.extend(outline(box));
    pen.fill(refusal ? `${ALARM}50` : '#ffffff30');
    // A fill's many rows would be a thicket of lines.
    if (boxes.length > 1) continue;
    pen.stroke(tool === 'erase' || refusal ? WARNING : CREAM, 2, [], copy ? 0.45 : 1);
  }
  pen.path([]);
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
