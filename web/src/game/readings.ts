// What a frame says about the followed soldier and those around it. Each reading is plain data,
// rounded to what the screen can show, so that it seldom changes.

import {
  type BodyRow,
  type Catalog,
  type Frame,
  type KitAbilityInfo,
  rowsWhere,
  type SeatRow,
  type Shown,
  type SoldierRow,
  type Table,
  type WeaponInfo,
} from '@tinfront/sim-worker';

/** At this share of full health or less, the player is warned. */
const LOW_HEALTH = 0.3;
/** The steps in which gauges fill. */
const GAUGE_STEPS = 50;

/** Grenades, mines and machines, which are never reloaded. */
export const THROWN_SLOT = 4;

const seated = new WeakMap<Table<BodyRow>, BodyRow[]>();

export function gauge(fraction: number): number {
  return Math.round(Math.min(Math.max(fraction, 0), 1) * GAUGE_STEPS) / GAUGE_STEPS;
}

export function seatOf(frame: Frame, seat: number | null | undefined): SeatRow | undefined {
  return frame.seats.find((row) => row.seat === seat);
}

/** The bodies that seats drive. Many readings want these few, so a frame is searched only once. */
export function seatedBodies({ bodies }: Pick<Frame, 'bodies'>): readonly BodyRow[] {
  const rows = seated.get(bodies) ?? rowsWhere(bodies, (body) => body.seat !== undefined);
  seated.set(bodies, rows);
  return rows;
}

export function bodyOf(frame: Frame, seat: number | null | undefined): BodyRow | undefined {
  return seatedBodies(frame).find((body) => body.seat === seat);
}

/** The standing body of the seat that the viewer plays or follows. */
export function followedBody(frame: Frame): BodyRow | undefined {
  return bodyOf(frame, frame.status.seat);
}

/** The purse, mark and squad of that seat, where it fights beside an army. */
export function followedSoldier({ soldiers, status }: Frame): SoldierRow | undefined {
  return soldiers.find(({ seat }) => seat === status.seat);
}

/** The weapon at a place that a frame gives. */
export function weaponInfo(
  { weapons }: Catalog,
  place: number | undefined,
): WeaponInfo | undefined {
  return place === undefined ? undefined : weapons[place];
}

/** The ability that put a body out, if one did. */
function abilityBehind(body: BodyRow, { kits }: Catalog): KitAbilityInfo | undefined {
  return kits.find(({ ability }) => ability.kind === body.kind)?.ability;
}

/** Whether a soldier put it out, as it does a sentry, a drone, or what its ability makes. */
export function isMachine(body: BodyRow, catalog: Catalog): boolean {
  if (body.seat !== undefined) return false;
  const thrown = weaponInfo(catalog, body.weapon)?.slot === THROWN_SLOT;
  return thrown || body.decoy || abilityBehind(body, catalog) !== undefined;
}

/** Whether it is a creature or one of an army, which are too many for a tag each. */
export function isInCrowd(body: BodyRow, catalog: Catalog): boolean {
  const kind = catalog.kinds[body.kind];
  // The ball is on no side, and no creature.
  const fights =
    body.vehicle === undefined && (body.colour !== undefined || kind?.tier !== undefined);
  return body.seat === undefined && fights && !kind?.scenery && !isMachine(body, catalog);
}

/** A number that changes when any row's state does, so that a table need not be read into objects. */
export function digest<Row>(table: Table<Row>, stateOf: (row: Row) => number): number {
  let sum = table.length;
  for (const row of table) sum = (Math.imul(sum, 0x0100_0193) + stateOf(row)) | 0;
  return sum;
}

/** Someone as the HUD names them. */
export interface Who {
  name: string;
  colour: number;
}

export function whoIs(frame: Frame, seat: number | undefined): Who | undefined {
  const row = seatOf(frame, seat);
  return row && { name: row.name, colour: row.colour };
}

export interface Vitals extends Who {
  health: number;
  full: number;
  low: boolean;
  shielded: boolean;
  concealed: boolean;
  burning: boolean;
  streak: number;
}

export function readVitals(frame: Frame): Vitals | null {
  const [seat, body] = [seatOf(frame, frame.status.seat), followedBody(frame)];
  if (!seat || !body) return null;
  const { health, fullHealth: full, shielded, concealed, burning } = body;
  const { name, colour, streak } = seat;
  const low = health <= full * LOW_HEALTH;
  return { name, colour, health, full, low, shielded, concealed, burning, streak };
}

/** How far the followed soldier's reload has come, if one is under way. */
export function readReload(frame: Frame): number | null {
  const reload = followedBody(frame)?.reload;
  return reload === undefined ? null : gauge(reload);
}

