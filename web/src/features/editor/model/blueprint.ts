// An arena in the editor's hands. A blueprint never changes: each edit gives another.

import type {
  ArenaInfo,
  BoardEntry,
  Draft,
  FloorEntry,
  Kit,
  KitProp,
  RuleEntry,
  Spot,
} from '@tinfront/sim-worker';
import type { Comment, CommentedDraft } from '../../../game/arenas/comments';
import { LOWEST, reliefOf } from '../../../game/arenas/levels';
import type { Point, Size } from '../../../view/render/types';
import { coursesOnShow, readCourses, writeCourses } from './courses';

/** How many an arena seats if its file does not say. */
export const USUAL_SEATS = 8;

/** A tile's column and row. */
export type Cell = Readonly<Point>;

/** The kinds of mark, each with the key of its list in the file. */
export const LISTS = {
  spawn: 'spawns',
  base: 'bases',
  zone: 'zones',
  beacon: 'beacons',
  arrival: 'arrivals',
  pad: 'pads',
  centre: 'centre',
  vehicle: 'parked',
  protected: 'protected',
  point: 'chain',
  goal: 'goals',
  kickoff: 'kickoffs',
  checkpoint: 'checkpoints',
  grid: 'grid',
} as const;

/** Something that stands at a point, over whatever the tile is. */
export interface Mark {
  kind: keyof typeof LISTS;
  at: Spot;
  /** What a pad gives, or which vehicle is parked. */
  gives?: string;
  /** The degrees from east toward south that a vehicle faces. */
  facing?: number;
  /** The step from the middle to one end of a checkpoint, or to the middle of an area's corner tile. */
  reach?: Spot;
  /** It keeps this as it is moved, so that an edit that loses it can be found out. */
  serial: number;
}

/** A mark as the palette offers it. */
export type MarkKind = Pick<Mark, 'kind' | 'gives'>;

/** What is set rather than drawn. Its modes and teams are wishes, which the survey grants. */
export type About = Omit<
  Draft,
  'tiles' | 'levels' | 'links' | 'rules' | 'boards' | 'floors' | (typeof LISTS)[Mark['kind']]
>;

export interface Blueprint {
  readonly kit: Kit;
  readonly about: About;
  readonly width: number;
  readonly height: number;
  /** A place in `kit.props` for each tile, row by row. */
  readonly tiles: number[];
  /** The glyph of each tile's level or ramp, row by row, unless all is low ground. */
  readonly levels: string | undefined;
  readonly marks: readonly Mark[];
  readonly links: readonly [Spot, Spot][];
  readonly rules: readonly RuleEntry[];
  readonly boards: readonly BoardEntry[];
  readonly floors: readonly FloorEntry[];
  readonly comments: readonly Comment[];
}

export function cellOf([x, y]: Spot): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The cell of a place in row order. */
export function cellAt({ width }: Size, tile: number): Cell {
  return { x: tile % width, y: Math.floor(tile / width) };
}

export function middleOf({ x, y }: Cell): Spot {
  return [x + 0.5, y + 0.5];
}

/** The same for all points on one tile. */
export function keyOf(spot: Spot): string {
  return String(spot.map(Math.floor));
}

export function isOn(spot: Spot, { x, y }: Cell): boolean {
  return Math.floor(spot[0]) === x && Math.floor(spot[1]) === y;
}

