// The looks of armies' weapons, which are kept in folders, and the shells that they send.

import type { ProjectileRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import * as v from 'valibot';
import { byName, checkData } from '../../../../platform/data';
import { type Moment, puffs } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { WISP } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { type PaintSchema, paintSchema } from '../../looks/paints';
import { mouldShapes, shapesSchema, within } from '../../looks/shapes';
import { STAMP } from '../../paint/stamps';
import { teamPaint, WHITE } from '../../palette';
import { Pose } from '../../toys/pose';
import { plainFinish, type Toy } from '../../toys/toyBatches';
import { makeWeapon, weapons } from '../../toys/weapons';
import { debrisSchema } from './debris';

const FILES = byName(
  import.meta.glob<Record<string, unknown>>('../../../../../../game-data/looks/weapons/*/*.toml', {
    query: '?without=held',
    import: 'default',
    eager: true,
  }),
);

function armSchema(paint: PaintSchema) {
  const debris = v.optional(debrisSchema(paint), []);
  const Fireworks = v.strictObject({
    count: v.pipe(within(1, 6), v.integer()),
    paints: v.pipe(v.array(paint), v.minLength(1), v.maxLength(8)),
  });
  const Impact = v.object({ size: v.optional(within(0.1, 4), 0.8), debris });
  const Army = v.strictObject({
    muzzle: debris,
    shell: v.optional(shapesSchema(paint)),
    streak: v.optional(within(0, 4), 0),
    smokes: v.optional(v.boolean(), false),
    blast: v.optional(v.strictObject({ debris, fireworks: v.optional(Fireworks) })),
  });
  return v.object({ impact: v.optional(Impact, {}), army: v.optional(Army, {}) });
}

type ArmData = v.InferOutput<ReturnType<typeof armSchema>>;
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
const pose = new Pose();
const finish = plainFinish();
const place = new Vector3();
const velocity = new Vector3();

export function drawShell(
  drawList: DrawList,
  particles: Particles,
  row: ProjectileRow,
  { toy, streak, smokes }: Arm,
  moment: Moment,
): void {
  const age = Math.max(0, row.age + moment.ahead);
  velocity.set(row.vx, row.vz, row.vy);
  place.set(row.x, row.z, row.y).addScaledVector(velocity, age - row.age);
  const flown = age * velocity.length() - BARREL;
  if (!toy || flown <= 0 || !drawList.shows(row, 5)) return;
  const { x, y: z, z: y } = place;
  finish.paint = teamPaint(row.colour);
  drawList.shade(x, y, 0.35, 0.7);
  pose
    .at(x, y, z)
    .yaw(Math.atan2(row.vy, row.vx))
    .pitch(Math.atan2(row.vz, Math.hypot(row.vx, row.vy)));
  drawList.toys.draw(toy, pose, finish);
  if (streak > 0)
    drawList.sprites
      .dip(STAMP.streak, WHITE, 0.6)
      .trail(place, velocity, Math.min(streak, flown), 0.13);
  if (smokes && puffs(moment, 20)) particles.from(x, y, z).emit(TRAIL, WHITE);
}
