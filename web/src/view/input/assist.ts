// Light aim assist for sticks: bends the aim part of the way toward an enemy it nearly points at.

import type { KindInfo } from '@tinfront/sim-worker';
import { turnBetween } from './stick';

/** An enemy, relative to the shooter, in tiles and tiles a second. */
export interface Target {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  /** The height of its base above the shooter's. */
  readonly z?: number;
  /** A soldier's, if it has none. */
  readonly size?: Pick<KindInfo, 'radius' | 'height' | 'middle'>;
}

/** Assist starts when the aim passes within this many tiles of an enemy, within these angles. */
const CONE = { tiles: 1.6, narrowest: 0.1, widest: 0.3 };

export interface Assist {
  /** The share of a small error that is taken away. Under 1, so the player can always aim past. */
  readonly strength: number;
  /** The weapon's range, and its shots' speed or 0. */
  readonly range: number;
  readonly speed: number;
}

/** The pull fades to nothing at the cone's edge and blends between enemies, so aim never jumps. */
export function assistAim(yaw: number, targets: readonly Target[], assist: Assist): number {
  let pull = 0;
  let weights = 0;
  for (const target of targets) {
    const distance = Math.hypot(target.x, target.y);
    if (distance > assist.range + 1) continue;
    const flight = assist.speed > 0 ? distance / assist.speed : 0;
    const ahead = Math.atan2(target.y + target.vy * flight, target.x + target.vx * flight);
    const error = turnBetween(yaw, ahead);
    const cone = Math.min(CONE.widest, Math.max(CONE.narrowest, CONE.tiles / distance));
    const weight = Math.max(0, 1 - (error / cone) ** 2);
    pull += error * weight;
    weights += weight;
  }
  return yaw + (assist.strength * pull) / Math.max(1, weights);
}
