// The marks that belong to the followed soldier alone: its ring, its aim line and a throw's arc.

import type { Catalog, FixtureRow, Frame, Table } from '@tinfront/sim-worker';
import { propAt, type Tiles } from '../arena/grid';
import type { DrawList } from '../drawList';
import { STAMP } from '../paint/stamps';
import { BRASS, INK, WHITE } from '../palette';
import type { DrawnBody, OwnAim } from '../types';

/** What shapes a throw. */
export interface Arc {
  /** The height that it leaves from, and how fast it rises. */
  from: number;
  loft: number;
  gravity: number;
}

const RING = 0.78;
const LINE = { start: 1.6, end: 9, scoped: 16, gap: 0.5, height: 1 };
const BEAD_GAP = 0.45;
const STOP_SHOTS = ['wall', 'door', 'breakable'];
const STOP_THROWS = [...STOP_SHOTS, 'low', 'switch'];

export function drawOwnRing({ rings }: DrawList, { x, y, row, opacity }: DrawnBody): void {
  rings.dip(INK, 0.3 * opacity, x, y).line(RING, 0.17);
  rings.dip(WHITE, opacity, x, y).line(RING, 0.1);
  if (row.reload !== undefined) rings.dip(BRASS, 1, x, y).line(RING, 0.19, row.reload);
}

export function drawAim(
  drawList: DrawList,
  arena: Tiles,
  catalog: Catalog,
  { fixtures, weapons }: Frame,
  body: DrawnBody,
  aim: OwnAim,
): void {
  if (body.row.charge === undefined) {
    if (!drawList.close && (aim.line || body.row.scoped)) drawLine(drawList, arena, fixtures, body);
    return;
  }
  const level = aim.landing ?? aim.reach;
  const ready = weapons.find(({ readyToThrow }) => readyToThrow);
  const missile = ready && catalog.weapons[ready.weapon];
  if (!missile || level === 0) return;
  const arc = { from: catalog.soldier.muzzle, loft: missile.loft, gravity: catalog.gravity };
  const landing = arc.loft > 0 ? tilt(arc, level, aim.pitch ?? 0) : level;
  // A paper plane has no loft: it comes down from the sky, so nothing is in its way.
  const reached = arc.loft > 0 ? drawArc(drawList, arena, fixtures, body, arc, landing) : landing;
  drawLanding(drawList, body, reached, reached < landing ? 0 : (missile.blast ?? 0));
}

function flightOf({ from, loft, gravity }: Arc): number {
  return (loft + Math.sqrt(loft * loft + 2 * gravity * from)) / gravity;
}

/** Tilts an arc as the engine does. Returns where a throw lands that would have gone `level`. */
function tilt(arc: Arc, level: number, pitch: number): number {
  const speed = (level * Math.cos(pitch)) / flightOf(arc);
  arc.loft *= 1 + Math.sin(pitch);
  return speed * flightOf(arc);
}

/** The height of a throw that first lands `landing` away, when it has gone `out`. */
export function heightAlong(arc: Arc, landing: number, out: number): number {
  const { from, loft, gravity } = arc;
  const time = (flightOf(arc) * out) / landing;
  return from + loft * time - (gravity * time * time) / 2;
}

/** Whether one of `pieces` stands at a place, above a height, and is neither open nor broken. */
function blocks(
  arena: Tiles,
  fixtures: Table<FixtureRow>,
  pieces: readonly string[],
  x: number,
  y: number,
  z: number,
): boolean {
  const { piece, height } = propAt(arena, x, y);
  if (piece === 'void') return true;
  if (height <= z || !pieces.includes(piece)) return false;
  const place = Math.floor(y) * arena.width + Math.floor(x);
  return !fixtures.some(({ tile, clear }) => clear && tile === place);
}

function drawLine(
  { sprites }: DrawList,
  arena: Tiles,
  fixtures: Table<FixtureRow>,
  { x, y, yaw, row }: DrawnBody,
): void {
  const end = row.scoped ? LINE.scoped : LINE.end;
  for (let out = 0.6; out < end; out += LINE.gap) {
    const dashX = x + Math.cos(yaw) * out;
    const dashY = y + Math.sin(yaw) * out;
    if (blocks(arena, fixtures, STOP_SHOTS, dashX, dashY, LINE.height)) return;
    if (out < LINE.start) continue;
    sprites
      .dip(STAMP.stitch, WHITE, 0.75 * (1 - out / end) + 0.1)
      .lay(dashX, dashY, 0.16, 0.06, yaw, LINE.height);
  }
}

/** Beads along the flight, each over its shadow. Returns how far it gets before it meets something. */
function drawArc(
  { sprites, stains, close }: DrawList,
  arena: Tiles,
  fixtures: Table<FixtureRow>,
  { x, y, yaw }: DrawnBody,
  arc: Arc,
  landing: number,
): number {
  const beads = Math.ceil(landing / BEAD_GAP) + 4;
  for (let bead = 1; bead < beads; bead++) {
    const out = (landing * bead) / beads;
    const beadX = x + Math.cos(yaw) * out;
    const beadY = y + Math.sin(yaw) * out;
    const z = heightAlong(arc, landing, out);
    if (blocks(arena, fixtures, STOP_THROWS, beadX, beadY, z))
      return (landing * (bead - 1)) / beads;
    if (out < RING) continue;
    const radius = close ? 0.02 + out * 0.004 : 0.06 + z * 0.018;
    stains.dip(STAMP.disc, INK, 0.3).lay(beadX, beadY, 0.06);
    sprites.dip(STAMP.disc, INK, 0.55).float(beadX, beadY, z, radius * 1.35);
    sprites.dip(STAMP.disc, WHITE).float(beadX, beadY, z, radius);
  }
  return landing;
}

function drawLanding({ rings }: DrawList, body: DrawnBody, distance: number, blast: number): void {
  const x = body.x + Math.cos(body.yaw) * distance;
  const y = body.y + Math.sin(body.yaw) * distance;
  rings.dip(INK, 0.25, x, y).disc(0.72);
  rings.dip(WHITE, 1, x, y).dashes(0.62, 0.1, 8, body.yaw);
  rings.disc(0.12);
  if (blast > 0) rings.dip(WHITE, 0.45, x, y).dashes(blast, 0.06, 28, body.yaw);
}
