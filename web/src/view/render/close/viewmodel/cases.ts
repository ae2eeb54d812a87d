// Spent cases, which tumble out of the picture. Each one's place follows from its age.

import type { Vector3 } from 'three';
import { Pose } from '../../toys/pose';
import { plainFinish, type Toy } from '../../toys/toyBatches';
import type { Foreground } from './foreground';

const [LASTS, GRAVITY] = [0.6, 9];
const pose = new Pose();
const finish = plainFinish();

export class Cases {
  private readonly flying: { toy: Toy; from: Vector3; age: number; whim: number }[] = [];
  private thrown = 0;

  /** With an age below zero, it waits for the action to open. */
  eject(toy: Toy, from: Vector3, age: number): void {
    this.flying.push({ toy, from: from.clone(), age, whim: Math.sin(this.thrown++ * 2.4) });
  }

  draw(foreground: Foreground, elapsed: number): void {
    for (const spent of this.flying) {
      const { toy, from, age, whim } = spent;
      spent.age += elapsed;
      if (age < 0) continue;
      const up = (1.7 + whim * 0.3 - (GRAVITY * age) / 2) * age;
      pose
        .at(from.x + age * 0.2 * whim, from.z + age * (1.1 + whim * 0.25), from.y + up)
        .yaw(age * (11 + whim * 4))
        .pitch(age * 16);
      foreground.draw(toy, pose, finish);
    }
    while ((this.flying[0]?.age ?? 0) > LASTS) this.flying.shift();
  }
}
