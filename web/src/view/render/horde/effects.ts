// What creatures throw into the air: as they come, strike, are hit and are scrapped, and what they spit.

import type { EventRow, ThingRow } from '@tinfront/sim-worker';
import { type Moment, puffs } from '../actors/moment';
import type { DrawList } from '../drawList';
import {
  CHIP,
  CONFETTI,
  COTTON,
  DUST,
  EMBER,
  FUME,
  land,
  SPARK,
  STAR,
  style,
  WAVE,
} from '../effects/bursts';
import { strike } from '../effects/impacts';
import type { Particles } from '../effects/particles';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, INK, STEEL, WHITE } from '../palette';
import type { Breed, Creature } from './creature';
import { ALARM } from './warnings';

const STARLIGHT = '#ffe66b';
const PARTY = ['#e83cb0', '#ffd83a', '#6fdcf5', WHITE];
const COG = { ...CHIP, stamp: STAMP.washer, radius: 0.16, life: 1.1 };
const COIL = { ...CHIP, stamp: STAMP.swirl, radius: 0.2, rise: 9, life: 1.1 };
const SNAP = style(STAMP.flash, 0.14, 0.4, { growth: 1.5, spin: 2 });
const SHOCK = style(STAMP.disc, 0.22, 1, { form: 'floor', opacity: 0.6, shine: 0.3 });
const GLANCE = style(STAMP.star, 0.28, 0.15, { speed: 13, rise: 5, drag: 3, spin: 20 });
const SHEEN = style(STAMP.bubble, 0.2, 0.4, { growth: 1.9, shine: 0.4 });

/** Plays an event that names a creature of this breed. */
export function scatter(
  particles: Particles,
  event: EventRow,
  { info, paint, height }: Breed,
): void {
  const { x, y, yaw } = event;
  const size = 0.55 + info.radius;
  // A hit is reported at the creature's middle, and shows on the side that it came from.
  const skinX = x - Math.cos(yaw) * info.radius;
  const skinY = y - Math.sin(yaw) * info.radius;
  const z = Math.min(event.z, height * info.radius * 1.6 + (info.floats ? 0.6 : 0));
  switch (event.kind) {
    case 'appear':
      land(particles, x, y);
      break;
    case 'wake':
      particles.from(x, y, 1, 0.7).emit(STAR, WHITE, 4);
      break;
    case 'charge':
      particles.from(x, y, 0.2, size, yaw + Math.PI, 0.8).emit(DUST, CREAM, 5);
      break;
    case 'strike':
      if (info.attack !== 'spit') landBlow(particles, event, info.attack === 'burst');
      else {
        const out = info.radius + 0.4;
        particles
          .from(x + Math.cos(yaw) * out, y + Math.sin(yaw) * out, 1, size)
          .emit(SPARK, WHITE);
      }
      break;
    case 'dent':
      strike(particles, { ...event, x: skinX, y: skinY, z });
      particles.from(x, y, z, 1, yaw, 1.1).emit(CHIP, paint, event.amount > 8 ? 2 : 0);
      break;
    case 'clang':
      particles.from(skinX, skinY, z, 1, yaw + Math.PI, 1.3);
      particles.emit(SHEEN, '#bfe4ff').emit(GLANCE, '#dff2ff', 4);
      break;
    case 'scrap':
      particles.from(x, y, 0.6, size).emit(CHIP, paint, 4).emit(COG, BRASS, 2).emit(COIL, STEEL);
      particles.emit(STAR, STARLIGHT, 3).emit(COTTON, CREAM, 2);
      if (info.tier !== 'boss') break;
      particles.emit(WAVE, WHITE).emit(COG, BRASS, 10).emit(DUST, CREAM, 10);
      for (const colour of PARTY) particles.emit(CONFETTI, colour, 10);
      break;
    default:
  }
}

function landBlow(particles: Particles, { x, y, amount: radius }: EventRow, bursts: boolean): void {
  particles.from(x, y, 0.15, radius).emit(SHOCK, CREAM);
  if (radius > 1)
    particles
      .emit(WAVE, ALARM)
      .from(x, y, 0.15, Math.sqrt(radius) * 1.2)
      .emit(DUST, CREAM, 12);
  else particles.from(x, y, 0.5).emit(SNAP, WHITE);
  if (!bursts) return;
  particles
    .from(x, y, 0.8, radius * 1.4)
    .emit(SNAP, WHITE)
    .from(x, y, 0.8);
  for (const colour of PARTY) particles.emit(CONFETTI, colour, 6);
}

/** What a creature leaves behind it: smoke, the dust of a rush, and the sparks of a fuse. */
export function trail(
  particles: Particles,
  creature: Creature,
  scale: number,
  moment: Moment,
): void {
  const { x, y, yaw, row, breed } = creature;
  const roused = row.act === 'warning' || row.act === 'striking';
  if (creature.dormant || !puffs(moment, roused ? 16 : 3)) return;
  const { exhaust, info, height } = breed;
  if (exhaust && (roused || info.tier === 'boss')) {
    const ahead = exhaust[0] * scale;
    particles.from(
      x + Math.cos(yaw) * ahead,
      y + Math.sin(yaw) * ahead,
      exhaust[1] * scale,
      scale * 0.8,
    );
    particles.emit(FUME, WHITE);
  }
  if (!roused) return;
  if (info.attack === 'burst')
    particles.from(x, y, height * scale * 1.3, 1.6).emit(EMBER, '#ffd84a', 2);
  if (info.attack === 'rush')
    particles.from(x, y, 0.15, scale * 0.7, yaw + Math.PI, 0.7).emit(DUST, CREAM);
}

/** Draws a marble or a cinder, and says whether the thing was one. */
export function drawSpat(drawList: DrawList, thing: ThingRow, { ahead }: Moment): boolean {
  const { weapon, vx, vy } = thing;
  if (weapon !== 'marble' && weapon !== 'cinder') return false;
  const { sprites, stains, close } = drawList;
  const age = Math.max(0, thing.age + ahead);
  const x = thing.x + vx * (age - thing.age);
  const y = thing.y + vy * (age - thing.age);
  const z = thing.z;
  const radius = (close ? 0.13 : 0.26) * Math.min(1, age * 12);
  const spin = age * 14 + (thing.id % 7);
  stains.dip(STAMP.glow, weapon === 'marble' ? ALARM : '#ff9a3a', 0.6, 0.3).lay(x, y, 0.6);
  for (let ghost = 3; ghost > 0; ghost--) {
    const back = Math.min(age, ghost * 0.028);
    sprites.dip(STAMP.puff, weapon === 'marble' ? WHITE : '#ff7a2a', 0.7 - ghost * 0.17);
    sprites.float(x - vx * back, y - vy * back, z, radius * (1 - ghost * 0.15), spin + ghost);
  }
  if (weapon === 'cinder') {
    sprites.dip(STAMP.flame, WHITE).float(x, y, z + 0.1, radius * 1.5, Math.sin(spin) * 0.3);
    return true;
  }
  sprites.dip(STAMP.disc, INK).float(x, y, z, radius * 1.15);
  sprites.dip(STAMP.disc, ALARM).float(x, y, z, radius);
  sprites.dip(STAMP.swirl, CREAM).float(x, y, z, radius * 0.85, spin);
  sprites.dip(STAMP.bubble, WHITE, 0.8).float(x, y, z, radius);
  return true;
}
