// What bodies throw into the air: as they come, move and strike, and as they are hit and broken.

import type { EventRow } from '@tinfront/sim-worker';
import { type Moment, puffs } from '../actors/moment';
import {
  CHIP,
  CONFETTI,
  COTTON,
  DUST,
  EMBER,
  FUME,
  land,
  SMOKY,
  SPARK,
  STAR,
  STARLIGHT,
  style,
  WAVE,
} from '../effects/bursts';
import { strike } from '../effects/impacts';
import type { Particles } from '../effects/particles';
import { TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { CREAM, STEEL, TEAM, teamPaint, WHITE } from '../palette';
import type { Weapon } from '../toys/weapons';
import { LASTS } from './animation';
import type { BodyView } from './body';
import type { Breed } from './breeds';
import { ALARM } from './warnings';

const PARTY = ['#e83cb0', '#ffd83a', '#6fdcf5', WHITE];
const FLAME = '#ffd84a';
const COG = { ...CHIP, stamp: STAMP.washer, radius: 0.16, life: 1.1 };
const COIL = { ...CHIP, stamp: STAMP.swirl, radius: 0.2, rise: 9, life: 1.1 };
const SNAP = style(STAMP.flash, 0.14, 0.4, { growth: 1.5, spin: 2 });
const SHOCK = style(STAMP.disc, 0.22, 1, { form: 'floor', opacity: 0.6, shine: 0.3 });
const GLANCE = style(STAMP.star, 0.28, 0.15, { speed: 13, rise: 5, drag: 3, spin: 20 });
const SHEEN = style(STAMP.bubble, 0.2, 0.4, { growth: 1.9, shine: 0.4 });
const SHARD = style(STAMP.shard, 0.9, 0.17, { speed: 5, rise: 6, gravity: 20, drag: 2, spin: 12 });
const GLINT = style(STAMP.twinkle, 0.45, 0.18, {
  growth: 0.3,
  speed: 5,
  rise: 4,
  drag: 4,
  spin: 6,
});
/** Radians of stride between puffs of dust. */
const PUFF_GAP = 2;
/** The part of its health below which a look that `smokes` does. */
const DAMAGED = 0.5;

/** Plays an event that a body did. */
export function emitDeed(particles: Particles, event: EventRow, { kind, look }: Breed): void {
  const { x, y, yaw } = event;
  const size = 0.55 + kind.radius;
  if (event.kind === 'spawn' && look.enters === 'hop') land(particles, x, y);
  if (event.kind === 'wake') particles.over(x, y, 1, 0.7).emit(STAR, WHITE, 4);
  if (event.kind === 'charge')
    particles.over(x, y, 0.2, size, yaw + Math.PI, 0.8).emit(DUST, CREAM, 5);
  if (event.kind === 'strike') landBlow(particles, event, kind.attack === 'burst');
  if (event.kind !== 'shot' || look.muzzle || look.figure) return;
  const out = kind.radius + 0.4;
  particles.over(x + Math.cos(yaw) * out, y + Math.sin(yaw) * out, 1, size).emit(SPARK, WHITE);
}

function landBlow(particles: Particles, { x, y, amount: radius }: EventRow, bursts: boolean): void {
  particles.over(x, y, 0.15, radius).emit(SHOCK, CREAM);
  if (radius > 1)
    particles
      .emit(WAVE, ALARM)
      .over(x, y, 0.15, Math.sqrt(radius) * 1.2)
      .emit(DUST, CREAM, 12);
  else particles.over(x, y, 0.5).emit(SNAP, WHITE);
  if (!bursts) return;
  particles
    .over(x, y, 0.8, radius * 1.4)
    .emit(SNAP, WHITE)
    .over(x, y, 0.8);
  for (const colour of PARTY) particles.emit(CONFETTI, colour, 6);
}

function chipPaint(paint: string, { colour }: EventRow): string {
  return paint === TEAM ? teamPaint(colour) : paint;
}

/** Plays a `hit`, or the `clang` of one that a shield turned. */
export function emitHit(particles: Particles, event: EventRow, breed: Breed, weapon: Weapon): void {
  const { x, y, yaw, amount } = event;
  const { kind, look } = breed;
  // A small toy is hit by shots that pass over its head, so they are shown lower, on its tin.
  const head = particles.floor.heightAt(x, y) + look.gait.hover + look.height * kind.radius * 1.6;
  const z = look.scale ? event.z : Math.min(event.z, head);
  const paint = chipPaint(look.chips[0], event);
  // It is reported at the body's middle, and shows on the side that it came from.
  const skin = { x: x - Math.cos(yaw) * kind.radius, y: y - Math.sin(yaw) * kind.radius, z, yaw };
  if (event.kind === 'clang') {
    particles.from(skin.x, skin.y, z, 1, yaw + Math.PI, 1.3);
    particles.emit(SHEEN, '#bfe4ff').emit(GLANCE, '#dff2ff', 4);
    return;
  }
  switch (look.breaks) {
    case 'topple': {
      // A flame lands many small hits, which would bury a soldier in stars.
      const count = Math.min(4, Math.ceil(amount / 8));
      particles.from(x, y, z, event.head ? 1.4 : 1).emit(STAR, STARLIGHT, event.head ? 6 : count);
      particles.from(x, y, z, 1.2, yaw, 1.1).emit(CHIP, paint, count - 1);
      strike(particles, event, weapon);
      break;
    }
    case 'spring':
      strike(particles, skin, weapon);
      particles.from(x, y, z, 1, yaw, 1.1).emit(CHIP, paint, amount > 8 ? 2 : 0);
      break;
    case 'collapse':
      particles.from(x, y, z).emit(CHIP, paint).emit(CHIP, look.chips[1]).emit(SPARK, WHITE);
      break;
    case 'shatter':
      particles
        .from(x, y, z, 0.7, yaw + Math.PI, 1.3)
        .emit(SHARD, paint, 3)
        .emit(GLINT, WHITE);
  }
}

export function emitKill(particles: Particles, event: EventRow, { kind, look }: Breed): void {
  const { x, y } = event;
  const paint = chipPaint(look.chips[0], event);
  const metal = chipPaint(look.chips[1], event);
  switch (look.breaks) {
    case 'topple':
      particles.over(x, y, 0.9, 1.35).emit(WAVE, paint).emit(STAR, STARLIGHT, 8);
      particles.emit(CHIP, paint, 9).emit(CHIP, metal, 4);
      break;
    case 'spring':
      particles
        .over(x, y, 0.6, 0.55 + kind.radius)
        .emit(CHIP, paint, 4)
        .emit(COG, metal, 2);
      particles.emit(COIL, STEEL).emit(STAR, STARLIGHT, 3).emit(COTTON, CREAM, 2);
      break;
    case 'collapse':
      particles.from(x, y, event.z).emit(CHIP, paint, 6).emit(CHIP, metal, 6).emit(SPARK, WHITE);
      break;
    case 'shatter':
      particles
        .over(x, y, look.height * 0.7)
        .emit(SHARD, paint, 12)
        .emit(GLINT, WHITE, 5);
      particles.emit(SHARD, metal, 6);
  }
  if (look.finale === undefined) return;
  particles.emit(WAVE, WHITE).emit(DUST, CREAM, 8);
  if (look.finale !== 'confetti') return;
  particles.emit(COG, metal, 10);
  for (const colour of PARTY) particles.emit(CONFETTI, colour, 10);
}

/** The fumes of something damaged or wrecked, from a place in the air. */
export function emitSmoke(particles: Particles, x: number, y: number, z: number): void {
  particles
    .from(x, y - 0.45, z + 0.45)
    .emit(FUME, SMOKY)
    .emit(EMBER, FLAME);
}

/** What a body leaves behind it: dust, smoke, and the sparks of a fuse. */
export function emitTrail(
  particles: Particles,
  body: BodyView,
  scale: number,
  moment: Moment,
): void {
  const { x, y, z, yaw, act, look, since } = body;
  if (since.spawn < LASTS.drop && since.spawn + moment.elapsed >= LASTS.drop) land(particles, x, y);
  if (look.gait.dust) emitDust(particles, body, moment);
  if (look.hurt.smokes && body.posture.health < DAMAGED && puffs(moment, 9))
    emitSmoke(particles, x, y, z + look.height * scale * 0.7);
  const roused = act === 'warning' || act === 'striking';
  const { exhaust } = look;
  if (!(roused || exhaust?.always) || body.dormant || !puffs(moment, roused ? 16 : 3)) return;
  if (exhaust) {
    const ahead = exhaust.at[0] * scale;
    const up = z + exhaust.at[1] * scale;
    particles.from(x + Math.cos(yaw) * ahead, y + Math.sin(yaw) * ahead, up, scale * 0.8);
    particles.emit(FUME, WHITE);
  }
  if (roused && body.kind.attack === 'burst')
    particles.from(x, y, z + look.height * scale * 1.3, 1.6).emit(EMBER, FLAME, 2);
  if (roused && body.kind.attack === 'rush')
    particles.over(x, y, 0.15, scale * 0.7, yaw + Math.PI, 0.7).emit(DUST, CREAM);
}

function emitDust(particles: Particles, body: BodyView, { elapsed }: Moment): void {
  const { x, y, z, stride, heading } = body;
  const before = stride - (body.speed * elapsed * TAU) / body.look.gait.stride;
  if (Math.floor(stride / PUFF_GAP) === Math.floor(before / PUFF_GAP)) return;
  if (body.hidden > 0 || !body.present) return;
  particles
    .from(x - Math.cos(heading) * 0.5, y - Math.sin(heading) * 0.5, z + 0.16)
    .emit(COTTON, CREAM);
}
