// Gathers version 1.0's soldiers, machines, creatures and breakable props into one table of bodies.

import type { BodyRow } from '../api.ts';
import { isMachine, type Places, SOLDIER } from './catalog.ts';
import type { OldArena, OldCreature, OldFrame, OldSoldier, OldThing } from './types.ts';

/** The full health of whatever gave only the part that was left. */
const WHOLE = 1000;
/** A prop's id is its tile, above this. */
const FIRST_PROP = 0x7f00_0000;

// biome-ignore format: a row of defaults
const BLANK: BodyRow = {
  id: 0, kind: SOLDIER, seat: undefined, owner: undefined, team: undefined, colour: undefined,
  friendly: false, x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, hull: 0, yaw: 0, pitch: 0,
  health: WHOLE, fullHealth: WHOLE, act: 'moving', progress: 0, aimX: 0, aimY: 0, aimRadius: 0,
  weapon: undefined, reload: undefined, charge: undefined, shielded: false, concealed: false,
  sight: 0, scoped: false, burning: false, lockOn: undefined, lock: undefined,
  figure: undefined, trim: undefined, spread: 0, sighting: false,
  load: undefined, energy: undefined, life: undefined, remembered: false,
  kit: undefined, stride: 'walking', decoy: false, vehicle: undefined, aboard: undefined,
};

interface Point {
  x: number;
  y: number;
}

export function nearest<Row extends Point>(rows: readonly Row[], to: Point): Row | undefined {
  const gap = ({ x, y }: Point): number => Math.hypot(x - to.x, y - to.y);
  return rows.reduce<Row | undefined>(
    (best, row) => (best && gap(best) <= gap(row) ? best : row),
    undefined,
  );
}

/** `before` is the last frame's bodies, by which a machine keeps its owner. */
export function bodiesOf(
  old: OldFrame,
  arena: OldArena,
  places: Places,
  before: readonly BodyRow[],
): BodyRow[] {
  const machines = old.things.filter(({ kind }) => isMachine(kind));
  return [
    ...old.bodies.map((soldier) => soldierRow(soldier, old, places)),
    ...machines.map((machine) => machineRow(machine, ownerOf(machine, old, before), old, places)),
    ...old.creatures.map((creature) => creatureRow(creature, places)),
    ...old.fixtures.flatMap((fixture) => propRow(fixture, arena, places) ?? []),
  ];
}

function teamOf({ seats }: OldFrame, seat: number | undefined): number | undefined {
  return seats.find((row) => row.seat === seat)?.team;
}

function soldierRow(soldier: OldSoldier, old: OldFrame, places: Places): BodyRow {
  const [team, viewer] = [teamOf(old, soldier.seat), old.status.seat];
  return {
    ...BLANK,
    ...soldier,
    owner: soldier.seat,
    team,
    friendly: viewer === undefined || team === teamOf(old, viewer),
    hull: soldier.yaw,
    weapon: places.weapons.get(soldier.weapon),
    figure: places.figures.get(soldier.figure),
    trim: places.trims.get(soldier.trim),
  };
}

/** A machine said only its colour. It is put down beside its owner, and a drone stays there. */
function ownerOf(
  machine: OldThing,
  { bodies, seats }: OldFrame,
  before: readonly BodyRow[],
): number | undefined {
  const known = before.find(({ id }) => id === machine.id);
  const isFriend = ({ colour }: { colour: number }): boolean => colour === machine.colour;
  return known?.owner ?? (nearest(bodies.filter(isFriend), machine) ?? seats.find(isFriend))?.seat;
}

function machineRow(
  machine: OldThing,
  owner: number | undefined,
  old: OldFrame,
  places: Places,
): BodyRow {
  const { id, colour, friendly, x, y, z, yaw, health = 1, armed = 1 } = machine;
  return {
    ...BLANK,
    ...{ id, owner, colour, friendly, x, y, z, yaw, hull: yaw },
    kind: places.kinds.get(machine.kind) ?? SOLDIER,
    team: teamOf(old, owner),
    health: Math.ceil(health * WHOLE),
    act: armed < 1 ? 'rising' : 'moving',
    progress: armed,
    weapon: places.weapons.get(machine.weapon),
  };
}

function creatureRow(creature: OldCreature, places: Places): BodyRow {
  const kind = places.kinds.get(creature.kind) ?? SOLDIER;
  return {
    ...BLANK,
    ...creature,
    kind,
    hull: creature.yaw,
    health: Math.ceil(creature.health * WHOLE),
  };
}

function propRow(
  { tile, level, clear }: OldFrame['fixtures'][number],
  arena: OldArena,
  places: Places,
): BodyRow | undefined {
  const prop = arena.props[arena.tiles[tile] ?? -1];
  const kind = prop?.piece === 'breakable' ? places.kinds.get(prop.id) : undefined;
  if (clear || kind === undefined) return undefined;
  const [x, y] = [(tile % arena.width) + 0.5, Math.floor(tile / arena.width) + 0.5];
  return { ...BLANK, id: FIRST_PROP + tile, kind, x, y, health: Math.ceil(level * WHOLE) };
}
