// What an enemy near the crosshair does for a stick or a thumb: it slows the turn, draws the aim
// along as it moves, and can pull the trigger. Aim never snaps to it.

import type { BodyRow, SoldierInfo } from '@tinfront/sim-worker';
import { THROWN_SLOT } from '../../../game/readings';
import type { Target } from '../assist';
import type { Kit } from '../kit';

/** Assist is felt within this many tiles of a target's middle. */
const HALO = 1.3;
/** The share of a turn that is lost on the target's middle, and of its motion that is followed. */
const ASSIST = { friction: 0.45, tracking: 0.4 };
/** A soldier who brushes past would otherwise spin the view. In radians a second. */
const FASTEST_DRIFT = 0.8;
/** Fire-on-target starts this many tiles early, since a shot takes time to leave. */
const MARGIN = 0.1;

interface Gaze {
  yaw: number;
  pitch: number;
}

/** How far along the line of sight a target is, and how far beside and above it, in tiles. */
const offset = { along: 0, beside: 0, above: 0 };

/** The result is reused by the next call. */
function offsetOf(gaze: Gaze, target: Target, soldier: SoldierInfo): Readonly<typeof offset> {
  const { x, y, z = 0, size = soldier } = target;
  offset.along = x * Math.cos(gaze.yaw) + y * Math.sin(gaze.yaw);
  offset.beside = y * Math.cos(gaze.yaw) - x * Math.sin(gaze.yaw);
  offset.above = z + size.height / 2 - soldier.muzzle - Math.tan(gaze.pitch) * offset.along;
  return offset;
}

/** The factor on the player's own turn, and the radians a second that are added to it. */
export function cling(
  gaze: Gaze,
  targets: readonly Target[],
  own: Pick<BodyRow, 'vx' | 'vy'>,
  { held, unit }: Kit,
  soldier: SoldierInfo,
): { drag: number; drift: number } {
  let nearness = 0;
  let spin = 0;
  for (const target of targets) {
    const { along, beside, above } = offsetOf(gaze, target, soldier);
    const near = 1 - (beside ** 2 + above ** 2) / HALO ** 2;
    if (along <= 0 || along > (unit?.reach ?? held?.range ?? 0) + 1 || near <= nearness) continue;
    const { x, y, vx, vy } = target;
    nearness = near;
    spin = (x * (vy - own.vy) - y * (vx - own.vx)) / (x * x + y * y);
  }
  const drift = Math.max(-FASTEST_DRIFT, Math.min(FASTEST_DRIFT, ASSIST.tracking * spin));
  return { drag: 1 - ASSIST.friction * nearness, drift: drift * nearness };
}

/** Whether the weapon in hand would strike a target now, and not catch its user in the blast. */
export function isOnTarget(
  gaze: Gaze,
  targets: readonly Target[],
  own: Pick<BodyRow, 'lock' | 'lockOn'>,
  { held, unit }: Kit,
  soldier: SoldierInfo,
): boolean {
  // A unit's target may be a tree, and its shell may catch friends.
  if (unit) return !unit.lobs && own.lockOn !== undefined && targets.length > 0;
  if (!held || held.slot === THROWN_SLOT || (own.lock ?? 1) < 1) return false;
  return targets.some((target) => {
    const { along, beside, above } = offsetOf(gaze, target, soldier);
    const { radius, height } = target.size ?? soldier;
    const inRange = along > (held.blast ?? 0) && along <= held.range + radius;
    return inRange && Math.abs(beside) <= radius + MARGIN && Math.abs(above) <= height / 2;
  });
}
