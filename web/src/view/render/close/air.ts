// The air that a close camera looks through: haze at the edge of sight, smoke, and flashes of light.

import type { EventRow, Frame } from '@tinfront/sim-worker';
import { MathUtils, Vector3 } from 'three';
import type { Moment } from '../actors/moment';
import { FLASHES, type Lighting } from '../lighting';
import { clamp01, easing } from '../motion';
import { rgba } from '../palette';
import type { Weapon } from '../toys/weapons';
import type { DrawnBody } from '../types';

/** Where haze starts and is thickest, as parts of how far the soldier sees. */
const HAZE = { from: 0.4, to: 1.4, thickness: 0.55 };
/** The tiles that are seen when nothing is hidden, or from a free camera. */
const CLEAR_SIGHT = 60;
const SMOKE = { paint: new Vector3(0.9, 0.88, 0.94), hazing: new Vector3(0.3, 3.4, 1) };
/** How far each light reaches, in tiles, and for how many seconds. */
const SHOT = { reach: 4.4, lasts: 0.11 };
const BLAST = { reach: 3.4, lasts: 0.6 };

export class Air {
  private readonly flashes = Array.from({ length: FLASHES }, () => ({
    at: new Vector3(),
    reach: 0,
    lasts: 1,
    age: 1,
  }));
  private sight = 0;

  constructor(
    private readonly lighting: Lighting,
    private readonly paint: string,
  ) {}

  react({ kind, x, y, z, yaw, amount }: EventRow, weapon: Weapon, late: number): void {
    if (kind !== 'shot' && kind !== 'blast') return;
    const flash = this.flashes.reduce((a, b) => (a.lasts - a.age < b.lasts - b.age ? a : b));
    const ahead = kind === 'shot' ? 1.3 : 0;
    flash.at.set(x + Math.cos(yaw) * ahead, Math.max(z, 0.8), y + Math.sin(yaw) * ahead);
    flash.reach = ahead ? SHOT.reach + weapon.kick * 0.5 : BLAST.reach * amount;
    flash.lasts = (ahead ? SHOT : BLAST).lasts;
    flash.age = late;
  }

  update(
    eye: Vector3,
    frame: Frame | undefined,
    body: DrawnBody | undefined,
    moment: Moment,
  ): void {
    const { haze, hazing, flashes } = this.lighting;
    const sight = body && frame?.status.sight !== undefined ? body.row.sight : CLEAR_SIGHT;
    this.sight += (sight - this.sight) * (this.sight ? easing(moment.passed, 0.2) : 1);
    const smoke = smokeAt(eye, frame);
    haze.value.fromArray(rgba(this.paint)).lerp(SMOKE.paint, smoke);
    hazing.value.set(this.sight * HAZE.from, this.sight * HAZE.to, HAZE.thickness);
    hazing.value.lerp(SMOKE.hazing, 1 - (1 - smoke) ** 3);
    for (const [index, flash] of this.flashes.entries()) {
      const left = moment.calm ? 0 : Math.sqrt(clamp01(1 - flash.age / flash.lasts));
      flashes.value[index]?.set(flash.at.x, flash.at.y, flash.at.z, flash.reach * left);
      flash.age += moment.elapsed;
    }
  }
}

/** How deep in a cloud the eye is, from 0 to 1. */
function smokeAt(eye: Vector3, frame: Frame | undefined): number {
  let deepest = 0;
  for (const { kind, x, y, z, radius, age } of frame?.projectiles ?? []) {
    if (kind !== 'smoke') continue;
    const inside = radius - Math.hypot(x - eye.x, y - eye.z, eye.y - z - 1);
    deepest = Math.max(deepest, MathUtils.smoothstep(inside, -0.3, 0.7) * clamp01(age * 2));
  }
  return deepest;
}
