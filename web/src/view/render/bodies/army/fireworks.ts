// Fireworks in the air: rings of streaks that fly apart, droop and fade. They are drawn here and not
// as particles, of which one storm would use up too many.

import { Vector3 } from 'three';
import type { Moment } from '../../actors/moment';
import { Chance } from '../../chance';
import type { DrawList } from '../../drawList';
import { clamp01, TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { WHITE } from '../../palette';

interface Firework {
  x: number;
  y: number;
  z: number;
  paint: string;
  /** In seconds. It is below 0 until its turn comes. */
  age: number;
}

/** In seconds: how long one shows, and the time over which those of one blast go off. */
const LASTS = { bloom: 0.7, salvo: 0.35 };
const BLOOM = { rays: 11, radius: 1.05, droop: 0.5 };
const MOST = 64;
/** Up the picture, for the camera above. */
const UP = new Vector3(0, 0.55, -0.83);
const [head, heading] = [new Vector3(), new Vector3()];

export class Fireworks {
  private all: Firework[] = [];

  /** Bursts some over a circle. The same `id` gives the same show. */
  add(
    { x, y, z, id, amount: radius }: Record<'x' | 'y' | 'z' | 'id' | 'amount', number>,
    { count, paints }: { count: number; paints: readonly string[] },
  ): void {
    const chance = new Chance(id);
    const turn = chance.next() * TAU;
    for (let nth = 0; nth < count && this.all.length < MOST; nth++) {
      const angle = turn + (nth * TAU) / count;
      const out = radius * chance.between(0.25, 0.8);
      this.all.push({
        x: x + Math.cos(angle) * out,
        y: y + Math.sin(angle) * out,
        z: z + chance.between(0.8, 1.6),
        paint: paints[Math.floor(turn * 7 + nth) % paints.length] ?? WHITE,
        age: (-nth * LASTS.salvo) / count,
      });
    }
  }

  clear(): void {
    this.all.length = 0;
  }

  draw(drawList: DrawList, { elapsed, calm }: Moment): void {
    if (this.all.length === 0) return;
    for (const firework of this.all) {
      if (firework.age >= 0) drawBloom(drawList, firework, calm);
      firework.age += elapsed;
    }
    this.all = this.all.filter(({ age }) => age < LASTS.bloom);
  }
}

function drawBloom({ sprites }: DrawList, { x, y, z, paint, age }: Firework, calm: boolean): void {
  const spent = age / LASTS.bloom;
  const radius = BLOOM.radius * (1 - (1 - spent) ** 4);
  const opacity = clamp01((1 - spent) * 2.5);
  const height = z - BLOOM.droop * spent * spent;
  if (!calm) sprites.dip(STAMP.glow, paint, (1 - spent) ** 2, 0.6).float(x, y, height, 1.1);
  if (!calm && spent < 0.15) sprites.dip(STAMP.flash, WHITE).float(x, y, height, 0.35, x);
  for (let ray = 0; ray < BLOOM.rays; ray++) {
    const angle = x + (ray * TAU) / BLOOM.rays;
    heading.copy(sprites.right).multiplyScalar(Math.cos(angle));
    heading.addScaledVector(UP, Math.sin(angle));
    head.set(x, height, y).addScaledVector(heading, radius * (ray % 2 ? 0.78 : 1));
    sprites.dip(STAMP.streak, paint, opacity).trail(head, heading, 0.02 + radius * 0.6, 0.085);
    sprites.dip(STAMP.star, WHITE, opacity).float(head.x, head.z, head.y, 0.1, angle);
  }
}
