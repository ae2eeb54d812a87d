// Fire that is drawn afresh each frame: at a muzzle, on a soldier, and in a flamethrower's jet.

import { Vector3 } from 'three';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { clamp01, hump } from '../motion';
import { STAMP } from '../paint/stamps';
import { WHITE } from '../palette';
import type { Point } from '../types';

const TONGUES = 5;
/** The seconds that a flame flies, and the puffs that fill the gap to the next one. */
const JET = { lasts: 0.34, puffs: 4, gap: 0.017, start: 1.25 };
const outward = new Vector3();
const tip = new Vector3();
const HEATS = ['#fff3b8', '#ffd84a', '#ffa62e', '#ff7a2a', '#f0522a'];

/** `muzzle` is in three.js axes. */
export function drawFlash(
  { sprites, stains }: DrawList,
  muzzle: Vector3,
  yaw: number,
  size: number,
  { seconds, calm }: Moment,
): void {
  const x = muzzle.x + Math.cos(yaw) * size * 0.6;
  const y = muzzle.z + Math.sin(yaw) * size * 0.6;
  stains.dip(STAMP.glow, '#ffcf70', calm ? 0.2 : 0.5, 0.8).lay(x, y, size * 3.4);
  sprites.dip(STAMP.glow, '#ffb040', 0.6, 0.6).float(x, y, muzzle.y, size * 1.7);
  sprites.dip(STAMP.flash, WHITE).float(x, y, muzzle.y, size, seconds * 97);
}

/** Tongues climb the coat and stop short of the hat, so that the badge still shows. */
export function drawBlaze(
  { sprites, stains }: DrawList,
  { x, y }: Point,
  strength: number,
  { seconds, calm }: Moment,
  size = 1,
): void {
  stains.dip(STAMP.glow, '#ff9a3a', 0.55 * strength, 0.7).lay(x, y, 1.5 * size);
  for (let tongue = 0; tongue < TONGUES; tongue++) {
    const risen = ((calm ? 0.1 : seconds * 1.9) + tongue / TONGUES) % 1;
    const angle = tongue * 2.4 + 0.6;
    sprites
      .dip(STAMP.flame, WHITE, strength)
      .float(
        x + Math.cos(angle) * 0.42 * size,
        y + Math.sin(angle) * 0.3 * size,
        (0.3 + risen * 0.85) * size,
        0.42 * hump(risen) * strength * size,
        Math.sin(angle + risen * 5) * 0.2,
      );
  }
}

/** The root of a flamethrower's cone, which joins the nozzle to its shots. */
export function drawSpout(
  { sprites }: DrawList,
  muzzle: Vector3,
  yaw: number,
  strength: number,
): void {
  if (strength === 0) return;
  outward.set(Math.cos(yaw), 0, Math.sin(yaw));
  tip.copy(muzzle).addScaledVector(outward, 1.2 * strength);
  sprites.dip(STAMP.streak, '#ffa62e').trail(tip, outward, 1.6 * strength, 0.36);
  sprites.dip(STAMP.streak, '#fff3b8').trail(tip, outward, 1.6 * strength, 0.18);
}

/** One of a flamethrower's shots, which swells and reddens. Together they make its cone. */
export function drawJet(
  { sprites, stains }: DrawList,
  place: Vector3,
  velocity: Vector3,
  age: number,
  id: number,
): void {
  const speed = velocity.length();
  if (age * speed > JET.start)
    stains.dip(STAMP.glow, '#ff9a3a', 0.3, 0.7).lay(place.x, place.z, 1.5);
  for (let puff = 0; puff < JET.puffs; puff++) {
    const behind = puff * JET.gap;
    const out = (age - behind) * speed - JET.start;
    if (out < 0) return;
    const spent = clamp01((age - behind) / JET.lasts);
    const stray = Math.sin((id % 13) + puff * 2.4) * out * 0.008;
    const x = place.x - velocity.x * behind - velocity.z * stray;
    const y = place.z - velocity.z * behind + velocity.x * stray;
    const radius = 0.17 + Math.min(out, 4) * 0.15;
    const spin = (id % 7) + puff * 2 + age * 6;
    const heat = Math.floor(spent * 3.99);
    const opacity = clamp01((1.1 - spent) * 4);
    sprites
      .dip(STAMP.puff, HEATS[heat + 1] ?? WHITE, opacity * 0.8, 0.15)
      .float(x, y, place.y, radius, spin);
    sprites
      .dip(STAMP.puff, HEATS[heat] ?? WHITE, opacity * 0.8, 0.45)
      .float(x, y, place.y, radius * 0.55, -spin);
    if (puff === 0)
      sprites
        .dip(STAMP.flame, WHITE, opacity)
        .float(x, y, place.y + radius * 0.8, radius * 0.7, Math.sin(spin) * 0.3);
  }
}
