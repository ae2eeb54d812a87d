// Smoke. Frames only say that a cloud is there, so its billowing out and thinning away is kept here.

import { keep, type ProjectileRow, type Table } from '@tinfront/sim-worker';
import type { DrawList } from '../drawList';
import { approach, clamp01 } from '../motion';
import { STAMP } from '../paint/stamps';
import type { DrawnBody } from '../types';
import type { Moment } from './moment';

interface Cloud {
  row: ProjectileRow;
  present: boolean;
  /** From 0 to 1. */
  thickness: number;
}

const PUFFS = 17;
const GOLDEN_ANGLE = 2.4;
const GROWS_IN = 0.5;

export class Clouds {
  private readonly clouds: Cloud[] = [];

  hear(projectiles: Table<ProjectileRow>, cut: boolean): void {
    if (cut) this.clouds.length = 0;
    for (const cloud of this.clouds) cloud.present = false;
    for (const row of projectiles) {
      if (row.kind !== 'smoke') continue;
      const known = this.clouds.find((cloud) => cloud.row.id === row.id);
      if (known) {
        known.row = keep(row, known.row);
        known.present = true;
      } else {
        this.clouds.push({ row: keep(row), present: true, thickness: cut ? 1 : 0 });
      }
    }
  }

  draw(drawList: DrawList, bodies: readonly DrawnBody[], { elapsed, seconds }: Moment): void {
    let kept = 0;
    for (const cloud of this.clouds) {
      cloud.thickness = approach(cloud.thickness, cloud.present ? 1 : 0, elapsed / GROWS_IN);
      drawList.standOn(cloud.row);
      drawCloud(drawList, cloud, bodies, seconds);
      if (cloud.present || cloud.thickness > 0) this.clouds[kept++] = cloud;
    }
    this.clouds.length = kept;
    drawList.measureFrom(0);
  }
}

function drawCloud(
  drawList: DrawList,
  cloud: Cloud,
  bodies: readonly DrawnBody[],
  seconds: number,
): void {
  const { row, present, thickness } = cloud;
  const swell = row.radius * (present ? 1 - (1 - thickness) ** 3 : 1.15 - thickness * 0.15);
  drawList.shade(row.x, row.y, swell * 1.25, thickness * 0.6);
  for (let puff = PUFFS - 1; puff >= 0; puff--) {
    const out = Math.sqrt(puff / PUFFS);
    const angle = (row.id % 7) + puff * GOLDEN_ANGLE + seconds * (puff % 2 ? 0.1 : -0.07);
    const size = swell * (0.42 + Math.sin(seconds * 1.3 + puff) * 0.03);
    const x = row.x + Math.cos(angle) * out * swell * 0.74;
    const y = row.y + Math.sin(angle) * out * swell * 0.74;
    drawList.sprites
      .dip(
        STAMP.puff,
        puff % 3 ? '#f6f2fa' : '#e2dcf0',
        thickness * (drawList.close ? 0.85 : 0.72) * parting(bodies, x, y),
      )
      .float(
        x,
        y,
        (drawList.close ? 1.9 : 1.3) - out * (drawList.close ? 1.3 : 0.8),
        size,
        Math.sin(angle) * 0.5,
      );
  }
}

/** Whoever is in the frame may be seen, so the smoke thins around them. */
function parting(bodies: readonly DrawnBody[], x: number, y: number): number {
  let left = 1;
  for (const body of bodies) {
    const near = clamp01(2.3 - Math.sqrt((body.x - x) ** 2 + (body.y - y) ** 2));
    left = Math.min(left, 1 - near * body.opacity * 0.8);
  }
  return left;
}
