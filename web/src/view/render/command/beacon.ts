// A beacon: a lantern on a striped mast, which shines in the colour of whoever holds it.

import type { Marker } from '@tinfront/sim-worker';
import { drawZoneRing } from '../actors/markers';
import type { Moment } from '../actors/moment';
import { propAt, type Tiles } from '../arena/grid';
import type { DrawList } from '../drawList';
import { TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, IRON, TEAM, TEAM_SHADE, teamPaint, WHITE } from '../palette';
import type { Mould } from '../shapes/mould';
import { Pose } from '../toys/pose';
import { plainFinish } from '../toys/toyBatches';
import type { Point } from '../types';

/** The height of the light. Below it the mast is slim, since nothing collides with it. */
const LIGHT = 2.95;
const STRIPES = 7;
const RAY = { length: 2.1, width: 0.5 };
const UNHELD = '#8f88ad';
const pose = new Pose();
const finish = plainFinish();

function lantern(mould: Mould): void {
  const six = { facets: 6 };
  mould.lathe(BRASS, [0, 0, 0], [0.85, 0, 0.8, 0.06, 0.68, 0.06]);
  mould.lathe(TEAM, [0, 0, 0], [0.68, 0.06, 0.3, 0.1, 0.16, 0.3]);
  for (let stripe = 0; stripe < STRIPES; stripe++)
    mould.drum(stripe % 2 ? TEAM : CREAM, [0, 0.25 + stripe * 0.3, 0], 0.15 - stripe * 0.007, 0.3);
  mould.lathe(BRASS, [0, LIGHT - 0.62, 0], [0.11, 0, 0.5, 0.24, 0.52, 0.32, 0, 0.32], six);
  mould.lathe(TEAM, [0, LIGHT - 0.3, 0], [0.34, 0, 0.42, 0.6], six);
  for (let post = 0; post < 6; post++) {
    const [x, z] = [Math.sin((post * TAU) / 6), Math.cos((post * TAU) / 6)];
    mould.rod(IRON, [x * 0.36, LIGHT - 0.3, z * 0.36], [x * 0.44, LIGHT + 0.3, z * 0.44], 0.035);
  }
  mould.lathe(TEAM_SHADE, [0, LIGHT + 0.3, 0], [0, 0, 0.56, 0, 0.5, 0.08, 0.08, 0.42], six);
  mould.ball(BRASS, [0, LIGHT + 0.78, 0], 0.12);
}

/** One whose middle is a landmark has a lantern at each corner of the plinth. */
export function drawBeacon(drawList: DrawList, arena: Tiles, marker: Marker, moment: Moment): void {
  const { x, y, radius } = marker;
  if (!drawList.shows(marker, radius + LIGHT)) return;
  drawZoneRing(drawList, marker, moment);
  let half = 0;
  while (propAt(arena, x + half, y).id === 'landmark') half++;
  if (half === 0) drawLantern(drawList, marker, marker, moment);
  else
    for (const east of [-half, half])
      for (const south of [-half, half])
        drawLantern(drawList, marker, { x: x + east, y: y + south }, moment);
  drawList.measureFrom(0);
}

function drawLantern(drawList: DrawList, { colour }: Marker, at: Point, moment: Moment): void {
  const { x, y } = at;
  drawList.standOn(at);
  drawList.cast(x, y, LIGHT);
  finish.paint = colour === undefined ? UNHELD : teamPaint(colour);
  finish.opacity = drawList.clearOfEye(at, 0.4, drawList.floor.heightAt(x, y) + LIGHT, 0.5);
  drawList.toys.draw(lantern, pose.at(x, y, 0), finish);
  if (colour !== undefined) drawLight(drawList, at, finish.paint, moment);
}

/** Two rays sweep round it, as a lighthouse's do. */
function drawLight({ sprites }: DrawList, { x, y }: Point, paint: string, moment: Moment): void {
  const turn = moment.calm ? 0 : moment.seconds * 1.1;
  sprites.dip(STAMP.glow, paint, 0.8, 0.6).float(x, y, LIGHT, 1.5);
  sprites.dip(STAMP.glow, WHITE, 0.8, 0.7).float(x, y, LIGHT, 0.55);
  sprites.dip(STAMP.streak, paint, 0.6, 0.6);
  for (const yaw of [turn, turn + TAU / 2]) {
    const [east, south] = [Math.cos(yaw) * RAY.length, Math.sin(yaw) * RAY.length];
    sprites.lay(x - east, y - south, RAY.length, RAY.width, yaw, LIGHT);
  }
}
