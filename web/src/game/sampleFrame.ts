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

const named = (id: string, name: string) => ({ id, name, look: id, sound: id });
const SIZE = { radius: 0.4, height: 1.7, middle: 0.75, gait: 'legs', scenery: false };

export const catalog = {
  weapons: [
    { ...named('pistol', 'Pistol'), slot: 2 },
    { ...named('shotgun', 'Shotgun'), slot: 3 },
    { ...named('chaingun', 'Chaingun'), slot: 3 },
    { ...named('grenade', 'Grenade'), slot: 4 },
    { ...named('sentry', 'Sentry'), slot: 4 },
    { ...named('barrel', 'Barrel'), slot: 0 },
    { ...named('marble', 'Marble'), slot: 0 },
  ],
  kinds: [
    { ...named('soldier', 'Soldier'), ...SIZE },
    { ...named('frog', 'Tin frog'), ...SIZE, tier: 'fodder' },
    { ...named('dragon', 'Tin dragon'), ...SIZE, tier: 'boss' },
    { ...named('sentry', 'Sentry'), ...SIZE, gait: 'fixed' },
    { ...named('drone', 'Drone'), ...SIZE, gait: 'air', middle: 0 },
    { ...named('glass', 'Glass'), ...SIZE, gait: 'fixed', scenery: true },
    { ...named('barrel', 'Barrel'), ...SIZE, gait: 'fixed', scenery: true },
  ],
  kits: [] as Catalog['kits'],
} as Catalog;

function placeOf(entries: { id: string }[], id: string): number {
  const place = entries.findIndex((entry) => entry.id === id);
  if (place < 0) throw new Error(`The catalog has no ${id}.`);
  return place;
}

export const kindAt = (id: string, { kinds } = catalog): number => placeOf(kinds, id);
export const weaponAt = (id: string, { weapons } = catalog): number => placeOf(weapons, id);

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
  const record = { points: 0, kills: 0, deaths: 0, streak: 0, fallen: false, out: false };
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

/** A seat's soldier. */
export function body(at: number, row: Partial<BodyRow> = {}): BodyRow {
  return toy('soldier', { id: 100 + at, seat: at, owner: at, team: at, colour: at, ...row });
}

/** A body that no seat drives. */
export function toy(kind: string, row: Partial<BodyRow> = {}): BodyRow {
  const place = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, hull: 0, yaw: 0, pitch: 0 };
  const state = { health: 100, fullHealth: 100, act: 'moving', progress: 0 };
  return { id: 1, kind: kindAt(kind), ...place, ...state, ...row } as BodyRow;
}

export function event(kind: EventRow['kind'], row: Partial<EventRow> = {}): EventRow {
  const place = { x: 0, y: 0, z: 0, yaw: 0, seen: true };
  return {
    kind,
    tick: 0,
    ...place,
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
    return { team, colour: team, name: members[0]?.name ?? '', score, place: undefined };
  });
  return {
    status: { tick: 0, phase: 'playing', limit: 20, teamplay: false, seat: 0, ...status } as Status,
    ...{ seats, teams, bodies: [], weapons: [], projectiles: [], pickups: [] },
    ...{ markers: [], meters: [], banners: [], cells: [], events: [], fixtures: [], blips: [] },
    ...{ armies: [], forces: [], tasks: [], queues: [], offers: [], crews: [] },
    ...{ quest: [], wrecks: [], protected: [], builds: [], racers: [], fog: new Uint8Array() },
    ...{
      soldiers: [],
      wares: [],
      aids: [],
      drops: [],
      called: [],
      choices: [],
      returns: [],
      lent: [],
    },
    ...tables,
  };
}