/** The body that the followed soldier's launcher is locking onto, and how far that has come. */
export function readLock(frame: Frame): { target: number; progress: number } | null {
  const { lockOn, lock = 0 } = followedBody(frame) ?? {};
  // Rounded down, so that it never says Locked before a rocket would follow.
  const progress = Math.floor(lock * GAUGE_STEPS) / GAUGE_STEPS;
  // A lent unit's target needs no lock.
  return lockOn === undefined || frame.lent.length > 0 ? null : { target: lockOn, progress };
}

/** Whether a launcher in sight is on the followed soldier. */
export function readThreat(frame: Frame): 'locking' | 'locked' | null {
  const own = followedBody(frame);
  const hunters = seatedBodies(frame).filter(({ lockOn }) => own && lockOn === own.id);
  if (hunters.length === 0) return null;
  return hunters.some(({ lock }) => lock === 1) ? 'locked' : 'locking';
}

/** Machines, each with the share of its health that is left. A carried one would hide its owner's tag. */
export function readMachines(
  frame: Frame,
  catalog: Catalog,
): { id: number; colour: number; health: number }[] {
  // A commander's buildings have bars of their own.
  const isDefence = ({ kind, colour, remembered }: BodyRow): boolean =>
    frame.armies.length === 0 &&
    colour !== undefined &&
    !remembered &&
    catalog.kinds[kind]?.gait === 'fixed';
  const standsAlone = (body: BodyRow): boolean =>
    (isMachine(body, catalog) || isDefence(body)) && abilityBehind(body, catalog)?.range !== 0;
  return rowsWhere(frame.bodies, standsAlone).map(({ id, colour = 0, health, fullHealth }) => ({
    id,
    colour,
    health: gauge(health / fullHealth),
  }));
}

/** The picture and name of the followed seat's flying machine, whose view is shown in an inset. */
export function readDrone(
  { bodies, status }: Frame,
  catalog: Catalog,
): { look: string; name: string } {
  const flies = (body: BodyRow): boolean =>
    body.owner === status.seat && catalog.kinds[body.kind]?.gait === 'air';
  const { look = '', name = '' } = weaponInfo(catalog, bodies.find(flies)?.weapon) ?? {};
  return { look, name };
}

export interface Fall {
  colour: number;
  /** Absent when nobody else did it. */
  killer: Who | undefined;
  /** Whole seconds to wait, or null until the next round. */
  wait: number | null;
  /** Words for the wait. */
  until: string;
  /** Whose eyes the viewer has meanwhile. */
  watching: Who | undefined;
  /** Whether there is someone else to watch. */
  canChoose: boolean;
}

export function readFall(frame: Frame): Fall | null {
  const { seat: followed, phase, eyes } = frame.status;
  const seat = seatOf(frame, followed);
  if (!seat?.fallen || phase !== 'playing') return null;
  const watched = seatedBodies(frame).find((body) => body.id === eyes)?.seat;
  return {
    colour: seat.colour,
    killer: seat.killer === followed ? undefined : whoIs(frame, seat.killer),
    wait: seat.respawn === undefined ? null : Math.max(1, Math.ceil(seat.respawn)),
    until: seat.respawn === undefined ? untilText(frame, seat.seat) : 'Back in',
    watching: whoIs(frame, watched),
    canChoose: frame.seats.some((row) => row.watchable && row.seat !== watched),
  };
}

function untilText({ quest, markers }: Frame, seat: number): string {
  if (quest.length === 0) return 'Back next round';
  const canRise = markers.some(({ kind, id }) => kind === 'down' && id === seat);
  return canRise ? 'Waiting for a friend' : 'Back at the next checkpoint';
}

export interface Tag extends Who {
  body: number;
  side: 'own' | 'friend' | 'enemy' | 'neutral';
  /** A share of full health. */
  health: number;
  shielded: boolean;
}

export function readTags(frame: Frame, { ownSeat }: Pick<Shown, 'ownSeat'>): Tag[] {
  const followed = seatOf(frame, frame.status.seat);
  // A rider's tag would lie on the driver's.
  return seatedBodies(frame)
    .filter(({ aboard }) => aboard === undefined)
    .map((body) => {
      const seat = seatOf(frame, body.seat);
      return {
        body: body.id,
        name: body.seat === ownSeat ? 'You' : (seat?.name ?? ''),
        colour: body.colour ?? 0,
        side: sideOf(seat, followed),
        health: gauge(body.health / body.fullHealth),
        shielded: body.shielded,
      };
    });
}

function sideOf(seat: SeatRow | undefined, followed: SeatRow | undefined): Tag['side'] {
  if (!followed) return 'neutral';
  if (seat === followed) return 'own';
  return seat?.team === followed.team ? 'friend' : 'enemy';
}
