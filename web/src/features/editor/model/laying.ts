// The tools for the marks of vehicles and their modes, whose size, heading or order matters.

import type { Spot } from '@tinfront/sim-worker';
import {
  type Blueprint,
  type Cell,
  holds,
  type Mark,
  type MarkKind,
  middleOf,
  within,
} from './blueprint';
import { AREAS, areaBetween, lineBetween, tilesOf } from './courses';
import { marking } from './marking';
import { addMarks, markUnder, place } from './marks';
import { outlinesOf } from './mirror';
import { type Context, type Gesture, NOTHING, type Outcome } from './outcome';
import { isBlocked } from './paint';
import { dab, footprintOf, isSame, trail } from './shapes';

type Laying = (context: Context, gesture: Gesture, mark: MarkKind) => Outcome;

/** A press turns a parked vehicle by this many degrees. */
const TURN = 45;
/** The ways that a checkpoint may lie, and the most tiles that a press makes it reach to each side. */
const ACROSS: Spot[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
const FURTHEST = 12;

function gap(one: Spot, other: Spot): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

function ofKind({ marks }: Blueprint, kind: Mark['kind']): Mark[] {
  return marks.filter((mark) => mark.kind === kind);
}

function withList(blueprint: Blueprint, kind: Mark['kind'], list: readonly Mark[]): Blueprint {
  return { ...blueprint, marks: [...blueprint.marks.filter((it) => it.kind !== kind), ...list] };
}

function markOn(blueprint: Blueprint, kind: Mark['kind'], cell: Cell): Mark | undefined {
  return ofKind(blueprint, kind).find(({ at }) =>
    isSame(footprintOf(blueprint, { kind, at }), cell),
  );
}

/** An area belongs to the nearest base, in place of any that the base had. */
const layArea: Laying = ({ blueprint, images }, { from, to }, { kind }) => {
  const drawn = areaBetween(middleOf(from), middleOf(within(blueprint, to)));
  const outlines = outlinesOf(blueprint, [tilesOf(drawn, blueprint)], images);
  const bases = ofKind(blueprint, 'base');
  if (bases.length === 0) return { outlines, refusal: 'Place the bases first.' };
  if (isSame(from, to)) return { outlines, remark: 'Drag from one corner to the opposite one.' };
  const ownerOf = ({ at }: Pick<Mark, 'at'>): number => {
    const gaps = bases.map((base) => gap(base.at, at));
    return gaps.indexOf(Math.min(...gaps));
  };
  const copies = ofKind(
    addMarks(withList(blueprint, kind, []), [{ kind, ...drawn }], images),
    kind,
  );
  const owners = new Set(copies.map(ownerOf));
  if (owners.size < copies.length)
    return { outlines, refusal: 'Each mirrored copy needs a base of its own near it.' };
  const serial = Math.max(...blueprint.marks.map((mark) => mark.serial));
  const list = [
    ...ofKind(blueprint, kind).filter((old) => !owners.has(ownerOf(old))),
    ...copies.map((copy, at) => ({ ...copy, serial: serial + 1 + at })),
  ].sort((one, other) => ownerOf(one) - ownerOf(other));
  return { outlines, blueprint: withList(blueprint, kind, list) };
};

/** A new vehicle faces the middle, and a press on one that is there turns it. */
const park: Laying = (context, gesture, mark) => {
  const [{ blueprint, images }, { from, to }] = [context, gesture];
  const held = markOn(blueprint, mark.kind, from);
  if (held && !isSame(from, to)) return marking(context, gesture, mark);
  const cell = within(blueprint, to);
  const inward = Math.atan2(
    blueprint.height / 2 - cell.y - 0.5,
    blueprint.width / 2 - cell.x - 0.5,
  );
  const turned = held && (held.facing ?? 0) + (held.gives === mark.gives ? TURN : 0);
  const facing = turned ?? Math.round(inward / (Math.PI / 2)) * 90;
  const outlines = outlinesOf(blueprint, [dab(cell, 3)], images);
  const parked = { ...mark, facing };
  if (!held || held.gives !== mark.gives)
    return { outlines, blueprint: place(blueprint, parked, dab(cell, 1), images) };
  const copies = images.map((image) => markUnder(image, { ...held, ...parked }));
  const marks = blueprint.marks.map((old) => {
    const copy = copies.find(({ kind, at }) => kind === old.kind && gap(at, old.at) < 0.5);
    return copy ? { ...copy, serial: old.serial } : old;
  });
  return { outlines, blueprint: { ...blueprint, marks } };
};

/** A new point goes where it lengthens the way from the first base to the second least. */
const link: Laying = (context, gesture, mark) => {
  const { outlines, blueprint } = marking(context, gesture, mark);
  if (!blueprint) return { outlines };
  const known = new Set(context.blueprint.marks.map(({ serial }) => serial));
  const [points, [start, end]] = [ofKind(blueprint, mark.kind), ofKind(blueprint, 'base')];
  const chain = points.filter(({ serial }) => known.has(serial));
  for (const point of points.filter(({ serial }) => !known.has(serial))) {
    const detours = [start ?? point, ...chain].map((before, at) => {
      const after = chain[at] ?? end ?? point;
      return gap(before.at, point.at) + gap(point.at, after.at) - gap(before.at, after.at);
    });
    chain.splice(detours.lastIndexOf(Math.min(...detours)), 0, point);
  }
  return { outlines, blueprint: withList(blueprint, mark.kind, chain) };
};

/** The shortest line through a tile from wall to wall, as its first tile and its last. */
function narrowest(blueprint: Blueprint, cell: Cell): [Cell, Cell] {
  const last = (east: number, south: number): Cell => {
    const at = (step: number): Cell => ({ x: cell.x + east * step, y: cell.y + south * step });
    let step = 0;
    while (step < FURTHEST && !isBlocked(blueprint, at(step + 1))) step++;
    return at(step);
  };
  const length = ([from, to]: [Cell, Cell]): number => gap(middleOf(from), middleOf(to));
  const lines = ACROSS.map(([x, y]): [Cell, Cell] => [last(-x, -y), last(x, y)]);
  return lines.reduce((best, line) => (length(line) < length(best) ? line : best));
}

/** Whether the way from one checkpoint to the next passes between the ends of another. */
function crosses({ at, reach = [0, 0] }: Mark, from: Spot, to: Spot): boolean {
  const side = (start: Spot, step: Spot, spot: Spot): number =>
    step[0] * (spot[1] - start[1]) - step[1] * (spot[0] - start[0]);
  const leg: Spot = [to[0] - from[0], to[1] - from[1]];
  const end = (way: number): Spot => [at[0] + way * reach[0], at[1] + way * reach[1]];
  return (
    side(at, reach, from) * side(at, reach, to) < 0 &&
    side(from, leg, end(-1)) * side(from, leg, end(1)) < 0
  );
}

/** One that is drawn across the way between two others goes between them. Any other goes last. */
const layCheckpoint: Laying = (context, gesture, mark) => {
  const [{ blueprint, images }, { from }] = [context, gesture];
  const to = within(blueprint, gesture.to);
  if (markOn(blueprint, mark.kind, from))
    return isSame(from, to) ? { outlines: [[dab(from, 1)]] } : marking(context, gesture, mark);
  const [first, last] = isSame(from, to) ? narrowest(blueprint, from) : [from, to];
  const { at, reach } = lineBetween(middleOf(first), middleOf(last));
  // It runs to the far edges of its end tiles, so that nothing slips past.
  const whole = reach.map((half) => half + Math.sign(half) / 2) as Spot;
  const gates = ofKind(addMarks(blueprint, [{ ...mark, at, reach: whole }], images), mark.kind);
  const gate = gates.pop() as Mark;
  const next = gates.findIndex(
    (it, place) => place > 0 && crosses(gate, (gates[place - 1] ?? it).at, it.at),
  );
  return {
    outlines: [trail([first, last], 1).map((cell) => dab(cell, 1))],
    blueprint: withList(
      blueprint,
      mark.kind,
      gates.toSpliced(next < 0 ? gates.length : next, 0, gate),
    ),
  };
};

/** A lap has one direction, so its marks take no mirror. */
function unmirrored(laying: Laying): Laying {
  return (context, ...rest) => laying({ ...context, images: context.images.slice(0, 1) }, ...rest);
}

const LAYINGS: Partial<Record<Mark['kind'], Laying>> = {
  ...Object.fromEntries(AREAS.map((kind) => [kind, layArea])),
  vehicle: park,
  point: link,
  checkpoint: unmirrored(layCheckpoint),
  grid: unmirrored(marking),
};

/** These are of no use without vehicles, so the first of them turns vehicles on. */
const DRIVEN: readonly Mark['kind'][] = ['vehicle', 'goal', 'checkpoint'];

/** Puts down, moves or changes any kind of mark. */
export const laying: Laying = (context, gesture, mark) => {
  if (!holds(context.blueprint, gesture.from)) return NOTHING;
  const outcome = (LAYINGS[mark.kind] ?? marking)(context, gesture, mark);
  const { blueprint } = outcome;
  if (!blueprint || !DRIVEN.includes(mark.kind)) return outcome;
  return { ...outcome, blueprint: { ...blueprint, about: { ...blueprint.about, vehicles: true } } };
};
