// The parts of a look that are stamps and not tin: a badge, a glow, a rotor or a pane of glass.

import { Vector3 } from 'three';
import { colourOf } from '../../art/colours';
import type { DrawList } from '../drawList';
import type { Look } from '../looks/look';
import { TAU } from '../motion';
import { badgeStamp, STAMP } from '../paint/stamps';
import { CREAM, INK, WHITE } from '../palette';
import type { Pose } from '../toys/pose';
import type { Point } from '../types';
import type { Posture } from './posture';

const CRACKS = [STAMP.crazed, STAMP.cracked, STAMP.chipped];
const SHARD = '#b4ecff';
const spot = new Vector3();

/** It stays upright on the screen whichever way the toy faces. */
export function drawBadge(
  { sprites }: Partial<Pick<DrawList, 'sprites'>>,
  { colour, finish }: Posture,
  pose: Pose,
  yaw: number,
  radius: number,
): void {
  if (colour === undefined) return;
  sprites?.dip(badgeStamp(colour), colourOf(colour).text, finish.opacity).stick(pose, radius, -yaw);
}

export function drawStamps(drawList: DrawList, posture: Posture, root: Pose, scale: number): void {
  const { look, seconds } = posture;
  const shown = posture.finish.opacity * (look.light ? posture.lit : 1);
  for (const stamp of look.stamps) {
    const { at, lies } = stamp;
    const pulse = Math.abs(Math.sin(seconds * 1.7 + posture.x)) * stamp.pulse;
    const size = scale * posture.swell * (1 + pulse);
    const radius = stamp.radius * size;
    const width = (stamp.width ?? stamp.radius) * size;
    for (let side = stamp.mirror ? -1 : 1; side <= 1; side += 2) {
      const { x, y: z, z: y } = spot.set(at[0], at[1], at[2] * side).applyMatrix4(root.matrix);
      const spin = seconds * stamp.spin * TAU * side;
      const onFloor = lies && at[1] === 0;
      const opacity = stamp.opacity * shown * (onFloor ? 1 - posture.gloom : 1);
      const stamps = onFloor ? drawList.stains : drawList.sprites;
      stamps.dip(STAMP[stamp.stamp], stamp.paint, opacity, stamp.shine);
      if (lies) stamps.lay(x, y, radius, width, spin, onFloor ? undefined : z);
      else stamps.float(x, y, z, radius, spin);
    }
  }
}

export function drawPane(
  drawList: DrawList,
  posture: Posture,
  { paint, thickness }: NonNullable<Look['pane']>,
): void {
  const opacity = posture.finish.opacity * (1 - posture.gloom * 0.45);
  const half = posture.run.thin ? 0.02 : thickness / 2;
  drawList.sprites.dip(STAMP.pane, paint, opacity);
  glaze(drawList, posture, half, true);
  const cracks = CRACKS[Math.floor(posture.health * CRACKS.length)];
  if (cracks === undefined) return;
  drawList.sprites.dip(cracks, WHITE, opacity);
  glaze(drawList, posture, half, false);
}

/** Stamps the top of a pane, its two faces and, if asked, the ends of its run. */
function glaze({ sprites }: DrawList, posture: Posture, half: number, ends: boolean): void {
  const { x, y, run } = posture;
  const { height } = posture.look;
  const east = run.eastward ? 0.5 : half;
  const south = run.eastward ? half : 0.5;
  for (let side = -1; side <= 1; side += 2) {
    const capped = ends && run.place === (side < 0 ? 0 : run.length - 1);
    if (run.eastward || capped) sprites.stand(x, y + south * side, east, height, 0);
    if (!run.eastward || capped) sprites.stand(x + east * side, y, south, height, TAU / 4);
  }
  sprites.lay(x, y, east, south, 0, height);
}

/** What a broken prop leaves on its tile. */
export function drawRemains(drawList: DrawList, look: Look, { x, y }: Point, gloom: number): void {
  if (look.remains.includes('ring')) drawList.rings.dip(INK, 0.3, x, y).dashes(0.38, 0.05, 8, 0);
  if (!look.remains.includes('shards')) return;
  for (let shard = 0; shard < 6; shard++) {
    const angle = shard * 2.4 + x * 3 + y;
    const out = 0.15 + shard * 0.09;
    drawList.stains
      .dip(STAMP.shard, shard % 2 ? SHARD : CREAM, 0.9 - gloom * 0.4)
      .lay(x + Math.cos(angle) * out, y + Math.sin(angle) * out, 0.17, 0.11, angle * 3);
  }
}