export function holds({ width, height }: Size, cell: Cell): boolean {
  return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A point on the edge is not inside, or a mark there would have no twin on the other. */
export function isInside({ width, height }: Size, [x, y]: Spot): boolean {
  return x > 0 && y > 0 && x < width && y < height;
}

/** The nearest cell of the arena. */
export function within({ width, height }: Size, { x, y }: Cell): Cell {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** A tile's place in the kit's props, or -1 beyond the edge. */
export function tileAt(blueprint: Blueprint, cell: Cell): number {
  return holds(blueprint, cell) ? (blueprint.tiles[cell.y * blueprint.width + cell.x] ?? -1) : -1;
}

export function propAt(blueprint: Blueprint, cell: Cell): KitProp | undefined {
  return blueprint.kit.props[tileAt(blueprint, cell)];
}

/** The glyph of a tile's level or ramp. Beyond the edge it is the lowest. */
export function levelAt(blueprint: Blueprint, cell: Cell): string {
  const glyph = holds(blueprint, cell) && blueprint.levels?.[cell.y * blueprint.width + cell.x];
  return glyph || LOWEST;
}

/** Whether an arena is made for armies alone, so that its bases are starts and its zones sites. */
export function isForArmies({ modes }: Pick<About, 'modes'>, kit: Kit): boolean {
  return modes.length > 0 && modes.every((id) => kit.command.modes.includes(id));
}

const ARMY_NOUNS: Partial<Record<Mark['kind'], string>> = { base: 'start', zone: 'site' };

const NOUNS: Partial<Record<Mark['kind'], string>> = {
  vehicle: 'parked vehicle',
  protected: 'protected area',
  point: 'chain point',
  kickoff: 'kick-off area',
  grid: 'grid place',
};

/** What the player calls a kind of mark in this arena. */
export function nounOf({ about, kit }: Blueprint, kind: Mark['kind']): string {
  return (isForArmies(about, kit) && ARMY_NOUNS[kind]) || NOUNS[kind] || kind;
}

/** Starts go by letters, since problems go by numbers. */
export function startLetter(place: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + place);
}

/** Whether a kind of mark is a place for a headquarters, with heaps and a can around it. */
export function isBase({ about, kit }: Blueprint, kind: Mark['kind']): boolean {
  return kind in ARMY_NOUNS && isForArmies(about, kit);
}

/** The side of the square that a kind of mark is the middle of. */
export function sideOf(blueprint: Blueprint, kind: Mark['kind']): number {
  if (isBase(blueprint, kind)) return blueprint.kit.command.footprint;
  // So that one can stand in the very middle, as its own twin.
  return kind === 'beacon' ? 2 : 1;
}

export function floorOf(kit: Kit): number {
  return kit.props.findIndex(({ info }) => info.id === 'floor');
}

/** One of the kit's limits. */
export function most(kit: Kit, key: string): number {
  return kit.most.find(([known]) => known === key)?.[1] ?? Number.POSITIVE_INFINITY;
}

export function fromDraft(draft: CommentedDraft, kit: Kit): Blueprint {
  const { tiles, links = [], rules = [], pads = [], centre, comments = [], ...rest } = draft;
  const { spawns, bases = [], zones = [], beacons = [], arrivals = [], ...unmarked } = rest;
  const { levels, boards = [], floors = [], ...others } = unmarked;
  const [courses, about] = readCourses(others);
  const rows = tiles.trim().split('\n');
  const places = new Map(kit.props.map(({ glyph }, place) => [glyph, place]));
  const size = { width: [...(rows[0] ?? '')].length, height: rows.length };
  // A file written by hand may put a mark beyond the edge, where no tool could reach it.
  const inReach = (at: Spot): Spot =>
    isInside(size, at) ? at : middleOf(within(size, cellOf(at)));
  const marked = (kind: Mark['kind'], spots: Spot[]): Omit<Mark, 'serial'>[] =>
    spots.map((at) => ({ kind, at: inReach(at) }));
  return {
    kit,
    about,
    ...size,
    tiles: [...rows.join('')].map((glyph) => places.get(glyph) ?? floorOf(kit)),
    levels: levels?.replace(/\s/g, ''),
    marks: [
      ...marked('centre', centre ? [centre] : []),
      ...marked('zone', zones),
      ...marked('beacon', beacons),
      ...marked('base', bases),
      ...marked('arrival', arrivals),
      ...marked('spawn', spawns),
      ...pads.map(({ at, gives }) => ({ kind: 'pad' as const, at: inReach(at), gives })),
      ...courses.map((mark) => ({ ...mark, at: inReach(mark.at) })),
    ].map((mark, serial) => ({ ...mark, serial })),
    links,
    rules,
    boards,
    floors,
    comments,
  };
}

export function toDraft(blueprint: Blueprint): CommentedDraft {
  const { kit, about, width, tiles, levels, marks, links, rules, boards, floors, comments } =
    blueprint;
  const inRows = (glyphs: string): string => glyphs.replace(RegExp(`.{${width}}`, 'gu'), '$&\n');
  const of = (kind: Mark['kind']): Mark[] => marks.filter((mark) => mark.kind === kind);
  const spots = (kind: Mark['kind']): Spot[] => of(kind).map(({ at }) => at);
  return {
    ...about,
    tiles: inRows(tiles.map((tile) => kit.props[tile]?.glyph).join('')),
    ...(levels && { levels: inRows(levels) }),
    centre: spots('centre')[0],
    spawns: spots('spawn'),
    bases: spots('base'),
    zones: spots('zone'),
    beacons: spots('beacon'),
    // To put a beacon down is to wish for the mode that needs them.
    ...(of('beacon').length > 0 && isForArmies(about, kit) && { modes: kit.command.modes }),
    arrivals: spots('arrival'),
    pads: of('pad').map(({ at, gives = '' }) => ({ at, gives })),
    ...writeCourses(blueprint),
    links: [...links],
    rules: [...rules],
    ...(boards.length > 0 && { boards: [...boards] }),
    ...(floors.length > 0 && { floors: [...floors] }),
    ...(comments.length > 0 && { comments }),
  };
}

/** What the renderer and the previews draw, which need not be playable. */
export function arenaOf(blueprint: Blueprint): ArenaInfo {
  const { kit, about, width, height, tiles, levels, marks, links, rules, boards } = blueprint;
  const spots = (kind: Mark['kind']): Spot[] =>
    marks.filter((mark) => mark.kind === kind).map(({ at }) => at);
  const tile = ([x, y]: Spot): number => Math.floor(y) * width + Math.floor(x);
  const wired = rules.filter(({ within }) => within === undefined);
  return {
    id: '',
    name: about.name,
    blurb: about.blurb ?? '',
    theme: about.theme ?? 'felt',
    light: about.light,
    weather: about.weather ?? 'clear',
    modes: about.modes,
    teams: about.teams,
    seats: about.seats ?? USUAL_SEATS,
    rulesets: [],
    ...(about.vehicles && { bases: spots('base') }),
    ...coursesOnShow(blueprint),
    width,
    height,
    props: kit.props.map(({ info }) => info),
    tiles,
    ...(levels && { relief: reliefOf({ levels, width }, kit.command.step) }),
    ...(isForArmies(about, kit) && {
      starts: spots('base'),
      sites: spots('zone'),
      beacons: spots('beacon'),
    }),
    boards: boards.map(({ at, shows, text = '' }) => ({ tile: tile(at), shows, text })),
    links: links.map(([one, other]) => [tile(one), tile(other)]),
    wires: wired.flatMap(({ when, at }) =>
      at.map((to): [number, number] => [tile(when), tile(to)]),
    ),
  };
}
