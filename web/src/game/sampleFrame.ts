// Rows of a frame for tests, each with plain values wherever the test gives none.

import type {
  ArenaInfo,
  BodyRow,
  Catalog,
  EventRow,
  Frame,
  SeatRow,
  Status,
} from '@tinfront/sim-worker';

const NAMES = ['Ada', 'Bolt', 'Clank', 'Dot', 'Nutmeg', 'Pip', 'Rusty', 'Buttons'];

export const catalog = {
  weapons: [
    { id: 'pistol', name: 'Pistol', slot: 2 },
    { id: 'shotgun', name: 'Shotgun', slot: 3 },
    { id: 'chaingun', name: 'Chaingun', slot: 3 },
    { id: 'grenade', name: 'Grenade', slot: 4 },
    { id: 'sentry', name: 'Sentry', slot: 4 },
    { id: 'barrel', name: 'Barrel', slot: 0 },
    { id: 'marble', name: 'Marble', slot: 0 },
  ],
  creatures: [
    { id: 'frog', name: 'Tin frog', tier: 'fodder' },
    { id: 'dragon', name: 'Tin dragon', tier: 'boss' },
  ],
} as Catalog;

/** One row: floor, acid, floor, floor, a press, glass and floor. */
export const arena = {
  width: 7,
  height: 1,
  props: [
    { id: 'floor', piece: 'floor' },
    { id: 'acid', piece: 'harm' },
    { id: 'press', piece: 'door' },
    { id: 'glass', piece: 'breakable' },
  ],
  tiles: [0, 1, 0, 0, 2, 3, 0],
} as ArenaInfo;

export function seat(at: number, row: Partial<SeatRow> = {}): SeatRow {
  const team = row.team ?? at;
  const record = { points: 0, kills: 0, deaths: 0, streak: 0, fallen: false };
  return {
    seat: at,
    name: NAMES[at],
    team,
    colour: team,
    occupant: 'human',
    ...record,
    ...row,
  } as SeatRow;
}

export function body(at: number, row: Partial<BodyRow> = {}): BodyRow {
  return { id: 100 + at, seat: at, colour: at, health: 100, fullHealth: 100, ...row } as BodyRow;
}

export function event(kind: EventRow['kind'], row: Partial<EventRow> = {}): EventRow {
  const place = { x: 0, y: 0, z: 0, yaw: 0, seen: true };
  return {
    kind,
    tick: 0,
    ...place,
    weapon: '',
    amount: 0,
    head: false,
    text: '',
    prop: '',
    ...row,
  } as EventRow;
}

/** A frame that follows seat 0, whose teams are made up from its seats. */
export function frame(status: Partial<Status> = {}, tables: Partial<Frame> = {}): Frame {
  const seats = tables.seats ?? [seat(0), seat(1), seat(2)];
  const teams = [...new Set(seats.map((row) => row.team))].map((team) => {
    const members = seats.filter((row) => row.team === team);
    const score = members.reduce((sum, row) => sum + row.points, 0);
    return { team, colour: team, name: members[0]?.name ?? '', score };
  });
  return {
    status: { tick: 0, phase: 'playing', limit: 20, teamplay: false, seat: 0, ...status } as Status,
    ...{ seats, teams, bodies: [], weapons: [], things: [], pickups: [] },
    ...{ markers: [], meters: [], banners: [], cells: [], events: [], fixtures: [], blips: [] },
    ...{ creatures: [], quest: [] },
    ...tables,
  };
}
