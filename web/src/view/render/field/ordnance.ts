// The `[ordnance]` of a weapon's look: its shell, its smoke and its blast. docs/vehicle-looks.md
// explains each field.

import type { ProjectileRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import * as v from 'valibot';
import { checkData } from '../../../platform/data';
import { type Moment, puffs } from '../actors/moment';
import { debrisSchema } from '../bodies/army/debris';
import type { DrawList } from '../drawList';
import { WISP } from '../effects/bursts';
import type { Particles } from '../effects/particles';
import { mouldShapes, shapesSchema, within } from '../looks/shapes';
import { STAMP } from '../paint/stamps';
import { teamPaint, WHITE } from '../palette';
import { Pose } from '../toys/pose';
import { plainFinish, type Toy } from '../toys/toyBatches';
import type { Weapon } from '../toys/weapons';

function ordnanceSchema({ paint }: Weapon) {
  return v.strictObject({
    muzzle: v.optional(debrisSchema(paint), []),
    shell: v.optional(shapesSchema(paint)),
    /** Whether the weapon itself flies as its shell. */
    flies: v.optional(v.boolean(), false),
    streak: v.optional(within(0, 8), 0),
    smokes: v.optional(v.boolean(), false),
    puddle: v.optional(paint),
    /** Without this, a blast is like a grenade's. */
    blast: v.optional(debrisSchema(paint)),
  });
}

export type Ordnance = v.InferOutput<ReturnType<typeof ordnanceSchema>> & { toy: Toy | undefined };

/** Throws an error that names the file, the field and what is wrong with it. */
export function makeOrdnance(weapon: Weapon): Ordnance {
  const schema = v.object({ ordnance: ordnanceSchema(weapon) });
  const { ordnance } = checkData(schema, weapon, `weapons/${weapon.name}.toml`);
  const { shell, flies } = ordnance;
  const toy: Toy | undefined = shell && ((mould) => mouldShapes(mould, shell));
  return { ...ordnance, toy: flies ? weapon.build : toy };
}

/** A shell starts inside its hull, and is not drawn until it has gone this many tiles. */
const BARREL = 1;
const TRAIL = { ...WISP, radius: 0.15, life: 0.7, speed: 0.2, rise: 0.2, opacity: 0.8 };
/** The tiles across half a puddle whose row gives no radius, and the seconds that it takes to spread. */
const PUDDLE = { radius: 0.9, spreads: 0.3 };
const pose = new Pose();
const finish = plainFinish();
const [place, velocity] = [new Vector3(), new Vector3()];

export function drawShell(
  drawList: DrawList,
  particles: Particles,
  row: ProjectileRow,
  { toy, streak, smokes }: Ordnance,
  moment: Moment,
): void {
  const { sprites, close } = drawList;
  const age = Math.max(0, row.age + moment.ahead);
  velocity.set(row.vx, row.vz, row.vy);
  place.set(row.x, row.z, row.y).addScaledVector(velocity, age - row.age);
  const flown = age * velocity.length() - BARREL;
  if (flown <= 0 || !toy) return;
  const { x, y: z, z: y } = place;
  // One that passes right by the eye would fill the picture.
  const size = close ? Math.min(0.7, sprites.eye.distanceTo(place) * 0.25) : 1.55;
  finish.paint = teamPaint(row.colour);
  drawList.shade(x, y, 0.4, 0.8);
  if (streak > 0) {
    const length = Math.min(streak, flown);
    sprites.dip(STAMP.streak, finish.paint, 0.85).trail(place, velocity, length, 0.22 * size);
    sprites.dip(STAMP.streak, '#fff3b8').trail(place, velocity, length * 0.7, 0.1 * size);
  }
  pose
    .at(x, y, z)
    .yaw(Math.atan2(row.vy, row.vx))
    .pitch(Math.atan2(row.vz, Math.hypot(row.vx, row.vy)));
  drawList.toys.draw(toy, pose.scale(size), finish);
  if (!smokes || !puffs(moment, 30)) return;
  place.addScaledVector(velocity.normalize(), -0.7);
  particles.from(place.x, place.z, place.y).emit(TRAIL, WHITE);
}

/** A blot with a sheen on it. */
export function drawPuddle({ stains }: DrawList, row: ProjectileRow, paint: string): void {
  const { x, y, id } = row;
  const radius = (row.radius || PUDDLE.radius) * Math.min(1, 0.3 + row.age / PUDDLE.spreads);
  stains.dip(STAMP.disc, paint, 0.95).lay(x, y, radius, radius * 0.85, id % 7);
  for (let blot = 0; blot < 5; blot++) {
    const angle = (id % 7) + blot * 1.4;
    const out = radius * (0.7 + (blot % 2) * 0.35);
    stains.lay(x + Math.cos(angle) * out, y + Math.sin(angle) * out, radius * 1.15 - out * 0.92);
  }
  stains.dip(STAMP.swirl, '#9a7cf0', 0.6).lay(x, y, radius * 0.65, radius * 0.55, id % 5);
  stains.dip(STAMP.slash, '#6fdcf5', 0.6).lay(x, y, radius * 0.7, radius * 0.6, -2);
}
