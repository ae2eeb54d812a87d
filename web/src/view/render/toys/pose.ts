// A place and a bearing for a toy, built up step by step without making garbage.

import { Matrix4 } from 'three';

/** Where each axis starts among a matrix's elements. */
const [X, Y, Z] = [0, 4, 8];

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
    const e = this.matrix.elements;
    e[12] += e[0] * forward + e[4] * up + e[8] * right;
    e[13] += e[1] * forward + e[5] * up + e[9] * right;
    e[14] += e[2] * forward + e[6] * up + e[10] * right;
    return this;
  }

  /** Turns to the right, as the game's yaw does. */
  yaw(angle: number): this {
    return this.turn(X, Z, angle);
  }

  /** Raises the nose. */
  pitch(angle: number): this {
    return this.turn(X, Y, angle);
  }

  /** Leans to the right. */
  roll(angle: number): this {
    return this.turn(Y, Z, angle);
  }

  /** Leans the top toward a yaw, without turning. */
  tip(toward: number, angle: number): this {
    if (angle === 0) return this;
    const cos = Math.cos(toward);
    const sin = Math.sin(toward);
    return this.rotate(X, Z, cos, sin).pitch(-angle).rotate(X, Z, cos, -sin);
  }

  scale(length: number, height = length, width = length): this {
    const { elements } = this.matrix;
    for (let row = 0; row < 3; row++) {
      elements[X + row] = (elements[X + row] as number) * length;
      elements[Y + row] = (elements[Y + row] as number) * height;
      elements[Z + row] = (elements[Z + row] as number) * width;
    }
    return this;
  }

  /** Turns one axis toward another. */
  private turn(from: number, to: number, angle: number): this {
    return angle === 0 ? this : this.rotate(from, to, Math.cos(angle), Math.sin(angle));
  }

  private rotate(from: number, to: number, cos: number, sin: number): this {
    const { elements } = this.matrix;
    for (let row = 0; row < 3; row++) {
      const a = elements[from + row] as number;
      const b = elements[to + row] as number;
      elements[from + row] = a * cos + b * sin;
      elements[to + row] = b * cos - a * sin;
    }
    return this;
  }
}
