// What vehicles throw into the air: as they run, skid and are mended, and as they are struck.

import type { EventRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import { isHeavyHit } from '../../../heavyHit';
import { type Moment, puffs } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import {
  CHIP,
  CONFETTI,
  DUST,
  EMBER,
  FUME,
  land,
  MEND,
  SMOKY,
  SPARK,
  STAR,
  STARLIGHT,
  style,
  WISP,
} from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { STAMP } from '../../paint/stamps';
import { BRASS, CREAM, IRON, STEEL, teamPaint, WHITE, WOOD } from '../../palette';
import { LASTS } from '../animation';
import { BITS } from '../army/debris';
import { emitSmoke } from '../effects';
import { placeOn } from './drawVehicle';
import type { VehicleBody } from './vehicleBody';

const COIL = { ...CHIP, stamp: STAMP.swirl, radius: 0.22, rise: 9, life: 1.1 };
const SKIP = style(STAMP.star, 0.35, 0.16, { speed: 18, rise: 3, drag: 3, spin: 20 });
const EXHAUST = { ...WISP, life: 0.55, radius: 0.09, opacity: 0.5 };
const SKID_SMOKE = { ...FUME, life: 0.55, radius: 0.2, opacity: 0.6, rise: 0.8 };
const FLAME = { outer: '#ff8a2a', inner: '#fff3b8' };
/** A drift's sparks, until it has earned its boost and then after. */
const DRIFT_SPARKS = { charging: '#ffd84a', earned: '#6fdcf5' };
/** The parts of its health below which it smokes, and smokes hard. */
const DAMAGED = { some: 0.5, badly: 0.25 };
/** A bump at this many tiles a second throws the most. */
const HARD_BUMP = 8;
const back = new Vector3();

/** What it leaves behind it. Its own smoke would blind a camera that is `inside`. */
export function emitRunning(
  drawList: DrawList,
  particles: Particles,
  body: VehicleBody,
  inside: boolean,
  moment: Moment,
): void {
  const { x, y, z, hull, art, since, posture, speed } = body;
  if (since.spawn < LASTS.drop && since.spawn + moment.elapsed >= LASTS.drop) land(particles, x, y);
  if (body.skids && puffs(moment, 20)) emitSkid(drawList, particles, body);
  if (inside || body.hidden > 0) return;
  const fumes = body.isWreck ? 4 : posture.health < DAMAGED.badly ? 9 : 3;
  if ((body.isWreck || posture.health < DAMAGED.some) && puffs(moment, fumes))
    emitSmoke(particles, x - Math.cos(hull) * 0.3, y - Math.sin(hull) * 0.3, z + 0.8);
  if (body.footwork === 'spinning' && puffs(moment, 10))
    particles.from(x, y, z + 1.3, 0.4).emit(STAR, STARLIGHT);
  if (body.seat === undefined || !puffs(moment, speed > 1 ? 7 : 2)) return;
  for (const pipe of art.pipes) {
    const at = placeOn(drawList, body, pipe);
    particles.from(at.x, at.z, at.y, speed > 1 ? 1.3 : 1, hull + Math.PI, 0.4).emit(EXHAUST, WHITE);
  }
}

function emitSkid(drawList: DrawList, particles: Particles, body: VehicleBody): void {
  const { charge } = body.row;
  for (let side = -1; side <= 1; side += 2) {
    const at = placeOn(drawList, body, [-0.35, 0.08, body.art.gauge * side]);
    particles.from(at.x, at.z, at.y, 1, body.heading + Math.PI, 0.6).emit(SKID_SMOKE, CREAM);
    if (charge === undefined) continue;
    particles.from(at.x, at.z, at.y, 1 + charge * 1.4, body.heading + Math.PI, 0.9);
    particles.emit(EMBER, DRIFT_SPARKS[charge >= 1 ? 'earned' : 'charging']);
  }
}

/** The flames from its pipes. */
export function drawBoost(drawList: DrawList, body: VehicleBody, moment: Moment): void {
  const { sprites, stains } = drawList;
  const { x, y, hull, boost } = body;
  const length = boost * (2.4 + (moment.calm ? 0 : Math.sin(moment.seconds * 60) * 0.25));
  back.set(Math.cos(hull), 0, Math.sin(hull));
  stains.dip(STAMP.glow, FLAME.outer, 0.5 * boost, 0.7).lay(x - back.x, y - back.z, 1.4, 0.9, hull);
  for (const pipe of body.art.pipes) {
    const at = placeOn(drawList, body, pipe);
    at.y -= body.posture.floor;
    sprites.dip(STAMP.streak, FLAME.outer).trail(at, back, length, 0.34);
    sprites.dip(STAMP.streak, FLAME.inner).trail(at, back, length * 0.6, 0.17);
  }
}

/** Starts particles on the side of a body that something came from, flying back that way. */
function fromSkin(particles: Particles, event: EventRow, body: VehicleBody, size: number): void {
  const { yaw } = event;
  const { radius } = body.kind;
  const [x, y] = [body.x - Math.cos(yaw) * radius, body.y - Math.sin(yaw) * radius];
  particles.from(x, y, body.z + 0.7, size, yaw + Math.PI, 1.2);
}

/** The front only sparks, the side loses paint, and the back loses its works. */
export function emitHit(particles: Particles, event: EventRow, body: VehicleBody): void {
  const paint = teamPaint(body.colour);
  const isShell = isHeavyHit(event);
  fromSkin(particles, event, body, isShell ? 1.6 : 0.8);
  particles.emit(SPARK, WHITE);
  if (!isShell) particles.emit(BITS.ricochet, STARLIGHT);
  else if (event.facing === 'front')
    particles.emit(BITS.ripple, '#bfe4ff').emit(BITS.ricochet, '#dff2ff', 5).emit(DUST, CREAM, 3);
  else particles.emit(BITS.fire, '#ffb648', 4).emit(CHIP, paint, 5).emit(BITS.soot, SMOKY, 3);
  if (!isShell || event.facing !== 'rear') return;
  particles.emit(BITS.fire, '#ff7a2a', 5).emit(STAR, STARLIGHT, 6);
  particles.emit(BITS.nut, BRASS, 4).emit(COIL, STEEL, 2);
}

/** Sparks skid on along the plate. */
export function emitGlance(particles: Particles, { x, y, z, yaw }: EventRow): void {
  particles.from(x, y, z, 1.2).emit(BITS.ripple, WHITE).emit(BITS.cut, WHITE);
  particles.from(x, y, z, 1, yaw, 0.3).emit(SKIP, WHITE, 4).emit(SKIP, '#9fd8ff', 5);
}

export function emitBump(particles: Particles, { x, y, amount }: EventRow): void {
  const force = Math.min(1, amount / HARD_BUMP);
  particles.over(x, y, 0.3, 0.6 + force * 0.6).emit(DUST, CREAM, 1 + Math.round(force * 4));
  if (force > 0.5) particles.over(x, y, 0.7, force).emit(SPARK, WHITE).emit(STAR, STARLIGHT, 4);
}

export function emitCrush(particles: Particles, { x, y }: EventRow, isLeafy: boolean): void {
  const bit = isLeafy ? { ...CONFETTI, stamp: STAMP.leaf, life: 0.9, rise: 7, speed: 5 } : CHIP;
  particles.over(x, y, 0.5, 1.2).emit(bit, isLeafy ? '#4fae4a' : WOOD, 8);
  particles.over(x, y, 0.2).emit(DUST, CREAM, 3);
}

export function emitRepair(particles: Particles, { x, y, z, hull, kind }: VehicleBody): void {
  particles.from(x, y, z + 1, 1.7).emit(MEND, '#7cf096', 3);
  particles
    .from(x - Math.cos(hull) * kind.radius, y - Math.sin(hull) * kind.radius, z + 0.6, 0.7)
    .emit(BITS.zap, '#bfe4ff', 4);
}

export function emitWrecking(particles: Particles, event: EventRow, calm: boolean): void {
  const { x, y, colour } = event;
  particles.over(x, y, 0.7, 2.2).emit(BITS.scorch, '#33244a').emit(BITS.shock, CREAM);
  particles.emit(BITS.soot, SMOKY, 7).emit(BITS.fire, '#ff7a2a', 8);
  if (!calm) particles.emit(BITS.glare, '#ffb648').emit(BITS.bang, WHITE);
  particles.over(x, y, 1, 1.5).emit(BITS.fire, '#ffd84a', 5).emit(BITS.pillar, IRON, 6);
  particles.emit(CHIP, teamPaint(colour), 10).emit(BITS.nut, BRASS, 6).emit(COIL, STEEL, 3);
}

/** Fireworks over a ball that is in the net. */
export function emitGoal(particles: Particles, { x, y, colour }: EventRow): void {
  const paint = teamPaint(colour);
  particles.over(x, y, 0.5, 4).emit(BITS.shock, paint).emit(BITS.echo, WHITE);
  particles.over(x, y, 1, 1.8).emit(CONFETTI, paint, 40).emit(CONFETTI, STARLIGHT, 20);
  particles.emit(BITS.rocket, paint, 6).emit(BITS.sparkle, WHITE, 16);
}
