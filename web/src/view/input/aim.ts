// What the controls ask of a way of aiming. There is one for each view.

import type { View } from '../../game/settings/views';
import type { DrawnBody, OwnAim, Point } from '../render/types';
import type { Target } from './assist';
import type { Device } from './device';
import type { Kit } from './kit';
import type { Stick } from './stick';

export interface Aim {
  readonly view: View;
  /** For the renderer to draw. */
  readonly shown: OwnAim;
  readonly pitch: number;
  /** Whether it would pull the trigger by itself. */
  readonly fires: boolean;
  /** Turns it, as to the open floor that a soldier spawns facing. */
  face(yaw: number): void;
  update(own: DrawnBody, kit: Kit, targets: readonly Target[], on: Device, now: number): void;
  /** Turns a push of the keys or the moving stick into a wish to go east and south. */
  steer(push: Stick): Stick;
  /** The place on the floor that is aimed at. */
  spot(own: DrawnBody | undefined, on: Device): Point;
}
