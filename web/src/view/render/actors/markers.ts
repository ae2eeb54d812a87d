// A mode's objectives as they stand in the arena.

import type { Marker } from '@tinfront/sim-worker';
import { colourOf } from '../../art/colours';
import type { DrawList } from '../drawList';
import { clamp01, TAU } from '../motion';
import { badgeStamp, labelStamp, STAMP } from '../paint/stamps';
import { ALARM, BRASS, CREAM, INK, teamPaint, WHITE } from '../palette';
import { Pose } from '../toys/pose';
import { CLOTH, cloth, crown, POLE_HEIGHT, pole, poleFoot, rasher, tag } from '../toys/tokens';
import { plainFinish } from '../toys/toyBatches';
import type { DrawnBody } from '../types';
import type { Moment } from './moment';

const BEYOND_RING = '#6a2a78';
/** Where a crown floats: on the hat of whoever has it. */
const CROWN_HEIGHT = { above: 1.96, close: 1.76 };
const pose = new Pose();
const finish = plainFinish();

/** Runs from 0 to 1 and back for things that pulse, and holds still under reduced motion. */
function pulse({ seconds, calm }: Moment, rate: number): number {
  return calm ? 0.5 : 0.5 + Math.sin(seconds * rate) / 2;
}

export function drawMarker(
  drawList: DrawList,
  marker: Marker,
  carrier: DrawnBody | undefined,
  moment: Moment,
): void {
  finish.paint = teamPaint(marker.colour);
  const { x, y } = carrier ?? marker;
  drawList.standOn(carrier ?? marker);
  switch (marker.kind) {
    case 'zone':
      drawZone(drawList, marker, moment);
      break;
    case 'flag':
      if (carrier) drawCarriedFlag(drawList, marker, carrier, moment);
      else if (drawList.clearOfFallen(marker) > 0) drawLooseFlag(drawList, marker, moment);
      break;
    case 'tag':
      if (drawList.clearOfFallen(marker) > 0) drawTag(drawList, marker, moment);
      break;
    case 'ring':
      drawClosingRing(drawList, marker, moment);
      break;
    case 'crown':
      drawList.rings.dip(BRASS, 0.95, x, y).dashes(0.92, 0.12, 10, pulse(moment, 1));
      // Close to, the soldier wears it.
      if (drawList.close && carrier) break;
      pose.at(x, y, CROWN_HEIGHT[drawList.close ? 'close' : 'above'] + pulse(moment, 3) * 0.08);
      // From above, it rides high enough to leave the badge on the hat in view.
      if (!drawList.close) pose.move(0, 0.25, -0.3).roll(-0.5);
      pose.yaw(pulse(moment, 1) * 2);
      drawList.toys.draw(crown, pose.scale(1.15), finish);
      break;
    case 'danger':
      drawDanger(drawList, marker, moment);
      break;
    case 'goal':
    case 'down':
    case 'wagon':
    case 'site':
    case 'ball':
    case 'beacon':
    case 'mark':
    case 'target':
    case 'request':
      // Only some modes have these, so they are drawn by code that loads on demand.
      break;
    default:
      drawBase(drawList, marker, moment);
  }
  drawList.measureFrom(0);
}

function drawZone(drawList: DrawList, marker: Marker, moment: Moment): void {
  const { x, y } = marker;
  drawZoneRing(drawList, marker, moment);
  drawList.shade(x, y, 0.55);
  drawList.toys.draw(poleFoot, pose.at(x, y, 0), finish);
  drawFlag(drawList, marker, pose.at(x, y, 0.4).scale(drawList.close ? 1.2 : 1), moment);
}

/** The ground that is stood on to take a place, with who holds it and how far it is taken. */
export function drawZoneRing({ rings }: DrawList, marker: Marker, moment: Moment): void {
  const { x, y, radius, progress = 0, colour } = marker;
  const edge = radius - 0.17;
  rings.dip('#fff0c4', 0.22, x, y).disc(edge);
  rings.dip(INK, 0.3, x, y).line(edge, 0.44);
  rings.dip('#fffbee', 1, x, y).line(edge, 0.34);
  if (colour !== undefined) rings.dip(teamPaint(colour), 1, x, y).dashes(edge - 0.42, 0.2, 24, 0);
  rings
    .dip(marker.progressColour === undefined ? BRASS : teamPaint(marker.progressColour), 1, x, y)
    .line(edge, 0.23, progress);
  if (marker.contested) {
    rings
      .dip(ALARM, 0.5 + pulse(moment, 9) / 2, x, y)
      .dashes(radius + 0.22, 0.14, 24, pulse(moment, 1));
  }
}

/** A pole standing on `pose`, which it uses up, with the owner's badge on its cloth. */
function drawFlag(drawList: DrawList, marker: Marker, foot: Pose, moment: Moment): void {
  const { toys, sprites, close } = drawList;
  const { colour, label, id } = marker;
  toys.draw(pole, foot, finish);
  // The cloth turns its face to the camera, and billows up toward one that is above.
  if (close) foot.yaw(drawList.bearingFrom(marker) - TAU / 4);
  foot
    .move(0, POLE_HEIGHT - 0.04, 0)
    .yaw((pulse(moment, 3 + (id % 3) * 0.3) - 0.5) * 0.5)
    .roll(close ? 0 : -0.65);
  toys.draw(cloth, foot, finish);
  foot.move(CLOTH.width / 2, -CLOTH.height / 2, 0.03).roll(TAU / 4);
  if (colour === undefined) sprites.dip(labelStamp(label), INK);
  else sprites.dip(badgeStamp(colour), colourOf(colour).text);
  sprites.stick(foot, 0.22);
}

