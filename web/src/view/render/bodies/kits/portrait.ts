// Paints a soldier with a kit's gear and gun, posed by the same code as in a match.

import { Euler, Quaternion, Vector3 } from 'three';
import { lookOf } from '../../looks/library';
import { paintPortrait } from '../../looks/portrait';
import { Pose } from '../../toys/pose';
import type { Toy } from '../../toys/toyBatches';
import { weaponLook } from '../../toys/weapons';
import { drawFigure, PLAYER } from '../figure';
import { Posture } from '../posture';
import { loadGear } from './gear';

/** The gun is raised a little, so that a long one fits the square. */
const PITCH = 0.3;

export async function loadKitPainter(
  kit: string,
  gun: string,
  team: string,
): Promise<(side: number) => Uint8ClampedArray<ArrayBuffer>> {
  const posture = new Posture(lookOf(PLAYER));
  const { figure, look } = posture;
  figure.gear = await loadGear(kit);
  figure.weapon = weaponLook(gun);
  figure.pitch = PITCH;
  const parts: Toy[] = [];
  const toys = { draw: (toy: Toy, pose: Pose): void => void parts.push(posed(toy, pose)) };
  if (look.figure) drawFigure({ toys }, posture, look.figure, new Pose());
  return (side) => paintPortrait({ toys: parts }, team, side, 'figure');
}

function posed(toy: Toy, { matrix }: Pose): Toy {
  const [at, turn, scale] = [new Vector3(), new Quaternion(), new Vector3()];
  matrix.decompose(at, turn, scale);
  const { x, y, z } = new Euler().setFromQuaternion(turn, 'YXZ');
  return (mould) =>
    mould.within(at.toArray(), { turn: [x, y, z], scale: scale.toArray() }, () => toy(mould));
}
