// The dents and scorches that shots leave. The engine knows only tiles, so each is placed by
// finding the very triangle of the scenery that was struck.

import type { EventRow } from '@tinfront/sim-worker';
import { Ray, Triangle, Vector3 } from 'three';
import type { Floor } from '../arena/floor';
import type { Scenery } from '../arena/scenery';
import type { DrawList } from '../drawList';
import { clamp01 } from '../motion';
import { STAMP } from '../paint/stamps';
import { CREAM, INK } from '../palette';
import { Pose } from '../toys/pose';
import type { Weapon } from '../toys/weapons';

const MOST = 72;
const LASTS = 14;
/** A shot stops short of its tile, and a model may stand back in it or overhang. */
const SEARCH = { back: 0.35, length: 1.6 };
const ON_THE_FLOOR = 0.08;

const ray = new Ray();
const face = new Triangle();
const met = new Vector3();
const struck = { at: new Vector3(), normal: new Vector3() };

export class Marks {
  private readonly marks = Array.from({ length: MOST }, () => ({
    pose: new Pose(),
    radius: 0,
    holed: false,
    age: LASTS,
  }));
  private next = 0;

  constructor(
    private readonly scenery: Pick<Scenery, 'pieces' | 'vertices'>,
    private readonly floor: Floor,
  ) {}

  clear(): void {
    for (const mark of this.marks) mark.age = LASTS;
  }

  react({ kind, x, y, z, yaw, id }: EventRow, { impact }: Weapon): void {
    const mark = this.marks[this.next];
    if (kind !== 'impact' || !mark) return;
    const { at, normal } = struck;
    ray.direction.set(Math.cos(yaw), 0, Math.sin(yaw));
    ray.origin.set(x, z, y).addScaledVector(ray.direction, -SEARCH.back);
    const { floor } = this;
    if (Math.abs(z - floor.heightAt(x, y)) < ON_THE_FLOOR) {
      at.set(x, floor.heightAt(x, y), y);
      normal.set(-floor.riseAlong(x, y, 1, 0), 1, -floor.riseAlong(x, y, 0, 1)).normalize();
    } else if (!this.strike()) return;
    at.addScaledVector(normal, 0.008);
    mark.pose
      .at(at.x, at.z, at.y)
      .tip(Math.atan2(normal.z, normal.x), Math.acos(normal.y))
      .yaw(id % 7);
    mark.radius = impact.mark;
    mark.holed = impact.holed;
    mark.age = 0;
    this.next = (this.next + 1) % MOST;
  }

  draw({ stains }: DrawList, elapsed: number): void {
    for (const mark of this.marks) {
      const { pose, radius, holed, age } = mark;
      if (age >= LASTS) continue;
      const opacity = clamp01((LASTS - age) / 2);
      stains.dip(STAMP.scorch, INK, opacity * (holed ? 0.55 : 0.4)).stick(pose, radius);
      if (holed) {
        stains.dip(STAMP.star, CREAM, opacity * 0.8).stick(pose, radius * 0.55);
        stains.dip(STAMP.disc, INK, opacity).stick(pose, radius * 0.3);
      }
      mark.age += elapsed;
    }
  }

  /** Finds the nearest triangle along `ray`, and writes it to `struck`. */
  private strike(): boolean {
    const positions = this.scenery.vertices.getAttribute('position');
    let nearest = SEARCH.length;
    for (const { bounds, indices, soft } of this.scenery.pieces) {
      if (soft || bounds.distanceToPoint(ray.origin) > nearest || !ray.intersectsBox(bounds))
        continue;
      for (let at = 0; at < indices.length; at += 3) {
        face.setFromAttributeAndIndices(
          positions,
          indices[at] ?? 0,
          indices[at + 1] ?? 0,
          indices[at + 2] ?? 0,
        );
        if (!ray.intersectTriangle(face.a, face.b, face.c, true, met)) continue;
        const distance = met.distanceTo(ray.origin);
        if (distance >= nearest) continue;
        nearest = distance;
        struck.at.copy(met);
        face.getNormal(struck.normal);
      }
    }
    return nearest < SEARCH.length;
  }
}
