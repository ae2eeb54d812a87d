// What each tool makes of a gesture.

import { type Cell, holds, isOn, type MarkKind, tileAt, within } from './blueprint';
import { pairing, wiring } from './joining';
import { carry, place } from './marks';
import { outlinesOf } from './mirror';
import { type Context, type Gesture, NOTHING, type Outcome, type ToolAction } from './outcome';
import { erase, isBlocked, paint } from './paint';
import { pasting, selecting } from './selecting';
import * as shapes from './shapes';
import { isPortal } from './wiring';

type Shape = (context: Context, gesture: Gesture) => { cells: Cell[]; boxes: shapes.Box[] };

/** A mark is put down one at a time, and a press on one of its kind picks that one up. */
function marking({ blueprint, images }: Context, gesture: Gesture, mark: MarkKind): Outcome {
  const [{ from }, to] = [gesture, within(blueprint, gesture.to)];
  if (!holds(blueprint, from)) return NOTHING;
  const held = blueprint.marks.find(({ kind, at }) => kind === mark.kind && isOn(at, from));
  const outlines = outlinesOf(blueprint, [shapes.dab(to, 1)], images);
  const carries = held && !shapes.isSame(to, from);
  const next = carries ? carry(blueprint, held, to, images) : place(blueprint, mark, to, images);
  // The centre has no twin, so its copies are outlined only where they clear a piece away.
  const changes = ([box]: shapes.Box[]): boolean =>
    mark.kind !== 'centre' || (box !== undefined && isBlocked(blueprint, box));
  return { blueprint: next, outlines: outlines.filter((copy, at) => at === 0 || changes(copy)) };
}

function drawing(shape: Shape): ToolAction {
  return (context, gesture) => {
    const { blueprint, images, swatch } = context;
    if (swatch.prop === undefined) return marking(context, gesture, swatch.mark);
    if (isPortal(blueprint.kit.props[swatch.prop])) return pairing(context, gesture, swatch.prop);
    const { cells, boxes } = shape(context, gesture);
    const outlines = outlinesOf(blueprint, boxes, images);
    return { outlines, blueprint: paint(blueprint, cells, swatch.prop, images) };
  };
}

const freehand: Shape = ({ size }, { path, to }) => ({
  cells: shapes.trail(path, size),
  boxes: [shapes.dab(to, size)],
});

/** A shape that is drawn from corner to corner. */
function boxed(cellsOf: (box: shapes.Box, filled: boolean) => Cell[]): Shape {
  return ({ blueprint, filled }, { from, to }) => {
    const box = shapes.cropped(shapes.boxBetween(from, to), blueprint);
    return box ? { cells: cellsOf(box, filled), boxes: [box] } : { cells: [], boxes: [] };
  };
}

/** Takes the top layer of a tile, which is the one that the eraser would. */
const picking: ToolAction = ({ blueprint, swatches }, { to }) => {
  const marks = isBlocked(blueprint, to) ? [] : blueprint.marks;
  const top = marks.findLast(({ at }) => isOn(at, to));
  const swatch = swatches.find(({ mark, prop }) =>
    top ? mark?.kind === top.kind && mark.gives === top.gives : prop === tileAt(blueprint, to),
  );
  return swatch ? { swatch, outlines: [[shapes.dab(to, 1)]] } : NOTHING;
};

const ACTIONS = {
  brush: drawing(freehand),
  line: drawing((context, { from, to }) => freehand(context, { from, to, path: [from, to] })),
  rectangle: drawing(boxed(shapes.rectangle)),
  ellipse: drawing(boxed(shapes.ellipse)),
  fill: drawing(({ blueprint }, { from }) => {
    const cells = shapes.flood(blueprint, from);
    return { cells, boxes: shapes.runsOf(cells) };
  }),
  erase: (context, gesture) => {
    const [{ blueprint, images }, { cells, boxes }] = [context, freehand(context, gesture)];
    const outlines = outlinesOf(blueprint, boxes, images);
    return { outlines, blueprint: erase(blueprint, cells, images) };
  },
  pick: picking,
  select: selecting,
  paste: pasting,
  wire: wiring,
  /** The picture moves, and the blueprint does not. */
  pan: () => NOTHING,
} satisfies Record<string, ToolAction>;

export type Tool = keyof typeof ACTIONS;

export const TOOLS: Record<Tool, ToolAction> = ACTIONS;

export const DRAWING_TOOLS: readonly Tool[] = ['brush', 'line', 'rectangle', 'ellipse', 'fill'];
