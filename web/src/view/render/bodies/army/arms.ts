// The looks of armies' weapons, which are kept in folders, and the shells that they send.

import type { ProjectileRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import * as v from 'valibot';
import { byName, checkData } from '../../../../platform/data';
import { type Moment, puffs } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { WISP } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import type { Sprites } from '../../effects/sprites';
import { type PaintSchema, paintSchema } from '../../looks/paints';
import { mouldShapes, shapesSchema, within } from '../../looks/shapes';
import { STAMP } from '../../paint/stamps';
import { teamPaint, WHITE } from '../../palette';
import { Pose } from '../../toys/pose';
import { plainFinish, type Toy } from '../../toys/toyBatches';
import { makeWeapon, weapons } from '../../toys/weapons';
import { debrisSchema } from './debris';
import { scatter } from './lightning';
import { stormSchema } from './shows';

const FILES = byName(
  import.meta.glob<Record<string, unknown>>(
    [
      '../../../../../../game-data/looks/weapons/*/*.toml',
      '!../../../../../../game-data/looks/weapons/{kits,vehicles,wares}/*',
    ],
    { query: '?without=held', import: 'default', eager: true },
  ),
);

function armSchema(paint: PaintSchema) {
  const debris = v.optional(debrisSchema(paint), []);
  const Wake = v.strictObject({
    is: v.picklist(['blur', 'motes', 'rings']),
    paint,
    length: within(0.1, 4),
  });
  const Impact = v.object({ size: v.optional(within(0.1, 4), 0.8), debris });
  const Army = v.strictObject({
    muzzle: debris,
    shell: v.optional(shapesSchema(paint)),
    wake: v.optional(Wake),
    arc: v.optional(v.strictObject({ paint, width: within(0.01, 0.3) })),
    smokes: v.optional(v.boolean(), false),
    blast: v.optional(v.strictObject({ debris, show: v.optional(stormSchema(paint)) })),
  });
  return v.object({ impact: v.optional(Impact, {}), army: v.optional(Army, {}) });
}

type ArmData = v.InferOutput<ReturnType<typeof armSchema>>;
type Wake = NonNullable<ArmData['army']['wake']>;
export type Arm = ArmData['army'] & Pick<ArmData, 'impact'> & { toy: Toy | undefined };

/** Throws an error that names the file, the field and what is wrong with it. */
export function makeArm(name: string, data: unknown): Arm {
  const file = `weapons/${name}.toml`;
  const { army, impact } = checkData(armSchema(paintSchema(data, file)), data, file);
  const { shell } = army;
  return { ...army, impact, toy: shell && ((mould) => mouldShapes(mould, shell)) };
}

/** By the names of their looks. */
export const ARMS: ReadonlyMap<string, Arm> = new Map(
  [...FILES].map(([name, data]) => [name, makeArm(name, data)]),
);

// The rest of each file is a weapon's look like any other.
for (const [name, { army: _, impact: __, ...look }] of FILES)
  weapons.set(name, makeWeapon(name, look));

/** A shell starts inside its gun, and is not drawn until it has gone this many tiles. */
const BARREL = 0.8;
const TRAIL = { ...WISP, radius: 0.13, life: 0.6, speed: 0.2, rise: 0.2, opacity: 0.75 };
const WAKE_MARKS = 5;
const pose = new Pose();
const finish = plainFinish();
const place = new Vector3();
const velocity = new Vector3();
const behind = new Vector3();

/** Whether its shots are left to the usual code, which draws tracers. */
export function isTracer({ toy, wake, arc }: Arm): boolean {
  return !toy && !wake && !arc;
}

/** An arc has no shell, and is drawn as it hits. */
export function drawShell(
  drawList: DrawList,
  particles: Particles,
  row: ProjectileRow,
  { toy, wake, smokes }: Arm,
  moment: Moment,
): void {
  const age = Math.max(0, row.age + moment.ahead);
  velocity.set(row.vx, row.vz, row.vy);
  place.set(row.x, row.z, row.y).addScaledVector(velocity, age - row.age);
  const flown = age * velocity.length() - BARREL;
  if (flown <= 0 || !drawList.shows(row, 5)) return;
  const { x, y: z, z: y } = place;
  if (wake) drawWake(drawList.sprites, wake, Math.min(wake.length, flown), row.id + age * 6);
  if (!toy) return;
  finish.paint = teamPaint(row.colour);
  drawList.shade(x, y, 0.35, 0.7);
  pose
    .at(x, y, z)
    .yaw(Math.atan2(row.vy, row.vx))
    .pitch(Math.atan2(row.vz, Math.hypot(row.vx, row.vy)));
  drawList.toys.draw(toy, pose, finish);
  if (smokes && puffs(moment, 20)) particles.from(x, y, z).emit(TRAIL, WHITE);
}

/** It reaches `length` back from `place`. */
function drawWake(sprites: Sprites, { is, paint }: Wake, length: number, turn: number): void {
  if (is !== 'motes') sprites.dip(STAMP.streak, paint, 0.7).trail(place, velocity, length, 0.13);
  if (is === 'blur') return;
  for (let nth = 0; nth < WAKE_MARKS; nth++) {
    const back = nth / WAKE_MARKS;
    const stray = is === 'motes' ? scatter(nth + 1) * back * 0.4 : 0;
    const {
      x,
      y: z,
      z: y,
    } = behind
      .copy(velocity)
      .setLength(-back * length)
      .add(place);
    if (is === 'motes') sprites.dip(STAMP.star, nth % 2 ? WHITE : paint);
    else sprites.dip(STAMP.washer, paint, 1 - back);
    const size = is === 'motes' ? 0.22 - back * 0.12 : 0.2 + back * 0.2;
    sprites.float(x + stray, y - stray, z, size, turn + nth);
  }
}
