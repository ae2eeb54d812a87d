// A place and a bearing for a toy, built up step by step without making garbage.

import { Matrix4, Vector3 } from 'three';

const step = new Matrix4();
const factors = new Vector3();

/** Toys face along X, with Y up and Z to their right. Each step is in the toy's own axes. */
export class Pose {
  readonly matrix = new Matrix4();

  /** Starts afresh at a place in the arena. */
  at(x: number, y: number, height: number): this {
    this.matrix.makeTranslation(x, height, y);
    return this;
  }

  from(other: Pose): this {
    this.matrix.copy(other.matrix);
    return this;
  }

  move(forward: number, up: number, right: number): this {
    return this.apply(step.makeTranslation(forward, up, right));
  }

  /** Turns to the right, as the game's yaw does. */
  yaw(angle: number): this {
    return this.apply(step.makeRotationY(-angle));
  }

  /** Raises the nose. */
  pitch(angle: number): this {
    return this.apply(step.makeRotationZ(angle));
  }

  /** Leans to the right. */
  roll(angle: number): this {
    return this.apply(step.makeRotationX(angle));
  }

  /** Leans the top toward a yaw, without turning. */
  tip(toward: number, angle: number): this {
    return this.yaw(toward).pitch(-angle).yaw(-toward);
  }

  scale(length: number, height = length, width = length): this {
    this.matrix.scale(factors.set(length, height, width));
    return this;
  }

  private apply(change: Matrix4): this {
    this.matrix.multiply(change);
    return this;
  }
}
