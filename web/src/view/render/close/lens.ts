// Points a close camera, and fits its field of view to the screen.

import { MathUtils, type PerspectiveCamera, type Vector2 } from 'three';
import { FIELD_OF_VIEW } from '../../../game/settings/views';
import type { Viewpoint } from '../types';

const [NEAR, FAR] = [0.06, 260];
/** A screen narrower than this shows more above and below, rather than less to the sides. */
const NARROWEST = 0.9;

/** The tangent of half the vertical field, for a setting that is degrees across a 16:9 screen. */
export function slopeOf(screen: Vector2, field: number = FIELD_OF_VIEW.usual): number {
  const degrees = MathUtils.clamp(field, FIELD_OF_VIEW.least, FIELD_OF_VIEW.most);
  const upright = Math.max(1, (NARROWEST * screen.y) / screen.x);
  return Math.tan(MathUtils.degToRad(degrees / 2)) * (9 / 16) * upright;
}

export function point(
  camera: PerspectiveCamera,
  { x, y, z, yaw, pitch }: Readonly<Viewpoint>,
  roll: number,
  screen: Vector2,
  slope: number,
): void {
  camera.position.set(x, z, y);
  camera.rotation.set(pitch, -yaw - Math.PI / 2, -roll, 'YXZ');
  camera.aspect = screen.x / screen.y;
  camera.fov = MathUtils.radToDeg(2 * Math.atan(slope));
  camera.near = NEAR;
  camera.far = FAR;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}
