// Reads the frames of one match on version 1.0's engine as today's.

import type { BodyRow, Frame, ProjectileRow } from '../api.ts';
import { decoderOf } from '../frames.ts';
import { terrainOf } from '../terrain.ts';
import { bodiesOf } from './bodies.ts';
import { giftOf, isMachine, type Places } from './catalog.ts';
import { adaptEvent } from './events.ts';
import type { OldArena, OldFrame, OldTable, OldThing } from './types.ts';

/** How many tiles an eye saw into smoke. */
const INTO_SMOKE = 2;

/** What 1.0 had none of: kits, dodges, vehicles, building and chairs. */
// biome-ignore format: a row of defaults
const LATER_STATUS = {
  ability: undefined, dodge: undefined, tankSteering: false, canRepair: false, boards: undefined, tin: undefined,
  commands: false,
};

/** Its words are today's, but lie row by row. */
export function oldFrameReader(layout: OldTable[]): (words: Int32Array) => OldFrame {
  const tables = layout.map((table) => ({
    ...table,
    fields: table.fields.map(([field, format]) => [field, decoderOf(format)] as const),
  }));
  return (words) => {
    const end = tables.reduce((at, { fields }) => at + 1 + (words[at] ?? 0) * fields.length, 0);
    const text = words.subarray(end);
    const frame: Record<string, unknown> = {};
    let at = 0;
    for (const { name, single, fields } of tables) {
      const rows = Array.from({ length: words[at++] ?? 0 }, () => {
        const row: Record<string, unknown> = {};
        for (const [field, decode] of fields) row[field] = decode(words[at++] as number, text);
        return row;
      });
      frame[name] = single ? rows[0] : rows;
    }
    return frame as unknown as OldFrame;
  };
}

/** It remembers the last frame, in which are the bodies that this one's events took away. */
export function frameAdapter(arena: OldArena, places: Places): (old: OldFrame) => Frame {
  const soldiers = new Map<number | undefined, number>();
  const weaponAt = (id: string): number => places.weapons.get(id) ?? 0;
  let before: BodyRow[] = [];
  return (old) => {
    const { things, creatures: _, ...same } = old;
    const bodies = bodiesOf(old, arena, places, before);
    const present = new Set(bodies.map(({ id }) => id));
    const cast = { present: bodies, gone: before.filter(({ id }) => !present.has(id)), soldiers };
    before = bodies;
    for (const { seat, id } of old.bodies) soldiers.set(seat, id);
    return {
      ...same,
      status: { ...old.status, ...LATER_STATUS },
      seats: old.seats.map((row) => ({
        ...row,
        commands: false,
        out: false,
        faction: undefined,
        kit: undefined,
        vehicle: undefined,
        temperament: undefined,
        watchable: false,
      })),
      teams: old.teams.map((row) => ({ ...row, place: undefined })),
      bodies,
      weapons: old.weapons.map((row) => ({ ...row, weapon: weaponAt(row.weapon) })),
      projectiles: things.flatMap((thing) => projectileOf(thing, weaponAt(thing.weapon)) ?? []),
      pickups: old.pickups.map((row) => ({
        ...row,
        gives: giftOf(row.gives),
        weapon: places.weapons.get(row.gives),
      })),
      fixtures: old.fixtures.map((row) => (isDoor(arena, row.tile) ? row : { ...row, level: 0 })),
      events: old.events.flatMap((event) => adaptEvent(event, cast, places)),
      ...{ armies: [], forces: [], tasks: [], queues: [], offers: [], crews: [], wrecks: [] },
      ...{ protected: [], builds: [], racers: [], choices: [], returns: [], lent: [] },
      ...{ soldiers: [], wares: [], aids: [], drops: [], called: [] },
      fog: fogOf(old, arena),
    };
  };
}

/** That engine gave no mask, so today's code makes one from the eyes and smoke in its frame. */
function fogOf({ status, bodies, things, fixtures }: OldFrame, arena: OldArena): Uint8Array {
  if (status.sight === undefined) return new Uint8Array();
  return terrainOf(arena, fixtures).fog({
    eyes: bodies.flatMap(({ x, y, sight, lendsSight }) =>
      lendsSight ? { x, y, radius: sight } : [],
    ),
    clouds: things.filter(({ kind }) => kind === 'smoke'),
    intoSmoke: INTO_SMOKE,
    wallsHide: status.wallsHide,
  });
}

function projectileOf(
  { kind, yaw: _, health: __, ...same }: OldThing,
  weapon: number,
): ProjectileRow | undefined {
  return isMachine(kind) ? undefined : { ...same, kind, weapon, tether: undefined };
}

function isDoor({ props, tiles }: OldArena, tile: number): boolean {
  return props[tiles[tile] ?? -1]?.piece === 'door';
}
