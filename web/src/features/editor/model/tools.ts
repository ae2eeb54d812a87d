// What each tool makes of a gesture.

import equal from 'fast-deep-equal';
import { type Cell, floorOf, levelAt, tileAt } from './blueprint';
import { pairing, wiring } from './joining';
import { laying } from './laying';
import { paintLevel } from './levels';
import { outlinesOf } from './mirror';
import { type Context, type Gesture, NOTHING, type ToolAction } from './outcome';
import { erase, isBlocked, paint } from './paint';
import { eraseRamps, ramping } from './ramps';
import { pasting, selecting } from './selecting';
import * as shapes from './shapes';
import { laysLevel } from './swatches';
import { isPortal } from './wiring';

type Shape = (context: Context, gesture: Gesture) => { cells: Cell[]; boxes: shapes.Box[] };

function drawing(shape: Shape): ToolAction {
  return (context, gesture) => {
    const { blueprint, images, swatch } = context;
    if (swatch.mark) return laying(context, gesture, swatch.mark);
    if (swatch.ramp) return ramping(context, gesture);
    const { prop, level } = swatch;
    if (prop !== undefined && isPortal(blueprint.kit.props[prop])) {
      return pairing(context, gesture, prop);
    }
    const { cells, boxes } = shape(context, gesture);
    return {
      outlines: outlinesOf(blueprint, boxes, images),
      blueprint:
        level === undefined
          ? paint(blueprint, cells, prop, images)
          : paintLevel(blueprint, cells, String(level), images),
    };
  };
}

const freehand: Shape = ({ size }, { path, to }) => ({
  cells: shapes.trail(path, size),
  boxes: [shapes.dab(to, size)],
});

/** A shape that is drawn from corner to corner. */
function boxed(cellsOf: (box: shapes.Box, filled: boolean) => Cell[]): Shape {
  return ({ blueprint, filled, swatch }, { from, to }) => {
    const box = shapes.cropped(shapes.boxBetween(from, to), blueprint);
    // A ring of high ground is never what is meant.
    const isSolid = filled || swatch.level !== undefined;
    return box ? { cells: cellsOf(box, isSolid), boxes: [box] } : { cells: [], boxes: [] };
  };
}

/** Takes the top layer of a tile, which is the one that the eraser would. Under bare floor is its level. */
const picking: ToolAction = ({ blueprint, swatches }, { to }) => {
  const marks = isBlocked(blueprint, to) ? [] : blueprint.marks;
  const top = marks.findLast((mark) => shapes.isIn(to, shapes.footprintOf(blueprint, mark)));
  const isBare = blueprint.levels && tileAt(blueprint, to) === floorOf(blueprint.kit);
  const swatch = swatches.find((each) => {
    if (top) return each.mark?.kind === top.kind && each.mark.gives === top.gives;
    return isBare ? laysLevel(each, levelAt(blueprint, to)) : each.prop === tileAt(blueprint, to);
  });
  return swatch ? { swatch, outlines: [[shapes.dab(to, 1)]] } : NOTHING;
};

/** Ramps go only when a stroke finds nothing else, so that the rocks on one can be cleared. */
const erasing: ToolAction = (context, gesture) => {
  const [{ blueprint, images }, { cells, boxes }] = [context, freehand(context, gesture)];
  const erased = erase(blueprint, cells, images);
  return {
    outlines: outlinesOf(blueprint, boxes, images),
    blueprint: equal(erased, blueprint) ? eraseRamps(blueprint, cells, images) : erased,
  };
};

const ACTIONS = {
  brush: drawing(freehand),
  line: drawing((context, { from, to }) => freehand(context, { from, to, path: [from, to] })),
  rectangle: drawing(boxed(shapes.rectangle)),
  ellipse: drawing(boxed(shapes.ellipse)),
  fill: drawing(({ blueprint, swatch }, { from }) => {
    const cells = shapes.flood(blueprint, from, swatch.level === undefined ? tileAt : levelAt);
    return { cells, boxes: shapes.runsOf(cells) };
  }),
  erase: erasing,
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
