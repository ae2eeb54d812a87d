// Adds and moves spawns, bases, pads and the other marks, with their mirrored twins.

import type { Spot } from '@tinfront/sim-worker';
import { type Blueprint, cellOf, isInside, keyOf, LISTS, type Mark, propAt } from './blueprint';
import { type Image, slidesOf, stepUnder } from './mirror';
import { unblock } from './paint';
import { type Box, boxBetween, cellsIn, footprintOf, middleOfBox } from './shapes';

type Newcomer = Omit<Mark, 'serial'>;

/** A tile holds one mark of each kind, and an arena one centre. */
function slotOf({ kind, at }: Newcomer): string {
  return kind === 'centre' ? kind : `${kind} ${keyOf(at)}`;
}

/** Each arrival takes its slot. Pads that arrive together go by name, the same on every side. */
function uncrowded(marks: readonly Mark[], arrivals: readonly Mark[]): Mark[] {
  const winners = new Map<string, Mark>();
  for (const mark of arrivals) {
    const rival = winners.get(slotOf(mark));
    if (!rival || (mark.gives ?? '') < (rival.gives ?? '')) winners.set(slotOf(mark), mark);
  }
  return marks.filter((mark) => (winners.get(slotOf(mark)) ?? mark) === mark);
}

function numbered({ marks }: Blueprint, newcomers: readonly Newcomer[]): Mark[] {
  const first = Math.max(0, ...marks.map(({ serial }) => serial)) + 1;
  return newcomers.map((mark, at) => ({ ...mark, serial: first + at }));
}

/** A mark's copy, which faces and lies the mirrored way. */
export function markUnder<Copied extends Newcomer>(image: Image, mark: Copied): Copied {
  const { at, reach, facing } = mark;
  const radians = ((facing ?? 0) * Math.PI) / 180;
  const [east, south] = stepUnder(image, [Math.cos(radians), Math.sin(radians)]);
  const degrees = (Math.round((Math.atan2(south, east) * 180) / Math.PI) + 360) % 360;
  return {
    ...mark,
    at: image(at),
    ...(reach && { reach: stepUnder(image, reach) }),
    ...(facing !== undefined && { facing: degrees }),
  };
}

/** Adds marks and their twins. One that is there already stays as it is. */
export function addMarks(
  blueprint: Blueprint,
  newcomers: readonly Newcomer[],
  images: readonly Image[],
): Blueprint {
  const copies = newcomers
    .flatMap((mark) => images.map((image) => markUnder(image, mark)))
    .filter(({ at }) => isInside(blueprint, at));
  const arrivals = numbered(blueprint, copies).map(
    (copy) =>
      blueprint.marks.find((old) => slotOf(old) === slotOf(copy) && old.gives === copy.gives) ??
      copy,
  );
  return {
    ...blueprint,
    marks: uncrowded([...new Set([...blueprint.marks, ...arrivals])], arrivals),
  };
}

/**
 * Moves each mark to the places given for it, if any, and its comments with it. It keeps its place
 * in the order of bases and zones. One that leaves the mirror's line has several, and gains twins.
 */
export function moveMarks(
  blueprint: Blueprint,
  placesOf: (at: Spot, list: string) => Spot[],
): Blueprint {
  const [moved, twins]: [Mark[], Mark[]] = [[], []];
  const marks = blueprint.marks.map((mark) => {
    const [at, ...others] = placesOf(mark.at, LISTS[mark.kind]);
    if (!at) return mark;
    twins.push(...others.map((other) => ({ ...mark, at: other })));
    const arrival = { ...mark, at };
    moved.push(arrival);
    return arrival;
  });
  const fresh = numbered(blueprint, twins);
  const all = uncrowded([...marks, ...fresh], [...moved, ...fresh]);
  return {
    ...blueprint,
    marks: all.filter(({ at }) => isInside(blueprint, at)),
    comments: blueprint.comments.map((comment) => {
      const [entry] = Array.isArray(comment.entry) ? placesOf(comment.entry, comment.key) : [];
      return entry ? { ...comment, entry } : comment;
    }),
  };
}

/** Clears each tile of a footprint where nobody could stand. A beacon may stand on a landmark. */
function clearedFor(
  blueprint: Blueprint,
  { kind }: Pick<Mark, 'kind'>,
  footprint: Box,
  images: readonly Image[],
): Blueprint {
  const cells = cellsIn(footprint);
  const isOnPlinth = cells.every((cell) => propAt(blueprint, cell)?.info.id === 'landmark');
  return kind === 'beacon' && isOnPlinth ? blueprint : unblock(blueprint, cells, images);
}

/** Puts a mark down on a footprint, which is cleared for it. */
export function place(
  blueprint: Blueprint,
  mark: Omit<Newcomer, 'at'>,
  footprint: Box,
  images: readonly Image[],
): Blueprint {
  const [cleared, at] = [clearedFor(blueprint, mark, footprint, images), middleOfBox(footprint)];
  // There is only one centre, so a second press moves it.
  const centred = moveMarks(cleared, (_, list) =>
    list === 'centre' && mark.kind === list ? [at] : [],
  );
  return addMarks(centred, [{ ...mark, at }], images);
}

/** Moves a mark and its twins to a footprint, which is cleared in the same way. */
export function carry(
  blueprint: Blueprint,
  mark: Mark,
  to: Box,
  images: readonly Image[],
): Blueprint {
  const from = footprintOf(blueprint, mark);
  // The tiles that its middle touches: four, if that is on a corner.
  const [x, y] = mark.at;
  const middle = boxBetween(cellOf(mark.at), { x: Math.ceil(x) - 1, y: Math.ceil(y) - 1 });
  const slides = slidesOf(middle, [to.x - from.x, to.y - from.y], images);
  return moveMarks(clearedFor(blueprint, mark, to, images), (spot, list) =>
    list === LISTS[mark.kind] ? slides.flatMap((slide) => slide(spot)) : [],
  );
}
