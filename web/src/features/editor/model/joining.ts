// The tools that join two tiles: the wire, and the placing of portals in pairs.

import { type Blueprint, type Cell, holds, isOn, propAt, within } from './blueprint';
import { outlinesOf } from './mirror';
import { type Context, type Gesture, NOTHING, type Outcome, type ToolAction } from './outcome';
import { paint } from './paint';
import { cellsIn, dab, isSame } from './shapes';
import { deedsAt, isPortal, link, wire } from './wiring';

const UNEVEN = 'The mirror would leave one of those portals with two twins. Choose another tile.';
const NO_WIRE = 'A wire runs from a switch, a plate or the floor to a gate, a door or a lamp.';

/** The portal that the next one will pair with: any that has no twin, and the latest first. */
export function waitingPortal(blueprint: Blueprint, latest: Cell | null): Cell | undefined {
  const ends = blueprint.links.flat();
  const waits = (cell: Cell): boolean =>
    isPortal(propAt(blueprint, cell)) && !ends.some((end) => isOn(end, cell));
  return latest && waits(latest) ? latest : cellsIn({ x: 0, y: 0, ...blueprint }).find(waits);
}

function linked(blueprint: Blueprint | undefined): Partial<Outcome> {
  return blueprint ? { blueprint } : { refusal: UNEVEN };
}

/** A portal is put down one at a time. */
export function pairing(context: Context, { from, to: end }: Gesture, prop: number): Outcome {
  const { blueprint, images } = context;
  if (!holds(blueprint, from)) return NOTHING;
  const [to, twin] = [within(blueprint, end), waitingPortal(blueprint, context.lastPortal)];
  const outlines = outlinesOf(blueprint, [dab(to, 1)], images);
  const placed = paint(blueprint, [to], prop, images);
  if (!twin || isSame(twin, to)) return { outlines, blueprint: placed, lastPortal: to };
  return { outlines, ...linked(link(placed, twin, to, images)) };
}

/** Joins two tiles by a drag from one to the other, or by a press on each. */
export const wiring: ToolAction = ({ blueprint, images, source }, gesture) => {
  const isTarget = (cell: Cell): boolean => deedsAt(blueprint, cell).length > 0;
  const isSource = (cell: Cell): boolean =>
    propAt(blueprint, cell)?.triggers || propAt(blueprint, cell)?.info.piece === 'floor';
  const isEnd = (cell: Cell): boolean => isPortal(propAt(blueprint, cell));
  const isPress = isSame(gesture.from, gesture.to);
  const start = isPress ? source : gesture.from;
  const [from, to] = start && isTarget(start) ? [gesture.to, start] : [start, gesture.to];
  const outlines = outlinesOf(blueprint, [dab(gesture.to, 1)], images);
  if (from && !isSame(from, to) && isEnd(from) && isEnd(to)) {
    return { outlines, source: null, ...linked(link(blueprint, from, to, images)) };
  }
  if (from && isSource(from) && isTarget(to)) {
    return { outlines, source: from, blueprint: wire(blueprint, from, to, images) };
  }
  if (isPress && (isSource(gesture.to) || isEnd(gesture.to))) {
    return { outlines, source: gesture.to };
  }
  return { outlines, source: null, refusal: NO_WIRE };
};
