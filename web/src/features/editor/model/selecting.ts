// The tools that work on a rectangle: selecting, moving and pasting.

import { type Blueprint, type Cell, clamp, holds, within } from './blueprint';
import { lossesOf, withCovered } from './losses';
import { outlinesOf } from './mirror';
import { NOTHING, type ToolAction } from './outcome';
import { cutOut, move, paste } from './regions';
import { type Box, boxBetween, dab, isIn, isSame } from './shapes';

/** The box slid onto the arena, or for one that is too large, slid to cover it. */
function kept(arena: Blueprint, box: Box): Box {
  const along = (at: number, room: number): number =>
    clamp(at, Math.min(0, room), Math.max(0, room));
  return {
    ...box,
    x: along(box.x, arena.width - box.width),
    y: along(box.y, arena.height - box.height),
  };
}

/** A drag from inside the selection moves it, and any other makes a new one. */
export const selecting: ToolAction = ({ blueprint, images, selection }, { from, to }) => {
  const outlines = holds(blueprint, to) ? [[dab(to, 1)]] : [];
  if (!selection || !isIn(from, selection.box)) {
    const dismisses = isSame(from, to) && (selection || !holds(blueprint, from));
    const box = boxBetween(within(blueprint, from), within(blueprint, to));
    return { outlines, selection: dismisses ? null : { box } };
  }
  const { box: was, lifted = { from: blueprint, box: was } } = selection;
  const box = kept(blueprint, { ...was, x: was.x + to.x - from.x, y: was.y + to.y - from.y });
  if (isSame(box, was)) return { outlines };
  // Each move starts again from where it was lifted, so what it was set down on comes back.
  const step: [number, number] = [box.x - lifted.box.x, box.y - lifted.box.y];
  return {
    outlines,
    blueprint: isSame(box, lifted.box) ? lifted.from : move(lifted.from, lifted.box, step, images),
    baseline: withCovered(blueprint, lifted.from),
    selection: { box, lifted },
  };
};

/** Where a clipping falls when it is held by its middle. */
function landing(arena: Blueprint, { width, height }: Blueprint, { x, y }: Cell): Box {
  const corner = { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2) };
  return kept(arena, { ...corner, width, height });
}

export const pasting: ToolAction = ({ blueprint, images, clipping }, { from, to }) => {
  if (!clipping || !(holds(blueprint, from) || holds(blueprint, to))) return NOTHING;
  const box = landing(blueprint, clipping, to);
  const { width, height } = blueprint;
  const overhang = lossesOf(clipping, cutOut(clipping, { x: -box.x, y: -box.y, width, height }));
  return {
    outlines: outlinesOf(blueprint, [box], images),
    blueprint: paste(blueprint, clipping, { x: box.x, y: box.y }, images),
    remark: overhang && `The copy is larger than this arena, so it goes without ${overhang}.`,
  };
};
