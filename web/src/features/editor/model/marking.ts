// The tool that puts marks down and drags them. A start or a site can bring its heaps and can along.

import type { KitProp, Spot } from '@tinfront/sim-worker';
import {
  type Blueprint,
  type Cell,
  cellOf,
  clamp,
  floorOf,
  holds,
  isBase,
  type Mark,
  type MarkKind,
  middleOf,
  propAt,
  sideOf,
  tileAt,
} from './blueprint';
import { carry, place } from './marks';
import { type Image, outlinesOf } from './mirror';
import { type Context, type Gesture, NOTHING, type Outcome } from './outcome';
import { isBlocked, laid, paint } from './paint';
import { type Box, cellsIn, dab, footprintOf, isIn, isSame, middleOfBox } from './shapes';
import { rewired } from './wiring';

/** Where a new base's heaps lie along each of its two far sides, in tiles outward from its middle. */
const HEAPS = [3.5, 1.5, -0.5, -2.5];
/** Its can lies by a near side, this far along it and a tile further off, which leaves room for a pump. */
const CAN = 3.5;

interface Deposit extends Cell {
  prop: number;
}

/** The deposits that a new base is given, with the heaps on the sides away from the arena's middle. */
function stockFor({ kit, width, height }: Blueprint, [x, y]: Spot): Deposit[] {
  const [east, south] = [x > width / 2 ? 1 : -1, y > height / 2 ? 1 : -1];
  const out = kit.command.footprint / 2 + kit.command.gap + 0.5;
  const deposit = (of: KitProp['holds'], across: number, down: number): Deposit => ({
    ...cellOf([x + east * across, y + south * down]),
    prop: kit.props.findIndex((prop) => prop.holds === of),
  });
  const heaps = HEAPS.flatMap((along) => [deposit('tin', along, out), deposit('tin', out, along)]);
  return [...heaps, deposit('oil', CAN, -out - 1)];
}

/** The deposits in reach of a base, and nearer to it than to any other. */
function stockOf(blueprint: Blueprint, base: Mark): Deposit[] {
  const { reach } = blueprint.kit.command;
  const rivals = blueprint.marks.filter((it) => it !== base && isBase(blueprint, it.kind));
  const isOwn = (cell: Cell): boolean => {
    const [x, y] = middleOf(cell);
    const far = ({ at }: Mark): number => Math.hypot(at[0] - x, at[1] - y);
    return far(base) <= reach && rivals.every((rival) => far(rival) > far(base));
  };
  return cellsIn(dab(cellOf(base.at), 2 * Math.ceil(reach) + 3))
    .filter((cell) => propAt(blueprint, cell)?.holds && isOwn(cell))
    .map((cell) => ({ ...cell, prop: tileAt(blueprint, cell) }));
}

function withStock(blueprint: Blueprint, stock: Deposit[], images: readonly Image[]): Blueprint {
  const propFor = (cell: Cell): number | undefined => stock.find((it) => it === cell)?.prop;
  return rewired(blueprint, { ...blueprint, tiles: laid(blueprint, stock, images, propFor) });
}

/** Slides a footprint and its deposits by as much of a step as keeps them all on the arena. */
function slid(arena: Blueprint, box: Box, stock: Deposit[], step: Cell): [Box, Deposit[]] {
  const cells = [...cellsIn(box), ...stock];
  const along = (axis: keyof Cell, side: number): number => {
    const all = cells.map((cell) => cell[axis]);
    return clamp(step[axis], -Math.min(...all), side - 1 - Math.max(...all));
  };
  const [x, y] = [along('x', arena.width), along('y', arena.height)];
  const moved = <Thing extends Cell>(it: Thing): Thing => ({ ...it, x: it.x + x, y: it.y + y });
  return [moved(box), stock.map(moved)];
}

function outlined({ blueprint, images }: Context, box: Box, stock: Deposit[]): Box[][] {
  return outlinesOf(blueprint, [box, ...stock.map((cell) => dab(cell, 1))], images);
}

function carrying(context: Context, held: Mark, step: Cell): Outcome {
  const { blueprint, images, stocked } = context;
  const was = footprintOf(blueprint, held);
  const lifted = stocked && isBase(blueprint, held.kind) ? stockOf(blueprint, held) : [];
  const [box, stock] = slid(blueprint, was, lifted, step);
  const outlines = outlined(context, box, stock);
  if (isSame(box, was)) return { outlines };
  const bare = paint(blueprint, lifted, floorOf(blueprint.kit), images);
  return { outlines, blueprint: withStock(carry(bare, held, box, images), stock, images) };
}

function placing(context: Context, mark: MarkKind, cell: Cell): Outcome {
  const { blueprint, images, stocked } = context;
  const wished = dab(cell, sideOf(blueprint, mark.kind));
  const fresh =
    stocked && isBase(blueprint, mark.kind) ? stockFor(blueprint, middleOfBox(wished)) : [];
  const [box, stock] = slid(blueprint, wished, fresh, { x: 0, y: 0 });
  const placed = withStock(place(blueprint, mark, box, images), stock, images);
  return { outlines: outlined(context, box, stock), blueprint: placed };
}

/** A mark is put down one at a time, and a press on one of its kind picks that one up. */
export function marking(context: Context, { from, to }: Gesture, mark: MarkKind): Outcome {
  const { blueprint } = context;
  if (!holds(blueprint, from)) return NOTHING;
  const held = blueprint.marks.find(
    (it) => it.kind === mark.kind && isIn(from, footprintOf(blueprint, it)),
  );
  // A pad that is pressed and not dragged takes the gift in hand.
  const carries = held && (!isSame(to, from) || sideOf(blueprint, mark.kind) > 1);
  const outcome = carries
    ? carrying(context, held, { x: to.x - from.x, y: to.y - from.y })
    : placing(context, mark, to);
  // The centre has no twin, so its copies are outlined only where they clear a piece away.
  const changes = ([box]: Box[], copy: number): boolean =>
    copy === 0 || mark.kind !== 'centre' || (box !== undefined && isBlocked(blueprint, box));
  return { ...outcome, outlines: outcome.outlines.filter(changes) };
}
