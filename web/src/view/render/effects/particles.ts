// Short-lived stamps that fly, fall and fade. The pool is fixed: when it is full, the oldest goes.

import { FLAT, type Floor } from '../arena/floor';
import { Chance } from '../chance';
import type { DrawList } from '../drawList';
import { clamp01, TAU } from '../motion';

/** A kind of particle. Times are in seconds and distances in tiles. */
export interface Style {
  stamp: number;
  life: number;
  radius: number;
  /** What the radius is multiplied by at the end of its life. */
  growth: number;
  opacity: number;
  /** Its speed along the floor and upward, at most. */
  speed: number;
  rise: number;
  gravity: number;
  drag: number;
  spin: number;
  shine: number;
  /** `ring` is a circle on the floor, and uses no stamp. */
  form: 'air' | 'floor' | 'ring';
}

interface Particle {
  style: Style | null;
  paint: string;
  age: number;
  size: number;
  angle: number;
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
}

const CAPACITY = 500;
/** Debris flies right past an eye among the soldiers, and may look no wider than this, in radians. */
const WIDEST_DEBRIS = 0.12;

export class Particles {
  /** Seconds that new particles have already flown. */
  late = 0;
  private readonly pool: Particle[] = Array.from({ length: CAPACITY }, () => ({
    style: null,
    paint: '',
    age: 0,
    size: 1,
    angle: 0,
    x: 0,
    y: 0,
    z: 0,
    vx: 0,
    vy: 0,
    vz: 0,
  }));
  private readonly chance = new Chance(1);
  private next = 0;
  private readonly source = { x: 0, y: 0, z: 0, yaw: 0, fan: Math.PI, size: 1 };

  constructor(readonly floor: Floor = FLAT) {}

  /** As `from`, with the height measured from the floor. */
  over(x: number, y: number, lift: number, size?: number, yaw?: number, fan?: number): this {
    return this.from(x, y, this.floor.heightAt(x, y) + lift, size, yaw, fan);
  }

  /** Sets where the next particles start. They fly within `fan` of `yaw`, or every way. */
  from(x: number, y: number, z: number, size = 1, yaw = 0, fan = Math.PI): this {
    const { source } = this;
    source.x = x;
    source.y = y;
    source.z = z;
    source.size = size;
    source.yaw = yaw;
    source.fan = fan;
    return this;
  }

  emit(style: Style, paint: string, count = 1): this {
    const { chance, source } = this;
    for (let made = 0; made < count; made++) {
      const particle = this.pool[this.next];
      this.next = (this.next + 1) % CAPACITY;
      if (!particle) continue;
      const heading = source.yaw + ((made + chance.next()) / count - 0.5) * 2 * source.fan;
      const speed = style.speed * source.size * chance.between(0.45, 1);
      particle.style = style;
      particle.paint = paint;
      particle.age = 0;
      particle.size = source.size * (count > 1 ? chance.between(0.7, 1.15) : 1);
      particle.angle = style.spin ? chance.next() * TAU : 0;
      particle.x = source.x;
      particle.y = source.y;
      particle.z = source.z;
      particle.vx = Math.cos(heading) * speed;
      particle.vy = Math.sin(heading) * speed;
      particle.vz = style.rise * chance.between(0.35, 1);
      move(particle, style, this.late, this.floor);
    }
    return this;
  }

  draw(drawList: DrawList, elapsed: number): void {
    for (let offset = 0; offset < CAPACITY; offset++) {
      const particle = this.pool[(this.next + offset) % CAPACITY];
      if (!particle?.style) continue;
      show(drawList, particle, particle.style);
      move(particle, particle.style, elapsed, this.floor);
    }
  }
}

function show({ sprites, stains, rings, close }: DrawList, particle: Particle, style: Style): void {
  const { x, y, z, paint, angle } = particle;
  const left = 1 - particle.age / style.life;
  const radius = style.radius * particle.size * (1 + (style.growth - 1) * (1 - left * left));
  const opacity = style.opacity * clamp01(left * 2.2);
  if (style.form === 'ring') rings.dip(paint, opacity, x, y).line(radius, radius * 0.22 * left);
  else if (style.form === 'floor')
    stains.dip(style.stamp, paint, opacity, style.shine).lay(x, y, radius, radius, angle);
  else {
    // Small stamps are enlarged to read from above. A blast's are as big as the blast.
    const size = close && radius < 0.5 ? radius * (0.45 + radius * 1.1) : radius;
    const { eye } = sprites;
    const most =
      close && style.gravity
        ? (Math.hypot(x - eye.x, y - eye.z, z - eye.y) * WIDEST_DEBRIS) / 2
        : size;
    sprites
      .dip(style.stamp, paint, opacity, style.shine)
      .float(x, y, z, Math.min(size, most), angle);
  }
}

function move(particle: Particle, style: Style, elapsed: number, floor: Floor): void {
  particle.age += elapsed;
  if (particle.age >= style.life) particle.style = null;
  const kept = Math.exp(-style.drag * elapsed);
  // The exact distance under drag, so that a long frame carries it as far as several short ones.
  const coasted = style.drag ? (1 - kept) / style.drag : elapsed;
  particle.x += particle.vx * coasted;
  particle.y += particle.vy * coasted;
  particle.z += (particle.vz - (style.gravity * elapsed) / 2) * coasted;
  particle.vx *= kept;
  particle.vy *= kept;
  particle.vz = particle.vz * kept - style.gravity * coasted;
  const ground = floor.heightAt(particle.x, particle.y) + 0.04;
  if (particle.z < ground) {
    particle.z = ground;
    particle.vz *= -0.4;
  } else {
    particle.angle += style.spin * elapsed * Math.sign(particle.vx);
  }
}
