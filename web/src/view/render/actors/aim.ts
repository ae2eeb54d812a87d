// The marks that belong to the followed soldier alone: its ring, its aim line and a throw's arc.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import { type Terrain, type TerrainInfo, terrainOf } from '@tinfront/sim-worker/terrain';
import { Vector3 } from 'three';
import type { DrawList } from '../drawList';
import { STAMP } from '../paint/stamps';
import { BRASS, INK, WHITE } from '../palette';
import type { DrawnBody, OwnAim, Point } from '../types';

const RING = 0.78;
const LINE = { start: 1.6, end: 9, scoped: 16, gap: 0.5, driven: 1.6 };
const BEAD_GAP = 0.4;
/** A longer step than this in one tick is a trip through a portal, along which no bead lies. */
const LONGEST_STEP = 1;
const [from, to, bead] = [new Vector3(), new Vector3(), new Vector3()];

export function drawOwnRing({ rings }: DrawList, { x, y, row, opacity }: DrawnBody): void {
  rings.dip(INK, 0.3 * opacity, x, y).line(RING, 0.17);
  rings.dip(WHITE, opacity, x, y).line(RING, 0.1);
  if (row.reload !== undefined) rings.dip(BRASS, 1, x, y).line(RING, 0.19, row.reload);
}

export function drawAim(
  drawList: DrawList,
  arena: TerrainInfo,
  { soldier: { muzzle }, weapons }: Catalog,
  frame: Frame,
  body: DrawnBody,
  { line, pitch = 0 }: OwnAim,
): void {
  const { x, y, yaw, row } = body;
  const terrain = terrainOf(arena, frame.fixtures);
  // A turret trails the pointer, so its line always shows. A drift has a charge too, but no arc.
  const lined = row.vehicle === undefined ? line || row.scoped : firesFlat(row);
  if (row.charge === undefined || row.stride === 'drifting') {
    if (!drawList.close && lined) drawLine(drawList, terrain, body, body.z + muzzle);
    return;
  }
  const ready = frame.weapons.find(({ readyToThrow }) => readyToThrow);
  const thrown = ready && weapons[ready.weapon];
  if (!thrown?.throwRange) return;
  const { loft, fuse, blast = 0 } = thrown;
  const range = thrown.throwRange * frame.status.throw;
  const path = terrain.throwPath({
    x,
    y,
    muzzle,
    yaw,
    pitch,
    range,
    wound: row.charge,
    loft,
    fuse,
  });
  drawArc(drawList, path);
  drawLanding(drawList, to.fromArray(path, path.length - 3), yaw, blast);
}

function firesFlat({ weapon, aimRadius }: DrawnBody['row']): boolean {
  return weapon !== undefined && aimRadius === 0;
}

function drawLine({ sprites }: DrawList, terrain: Terrain, body: DrawnBody, z: number): void {
  const { x, y, yaw, row } = body;
  const end = row.scoped || row.vehicle !== undefined ? LINE.scoped : LINE.end;
  // The camera stands further back from a vehicle.
  const size = row.vehicle === undefined ? 1 : LINE.driven;
  const length = terrain.shotLength({ x, y, z }, yaw, end);
  for (let out = LINE.start; out < length; out += LINE.gap * size) {
    sprites
      .dip(STAMP.stitch, WHITE, 0.75 * (1 - out / end) + 0.1)
      .lay(x + Math.cos(yaw) * out, y + Math.sin(yaw) * out, 0.16 * size, 0.06 * size, yaw, z);
  }
}

/** Beads at even gaps along a flight, each over its shadow. They start outside the soldier's ring. */
function drawArc({ sprites, stains, floor, close }: DrawList, path: Float64Array): void {
  let [flown, next] = [0, RING + BEAD_GAP / 2];
  for (let at = 3; at < path.length; at += 3) {
    const step = from.fromArray(path, at - 3).distanceTo(to.fromArray(path, at));
    if (step > LONGEST_STEP) continue;
    for (; next < flown + step; next += BEAD_GAP) {
      const { x, y, z } = bead.lerpVectors(from, to, (next - flown) / step);
      const radius = close ? 0.02 + next * 0.004 : 0.06 + (z - floor.heightAt(x, y)) * 0.018;
      stains.dip(STAMP.disc, INK, 0.3).lay(x, y, 0.06);
      sprites.dip(STAMP.disc, INK, 0.55).float(x, y, z, radius * 1.35);
      sprites.dip(STAMP.disc, WHITE).float(x, y, z, radius);
    }
    flown += step;
  }
}

/** Marks where a throw comes to rest, and how far its blast reaches from there. */
function drawLanding({ rings }: DrawList, { x, y }: Point, yaw: number, blast: number): void {
  rings.dip(INK, 0.25, x, y).disc(0.72);
  rings.dip(WHITE, 1, x, y).dashes(0.62, 0.1, 8, yaw);
  rings.disc(0.12);
  if (blast > 0) rings.dip(WHITE, 0.45, x, y).dashes(blast, 0.06, 28, yaw);
}
