// What only the driver of a unit needs: a place to look out from, and marks for how far it reaches.

import type { Frame } from '@tinfront/sim-worker';
import { MathUtils } from 'three';
import type { DrawList } from '../../drawList';
import { ALARM, CREAM, INK } from '../../palette';
import type { BodyView, Lookout } from '../body';
import { drawFall } from '../fall';
import type { ArmyLook } from './armyLook';

/** With no `eye` in its look, a driver sees from so many tiles behind its edge and over its top. */
const PILLION = { behind: 0.3, over: 0.32 };
/** The share of a flyer's bank that the picture takes. */
const NECK = 0.3;
/** An aim that does not meet the floor is looked at this many tiles out. */
const CONVERGES = 16;
/** The most that a toy dips its nose for its driver, in radians. */
const DIPS = { ground: 0.4, air: 1 };

/**
 * The eye is not at the muzzle, so it turns to have the place that is aimed at in the middle. Toy and
 * eye dip together as it looks down, or the toy would hide that place. Gives that dip.
 */
export function lookOut(
  body: BodyView & { art: ArmyLook; bank: number },
  lookout: Lookout,
): number {
  const { art, kind, look, posture, pitch } = body;
  const scale = posture.scaleIn({ close: true });
  const muzzle = body.z - posture.floor + kind.muzzle;
  const out = pitch < 0 ? Math.min(CONVERGES, muzzle / Math.sin(-pitch)) : CONVERGES;
  const ahead = art.eye ? art.eye[0] * scale : -kind.radius - PILLION.behind;
  const up = art.eye ? art.eye[1] * scale : look.height * scale + PILLION.over;
  const [aimAhead, aimUp] = [Math.cos(pitch) * out, kind.muzzle + Math.sin(pitch) * out];
  const deepest = kind.gait === 'air' ? DIPS.air : DIPS.ground;
  const dip = MathUtils.clamp(Math.atan2(aimUp - up, aimAhead - ahead), -deepest, 0);
  lookout.ahead = ahead * Math.cos(dip) - up * Math.sin(dip);
  lookout.up = ahead * Math.sin(dip) + up * Math.cos(dip);
  lookout.yaw = body.yaw;
  lookout.pitch = Math.atan2(aimUp - lookout.up, Math.max(0, aimAhead - lookout.ahead));
  lookout.roll = body.bank * art.banks * NECK;
  return dip;
}

/** `target` is whom it would hit if it attacked now. */
export function drawReach(
  drawList: DrawList,
  body: BodyView,
  { reach, least, melee }: Frame['lent'][number],
  target: BodyView | undefined,
): void {
  const { rings } = drawList;
  const { x, y, row } = body;
  if (reach > 0 && !melee) rings.dip(CREAM, 0.55, x, y).dashes(reach, 0.07, 48, 0);
  if (least > 0) rings.dip(ALARM, 0.6, x, y).dashes(least, 0.07, 24, 0);
  if (row.aimRadius > 0) drawFall(drawList, body, x + row.aimX - row.x, y + row.aimY - row.y);
  if (!target) return;
  const radius = target.kind.radius * 1.3 + 0.25;
  rings.dip(INK, 0.35, target.x, target.y).line(radius, 0.2);
  rings.dip(ALARM, 1, target.x, target.y).dashes(radius, 0.13, 4, 0);
}
