// The marks of vehicles and their modes: from a file's lists, back to them, and as they are drawn.
// An area or a checkpoint is a mark at its middle, so it is moved, copied and erased as any other is.

import type { AreaInfo, ArenaInfo, CheckpointInfo, Draft, Span, Spot } from '@tinfront/sim-worker';
import type { Size } from '../../../view/render/types';
import type { Blueprint, Mark } from './blueprint';

type Lists = Pick<
  Draft,
  'parked' | 'protected' | 'chain' | 'goals' | 'kickoffs' | 'checkpoints' | 'grid'
>;
type Shape = Pick<Mark, 'at' | 'reach'>;

export const AREAS: readonly Mark['kind'][] = ['protected', 'goal', 'kickoff'];

export function lineBetween(from: Spot, to: Spot): Required<Shape> {
  const reach: Spot = [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2];
  return { at: [from[0] + reach[0], from[1] + reach[1]], reach };
}

/** The area between two corner tiles. */
export function areaBetween(from: Spot, to: Spot): Required<Shape> {
  const middle = ([x, y]: Spot): Spot => [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
  return lineBetween(middle(from), middle(to));
}

/** Its two ends. One that a move or a new size has left beyond the edge is brought onto it. */
export function endsOf({ at, reach = [0, 0] }: Shape, arena: Size, margin = 0): Span {
  const along = (axis: 0 | 1, way: number, side: number): number =>
    Math.max(margin, Math.min(side - margin, at[axis] + way * reach[axis]));
  const end = (way: number): Spot => [along(0, way, arena.width), along(1, way, arena.height)];
  return { from: end(-1), to: end(1) };
}

function cornersOf(area: Shape, arena: Size): Span {
  const { from, to } = endsOf(area, arena, 0.5);
  return { from: from.map(Math.floor) as Spot, to: to.map(Math.floor) as Spot };
}

export function tilesOf(area: Shape, arena: Size): AreaInfo {
  const { from, to } = cornersOf(area, arena);
  const [x, y] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  return { x, y, width: Math.abs(to[0] - from[0]) + 1, height: Math.abs(to[1] - from[1]) + 1 };
}

/** The marks in a draft's lists, and the draft without those lists. */
export function readCourses<Fields extends Lists>(
  draft: Fields,
): [Omit<Mark, 'serial'>[], Omit<Fields, keyof Lists>] {
  const { parked, protected: safe, chain, goals, kickoffs, checkpoints, grid, ...rest } = draft;
  const areas = (kind: Mark['kind'], spans: Span[] = []): Omit<Mark, 'serial'>[] =>
    spans.map(({ from, to }) => ({ kind, ...areaBetween(from, to) }));
  const marks: Omit<Mark, 'serial'>[] = [
    ...areas('protected', safe),
    ...areas('kickoff', kickoffs),
    ...areas('goal', goals),
    ...(chain ?? []).map((at) => ({ kind: 'point' as const, at })),
    ...(checkpoints ?? []).map((it) => ({
      kind: 'checkpoint' as const,
      ...lineBetween(it.from, it.to),
    })),
    ...(grid ?? []).map((at) => ({ kind: 'grid' as const, at })),
    ...(parked ?? []).map(({ vehicle, ...it }) => ({
      kind: 'vehicle' as const,
      gives: vehicle,
      ...it,
    })),
  ];
  return [marks, rest];
}

/** Each list, with its areas in some form. One that is empty is left out, as the engine leaves it. */
function listsOf<Area>(blueprint: Blueprint, areaOf: (area: Shape, arena: Size) => Area) {
  const list = <Entry>(kind: Mark['kind'], entry: (mark: Mark) => Entry): Entry[] =>
    blueprint.marks.filter((mark) => mark.kind === kind).map(entry);
  const area = (mark: Mark): Area => areaOf(mark, blueprint);
  const lists = {
    parked: list('vehicle', ({ at, gives = '', facing = 0 }) => ({ at, vehicle: gives, facing })),
    protected: list('protected', area),
    goals: list('goal', area),
    kickoffs: list('kickoff', area),
    chain: list('point', ({ at }) => at),
    checkpoints: list('checkpoint', (mark) => endsOf(mark, blueprint)),
    grid: list('grid', ({ at }) => at),
  };
  const filled = Object.entries(lists).filter(([, entries]) => entries.length > 0);
  return Object.fromEntries(filled) as Partial<typeof lists>;
}

export function writeCourses(blueprint: Blueprint): Lists {
  return listsOf(blueprint, cornersOf);
}

export function coursesOnShow(blueprint: Blueprint): Pick<ArenaInfo, keyof Lists | 'centre'> {
  const { checkpoints = [], ...lists } = listsOf(blueprint, tilesOf);
  const { width, height, marks } = blueprint;
  const centre = marks.find(({ kind }) => kind === 'centre')?.at ?? [width / 2, height / 2];
  return { ...lists, centre, checkpoints: checkpoints.map(withArrow) };
}

/** Its arrows point from the checkpoint before it toward the one after. */
function withArrow(gate: Span, place: number, lap: readonly Span[]): CheckpointInfo {
  const [before, after] = [-1, 1].map((step) => {
    const { from, to } = lap.at((place + step) % lap.length) ?? gate;
    return lineBetween(from, to).at;
  }) as [Spot, Spot];
  const [across, down] = lineBetween(gate.from, gate.to).reach;
  const onward = across * (after[1] - before[1]) - down * (after[0] - before[0]);
  const scale = (onward < 0 ? -1 : 1) / (Math.hypot(across, down) || 1);
  return { ...gate, forward: [-down * scale, across * scale] };
}
