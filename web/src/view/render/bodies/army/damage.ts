// How harm shows on an army's bodies: the sparks of a hit, then scorches, smoke and flames.

import type { EventRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import { type Moment, puffs } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import {
  CHIP,
  CONFETTI,
  DUST,
  FUME,
  SMOKY,
  SPARK,
  STAR,
  STARLIGHT,
  WAVE,
} from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import type { Look } from '../../looks/look';
import { clamp01 } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { CREAM, INK, TEAM, teamPaint, WHITE } from '../../palette';
import type { Breed } from '../breeds';
import { emitKill } from '../effects';
import { poseOf } from '../posture';
import type { ArmyBody } from './armyBody';
import { type Debris, throwDebris } from './debris';

/** The parts of its health that a building has lost by its first scar, and by its last. */
const SCARRED = { first: 0.12, last: 0.55 };
/** A scar smokes, and then burns, once this much more is lost. */
const WORSE = { smokes: 0.18, burns: 0.36 };
const SMOKE = { ...FUME, life: 1.3, rise: 4, radius: 0.15, opacity: 0.55 };
const PARTY = ['#ff5fb8', '#ffd83a', '#6fdcf5'];
const spot = new Vector3();

export function chipPaint(paint: string, colour: number | undefined): string {
  return paint === TEAM ? teamPaint(colour) : paint;
}

/** Hits come by the hundred, so each throws little: its weapon's `impact`, or else a spark. */
export function emitHit(
  particles: Particles,
  { x, y, yaw, id }: EventRow,
  { kind, look, z, colour, height }: ArmyBody,
  impact: { size: number; debris: Debris } | undefined,
): void {
  const aside = ((id % 7) / 6 - 0.5) * kind.radius;
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const skinX = x - cos * kind.radius - sin * aside;
  const skinY = y - sin * kind.radius + cos * aside;
  const struck = z + Math.min(1, height * 0.6);
  particles.from(skinX, skinY, struck, impact?.size ?? 0.8, yaw + Math.PI, 1.2);
  if (impact) throwDebris(particles, impact.debris);
  else particles.emit(SPARK, WHITE);
  particles.emit(CHIP, chipPaint(look.chips[id % 2] ?? WHITE, colour));
}

/** A common soldier's fall is a small one, or a battle would be lost under its stars. */
export function emitFall(particles: Particles, event: EventRow, breed: Breed): void {
  const { breaks, finale, chips } = breed.look;
  if (breaks === 'topple' && !finale) {
    particles.over(event.x, event.y, 0.9, 0.7).emit(STAR, STARLIGHT, 2);
    particles.emit(CHIP, chipPaint(chips[0], event.colour), 4);
  } else emitKill(particles, event, breed);
}

/** The larger burst of a heavy unit or a hero, from where the particles were last told to start. */
export function emitFinale(particles: Particles, { finale }: Look): void {
  if (finale) particles.emit(WAVE, WHITE).emit(DUST, CREAM, 6);
  if (finale === 'confetti') for (const paint of PARTY) particles.emit(CONFETTI, paint, 8);
}

export function drawScars(
  drawList: DrawList,
  particles: Particles,
  body: ArmyBody,
  moment: Moment,
): void {
  const { posture, art, drained } = body;
  const { matrix } = poseOf(posture, posture.scaleIn(drawList));
  const step = (SCARRED.last - SCARRED.first) / Math.max(1, art.scars.length - 1);
  for (let nth = 0; nth < art.scars.length; nth++) {
    const past = 1 - drained - SCARRED.first - nth * step;
    if (past <= 0) return;
    const { x, y: up, z: y } = spot.fromArray(art.scars[nth] ?? []).applyMatrix4(matrix);
    const size = 0.35 + clamp01(past * 2) * 0.25;
    drawList.sprites
      .dip(STAMP.scorch, INK, 0.85 * body.opacity)
      .lay(x, y, size, size, nth, up + 0.04);
    if (body.row.remembered) continue;
    if (past > WORSE.smokes && puffs(moment, 2.6 + nth * 0.5))
      particles.from(x, y - 0.25, posture.floor + up + 0.75, 1 + past / 2).emit(SMOKE, SMOKY);
    if (past > WORSE.burns) drawFlame(drawList, nth, moment);
  }
}

/** It stands on `spot`. */
function drawFlame({ sprites }: DrawList, nth: number, { seconds, calm }: Moment): void {
  const { x, y: up, z: y } = spot;
  const flicker = calm ? 0 : Math.sin(seconds * 11 + nth * 2 + x);
  sprites.dip(STAMP.glow, '#ff9a3a', 0.5, 0.7).float(x, y, up + 0.2, 0.7);
  sprites.dip(STAMP.flame, WHITE).float(x, y, up + 0.4, 0.36 + flicker * 0.04, flicker * 0.12);
}
