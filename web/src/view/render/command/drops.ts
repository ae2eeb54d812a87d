// What a commander drops: its way down under a parachute, its landing, and the sweep of a scan.

import type { Catalog, EventRow, Frame } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { CONFETTI, DUST, STAR, STARLIGHT, WAVE } from '../effects/bursts';
import type { Particles } from '../effects/particles';
import { clamp01, TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, INK, IRON, STEEL, TEAM, TIMBER, teamPaint, WOOD } from '../palette';
import type { Mould } from '../shapes/mould';
import { Pose } from '../toys/pose';
import { ammunition, healthKit } from '../toys/tokens';
import { plainFinish, type Toy } from '../toys/toyBatches';

type Drop = Frame['drops'][number];
type Aid = Catalog['aids'][number];

/** The height that it falls from, and that of its canopy's rim above it. */
const FALL = { height: 8, rim: 1.5 };
const GORES = 8;
const SCAN = { paint: '#6ff0ff', turns: 0.45, trail: 7 };
const pose = new Pose();
const finish = plainFinish();

function parachute(mould: Mould): void {
  const profile = [0.92, 0, 0.86, 0.26, 0.62, 0.56, 0.3, 0.7, 0, 0.74];
  mould.lathe(TEAM, [0, FALL.rim, 0], profile, { facets: GORES });
  mould.lathe(CREAM, [0, FALL.rim, 0], [0, 0.6, 0.6, 0.45, 0.92, 0], { facets: GORES });
  mould.lathe(CREAM, [0, FALL.rim + 0.012, 0], profile.slice(2, 6), { facets: GORES });
  for (let gore = 0; gore < GORES; gore++) {
    const [x, z] = [Math.sin((gore * TAU) / GORES), Math.cos((gore * TAU) / GORES)];
    mould.rod(CREAM, [x * 0.2, 0.35, z * 0.2], [x * 0.9, FALL.rim, z * 0.9], 0.012);
  }
}

function crate(mould: Mould): void {
  mould.box(WOOD, [0, 0.12, 0], [0.72, 0.24, 0.72]);
  for (const side of [-0.24, 0.24]) mould.box(TIMBER, [side, 0.11, 0], [0.1, 0.26, 0.75]);
}

function pot(mould: Mould): void {
  mould.drum(STEEL, [0, 0, 0], 0.26, 0.46);
  mould.drum(TEAM, [0, 0.14, 0], 0.27, 0.16);
  mould.lathe(IRON, [0, 0.46, 0], [0.28, 0, 0.1, 0.1, 0, 0.1]);
}

/** A dish on a post, which faces along X. */
function radar(mould: Mould): void {
  mould.lathe(TEAM, [0, 0, 0], [0, 0, 0.32, 0, 0.28, 0.14, 0.06, 0.2, 0.05, 0.55]);
  mould.within([0, 0.6, 0], { turn: [0, 0, -1.1] }, () => {
    mould.lathe(CREAM, [0, 0, 0], [0, -0.04, 0.24, 0.01, 0.42, 0.16, 0.22, 0.06, 0, 0.03]);
    mould.rod(BRASS, [0, 0, 0], [0, 0.36, 0], 0.02);
    mould.ball(SCAN.paint, [0, 0.38, 0], 0.06);
  });
}

const LOADS: Record<Aid['look'], Toy> = { crate, smoke: pot, scan: radar };
const GIFTS: Partial<Record<string, Toy>> = { health: healthKit, ammo: ammunition };

export function drawDrop(
  drawList: DrawList,
  drop: Drop,
  aid: Aid | undefined,
  moment: Moment,
): void {
  if (!aid || !drawList.shows(drop, drop.radius + FALL.height)) return;
  finish.paint = teamPaint(drop.colour);
  drawList.measureFrom(drop.z);
  if (drop.fall < 1) drawFalling(drawList, drop, aid, moment);
  else drawScan(drawList, drop, moment);
  drawList.measureFrom(0);
}

function drawFalling(drawList: DrawList, drop: Drop, aid: Aid, { seconds, calm }: Moment): void {
  const { rings, toys } = drawList;
  const { x, y, fall, id } = drop;
  const swing = calm ? 0 : Math.sin(seconds * 4 + id) * 0.22 * (1 - fall);
  const gift = GIFTS[aid.gives ?? ''];
  rings.dip(INK, 0.3, x, y).line(1, 0.24);
  rings.dip(CREAM, 0.95, x, y).line(1, 0.14, fall);
  rings.dip(finish.paint, 0.9, x, y).dashes(Math.max(1.3, drop.radius), 0.1, 20, 0);
  drawList.shade(x, y, 1.2 - fall * 0.5, 0.4 + fall * 0.6);
  finish.opacity = clamp01(fall * 8);
  // It swings from its canopy.
  pose
    .at(x, y, (1 - fall) ** 1.4 * FALL.height + FALL.rim)
    .tip(id, swing)
    .move(0, -FALL.rim, 0);
  toys.draw(parachute, pose, finish);
  toys.draw(LOADS[aid.look], pose, finish);
  if (gift) toys.draw(gift, pose.move(0, 0.4, 0), finish);
}

function drawScan(drawList: DrawList, drop: Drop, { seconds, calm }: Moment): void {
  const { rings, sprites, toys } = drawList;
  const { x, y, radius, left } = drop;
  const shown = clamp01(left * 6);
  const turn = calm ? 0 : seconds * SCAN.turns * TAU;
  finish.opacity = shown;
  toys.draw(radar, pose.at(x, y, 0).yaw(turn).scale(1.5), finish);
  rings.dip(SCAN.paint, 0.3 * shown, x, y).line(radius / 2, 0.06);
  rings.line(radius, 0.08);
  rings.dip(SCAN.paint, 0.9 * shown, x, y).line(radius, 0.18, left);
  for (let slice = 0; slice < SCAN.trail; slice++)
    rings
      .dip(SCAN.paint, 0.3 * shown * (1 - slice / SCAN.trail) ** 2, x, y)
      .band(0.6, radius, turn - (slice + 1) * 0.14, 0.14);
  if (drawList.close)
    sprites.dip(STAMP.curtain, SCAN.paint, 0.35 * shown, 0.4).encircle(x, y, radius, 1.2);
}

/** Plays a landing, a purchase or the call for a squad. */
export function emitSupply(particles: Particles, { kind, x, y, colour, amount }: EventRow): void {
  if (kind === 'landed') particles.over(x, y, 0.2, 1.2).emit(DUST, CREAM, 8).emit(WAVE, CREAM);
  if (kind === 'called' && amount > 0) particles.over(x, y, 0.2, 4).emit(WAVE, BRASS);
  if (kind === 'bought')
    particles.over(x, y, 0.4, 0.6).emit(STAR, STARLIGHT, 4).emit(CONFETTI, teamPaint(colour), 6);
}
