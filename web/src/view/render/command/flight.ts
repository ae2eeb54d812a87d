// The camera's flight between a commander's height and a body, from above or into its eyes. Each
// camera is placed as usual, and this carries it there from where the last picture was taken.

import { MathUtils, type PerspectiveCamera } from 'three';
import type { Moment } from '../actors/moment';
import { turnBetween } from '../motion';
import type { Viewpoint } from '../types';

export type Vantage = 'commander' | 'above' | 'first' | 'free';

export const FLIGHT_SECONDS = 0.7;
/** Within this many tiles of what it looks at, or this near to level, it is down among the toys. */
const LOW = { distance: 9, pitch: MathUtils.degToRad(-44) };
const NEAREST = 0.06;
const FARTHEST = 260;
const { lerp, smoothstep } = MathUtils;

/** A camera as what it looks at and how much of that it shows. An eye is at its place, and shows none. */
class Shot implements Viewpoint {
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  pitch = 0;
  /** The tangent of half the vertical field, and the tiles from the middle to the top edge. */
  slope = 1;
  half = 0;

  get distance(): number {
    return this.half / this.slope;
  }

  read({ position, rotation, fov }: PerspectiveCamera, isEye: boolean): void {
    this.yaw = -rotation.y - Math.PI / 2;
    this.pitch = rotation.x;
    this.slope = Math.tan(MathUtils.degToRad(fov / 2));
    const distance = isEye ? 0 : position.y / Math.sin(-this.pitch);
    const level = Math.cos(this.pitch) * distance;
    this.x = position.x + Math.cos(this.yaw) * level;
    this.y = position.z + Math.sin(this.yaw) * level;
    this.z = position.y + Math.sin(this.pitch) * distance;
    this.half = distance * this.slope;
  }

  /** It levels out only near the floor, so that it never looks through a hill or at bare sky. */
  leave(from: Shot, flown: number): void {
    const left = 1 - smoothstep(flown, 0, 1);
    const [slowly, quickly] = [1 - (1 - left) ** 3, left ** 3];
    const [unlevelled, unraised] = from.half > this.half ? [slowly, quickly] : [quickly, slowly];
    this.x = lerp(this.x, from.x, left);
    this.y = lerp(this.y, from.y, left);
    this.z = lerp(this.z, from.z, unraised);
    this.yaw += turnBetween(this.yaw, from.yaw) * left;
    this.pitch = lerp(this.pitch, from.pitch, unlevelled);
    this.slope = lerp(this.slope, from.slope, left);
    this.half = lerp(this.half, from.half, left);
  }
}

export class Flight {
  /** The picture as it was last taken, in flight or not. */
  readonly shot = new Shot();
  private readonly from = new Shot();
  private vantage: Vantage | undefined;
  private flown = 1;

  get flying(): boolean {
    return this.flown < 1;
  }

  /** Whether a change of view now would be flown. */
  get aloft(): boolean {
    return this.flying || this.vantage === 'commander';
  }

  /** Whether it is flying where only a close view has enough to show. */
  get low(): boolean {
    const { distance, pitch } = this.shot;
    return this.flying && (distance < LOW.distance || pitch > LOW.pitch);
  }

  /** Makes the next picture start where it means to be. */
  cut(): void {
    this.vantage = undefined;
    this.flown = 1;
  }

  /** Moves on toward a camera that has been placed for a vantage. */
  advance(vantage: Vantage, goal: PerspectiveCamera, { passed, calm }: Moment): void {
    const { shot, from, vantage: last } = this;
    const leaves = last !== undefined && last !== vantage;
    if (leaves && (this.aloft || vantage === 'commander')) {
      Object.assign(from, shot);
      this.flown = 0;
    }
    const cuts = calm || vantage === 'free' || last === 'free';
    this.flown = cuts ? 1 : Math.min(1, this.flown + passed / FLIGHT_SECONDS);
    this.vantage = vantage;
    shot.read(goal, vantage === 'first' || vantage === 'free');
    if (this.flying) shot.leave(from, this.flown);
  }

  /** Puts a camera where the flight has got to. */
  carry(camera: PerspectiveCamera): void {
    const { x, y, z, yaw, pitch, slope, distance } = this.shot;
    const level = Math.cos(pitch) * distance;
    camera.position.set(
      x - Math.cos(yaw) * level,
      z - Math.min(0, Math.sin(pitch)) * distance,
      y - Math.sin(yaw) * level,
    );
    camera.rotation.set(pitch, -yaw - Math.PI / 2, 0, 'YXZ');
    camera.fov = MathUtils.radToDeg(2 * Math.atan(slope));
    camera.near = Math.max(NEAREST, distance * 0.1);
    camera.far = Math.max(FARTHEST, distance * 3);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