function isBacon(marker: Marker): boolean {
  return marker.label === 'Bacon';
}

function drawLooseFlag(drawList: DrawList, marker: Marker, moment: Moment): void {
  const { x, y, progress } = marker;
  drawList.stains.dip(STAMP.glow, '#ffe9a0', 0.6, 0.5).lay(x, y, 1.6);
  drawList.shade(x, y, 0.55);
  drawList.rings
    .dip(finish.paint, 1 - pulse(moment, 4) * 0.5, x, y)
    .line(0.6 + pulse(moment, 4) * 0.12, 0.08);
  if (progress !== undefined) drawList.rings.dip(CREAM, 1, x, y).line(0.88, 0.12, progress);
  if (isBacon(marker)) {
    pose.at(x, y, 0.6 + pulse(moment, 3) * 0.2);
    if (drawList.close) pose.yaw(drawList.bearingFrom(marker) - TAU / 4).roll(0.7);
    pose.roll(0.3).yaw(pulse(moment, 1.5) - 0.9);
    drawList.toys.draw(rasher, pose.scale(drawList.close ? 0.95 : 1.35), finish);
  } else {
    drawList.toys.draw(poleFoot, pose.at(x, y, 0).scale(0.8), finish);
    drawFlag(drawList, marker, pose.at(x, y, 0.1).scale(1.15), moment);
  }
}

function drawCarriedFlag(
  drawList: DrawList,
  marker: Marker,
  { x, y, yaw }: DrawnBody,
  moment: Moment,
): void {
  drawList.rings.dip(finish.paint, 0.9, x, y).dashes(0.92, 0.12, 10, pulse(moment, 1));
  pose
    .at(x - Math.cos(yaw) * 0.36, y - Math.sin(yaw) * 0.36, 1.1)
    .tip(yaw, -0.15)
    .roll(drawList.close ? 0 : -0.4);
  if (isBacon(marker)) {
    drawList.toys.draw(pole, pose, finish);
    drawList.toys.draw(
      rasher,
      pose.move(0, POLE_HEIGHT - 0.15, 0).yaw(pulse(moment, 6) * 0.4),
      finish,
    );
  } else {
    drawFlag(drawList, marker, pose, moment);
  }
}

function drawBase(
  { rings, stains }: DrawList,
  { x, y, radius, colour }: Marker,
  moment: Moment,
): void {
  const edge = Math.max(radius, 0.9);
  rings.dip(finish.paint, 0.3, x, y).disc(edge);
  rings.dip(CREAM, 1, x, y).line(edge, 0.26);
  rings.dip(finish.paint, 1, x, y).dashes(edge, 0.16, 12, moment.calm ? 0 : moment.seconds * 0.25);
  if (colour !== undefined) stains.dip(badgeStamp(colour), WHITE, 0.8).lay(x, y, edge * 0.6);
}

function drawTag(drawList: DrawList, { x, y, colour, progress }: Marker, moment: Moment): void {
  drawList.shade(x, y, 0.45);
  drawList.rings.dip(finish.paint, 0.9, x, y).line(0.5, 0.09, progress ?? 1);
  pose.at(x, y, 0.55 + pulse(moment, 4) * 0.15);
  if (drawList.close) pose.yaw(drawList.bearingFrom({ x, y }) - TAU / 4).roll(TAU / 4);
  else pose.roll(0.6);
  pose.pitch(pulse(moment, 3) - 0.5).scale(drawList.close ? 0.75 : 1.2);
  drawList.toys.draw(tag, pose, finish);
  if (colour === undefined) return;
  drawList.sprites
    .dip(badgeStamp(colour), colourOf(colour).text)
    .stick(pose.move(0, 0.04, 0), 0.17);
}

function drawClosingRing(
  { rings, sprites, close }: DrawList,
  { x, y, radius }: Marker,
  moment: Moment,
): void {
  rings.dip(BEYOND_RING, 0.38, x, y).line(radius + 45, 90);
  rings.dip(ALARM, 1, x, y).line(radius + 0.12, 0.3);
  rings
    .dip(CREAM, 1, x, y)
    .dashes(radius + 0.12, 0.14, 90, moment.calm ? 0 : moment.seconds * 0.04);
  sprites.dip(STAMP.curtain, ALARM, 0.45 + pulse(moment, 3) * 0.2, 0.3);
  sprites.encircle(x, y, radius, close ? 6 : 1.8);
}

function drawDanger(
  { rings, stains }: DrawList,
  { x, y, radius, progress = 0 }: Marker,
  moment: Moment,
): void {
  // Once the warning is over, only the edge is marked, or it would hide what falls there.
  if (progress < 1) {
    rings.dip(ALARM, 0.14 + pulse(moment, 12) * 0.12, x, y).disc(radius);
    rings.dip(ALARM, 0.3, x, y).disc(radius * clamp01(progress));
    stains.dip(STAMP.plus, ALARM, 0.9).lay(x, y, 0.8, 0.8, TAU / 8);
  }
  rings.dip(CREAM, 1, x, y).line(radius, 0.22);
  rings.dip(ALARM, 1, x, y).dashes(radius, 0.22, 20, 0);
}
