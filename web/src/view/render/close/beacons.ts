// What lies flat is lost from eye level, so objectives and portals also stand up as light.

import type { Marker } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import type { Fixture } from '../fixtures/fixture';
import type { MatchScene } from '../matchScene';
import { clamp01, TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { ALARM, BRASS, teamPaint, WHITE } from '../palette';
import { Pose } from '../toys/pose';
import type { Point } from '../types';

/** The oval that stands on a portal: the height of its middle, and half its width and height. */
export const OVAL = { middle: 0.95, width: 0.54, height: 0.81 };
const BEAM_HEIGHT = 9;
const pose = new Pose();

/** The whirl of the portal `near` gives way to its far side, by as much as it is `open`. */
export function drawBeacons(
  drawList: DrawList,
  { frame, fixtures, moment }: MatchScene,
  near: Fixture | undefined,
  open: number,
): void {
  for (const marker of frame?.markers ?? []) drawMarker(drawList, marker);
  for (const fixture of fixtures.all)
    if (fixture.prop.piece === 'portal' && drawList.shows(fixture))
      drawPortal(drawList, fixture, fixture === near ? 1 - open : 1, moment);
}

function drawMarker(drawList: DrawList, marker: Marker): void {
  const { sprites } = drawList;
  const { kind, x, y, radius, contested } = marker;
  const paint = teamPaint(marker.colour);
  if (kind === 'zone' && !marker.arrow) return;
  if (kind === 'zone' || kind === 'base' || kind === 'beacon') {
    sprites
      .dip(STAMP.curtain, contested ? ALARM : paint, 0.6, 0.25)
      .encircle(x, y, Math.max(radius - 0.17, 0.9), 0.55);
  }
  if (kind === 'danger') sprites.dip(STAMP.curtain, ALARM, 0.6, 0.3).encircle(x, y, radius, 2.4);
  if (kind === 'mark') sprites.dip(STAMP.curtain, BRASS, 0.5, 0.3).encircle(x, y, radius, 0.55);
  if (kind === 'target') drawBeam(drawList, marker, ALARM, 0.2, BEAM_HEIGHT);
  if (kind === 'zone' || kind === 'flag' || kind === 'beacon')
    drawBeam(drawList, marker, paint, 0.3, BEAM_HEIGHT);
  if (kind === 'down') drawBeam(drawList, marker, '#5cf08a', 0.3, BEAM_HEIGHT);
  if (kind === 'crown' || kind === 'goal' || kind === 'wagon' || kind === 'mark')
    drawBeam(drawList, marker, BRASS, 0.2, BEAM_HEIGHT);
  if (kind === 'tag') drawBeam(drawList, marker, paint, 0.14, 3);
}

/** It is for finding a place from afar, so it is gone by the time that it would be in the way. */
function drawBeam(
  drawList: DrawList,
  place: Point,
  paint: string,
  width: number,
  height: number,
): void {
  const { sprites } = drawList;
  const far = clamp01((Math.hypot(place.x - sprites.eye.x, place.y - sprites.eye.z) - 5) / 6);
  if (far === 0) return;
  const yaw = drawList.bearingFrom(place) + TAU / 4;
  sprites.dip(STAMP.curtain, paint, 0.55 * far, 0.3).stand(place.x, place.y, width, height, yaw);
  sprites.dip(STAMP.curtain, WHITE, 0.7 * far, 0.6).stand(place.x, place.y, width / 4, height, yaw);
}

/** A whirl that stands on the tile and faces the camera. A lift has only its shaft of light. */
function drawPortal(
  drawList: DrawList,
  fixture: Fixture,
  shut: number,
  { seconds, calm }: Moment,
): void {
  const { sprites } = drawList;
  const { x, y, prop, paint = BRASS } = fixture;
  const clear = clamp01((Math.hypot(x - sprites.eye.x, y - sprites.eye.z) - 0.6) * 2);
  sprites.dip(STAMP.curtain, paint, 0.5 * clear * shut, 0.4).encircle(x, y, 0.5, 1.9);
  if (prop.id === 'lift') return;
  const time = calm ? 0 : seconds;
  pose
    .at(x, y, drawList.floor.heightAt(x, y) + OVAL.middle)
    .yaw(drawList.bearingFrom(fixture))
    .pitch(TAU / 4)
    .scale(OVAL.height, 1, OVAL.width);
  // It blocks no sight, so a soldier must show through it.
  sprites.dip(STAMP.disc, '#241650', clear * shut * 0.4).stick(pose, 1);
  sprites.dip(STAMP.bubble, paint, clear).stick(pose, 1.04);
  sprites.dip(STAMP.swirl, paint, clear * shut * 0.8).stick(pose.yaw(time * 2.4), 0.89);
  sprites.dip(STAMP.swirl, WHITE, clear * shut * 0.85).stick(pose.yaw(time * 1.2), 0.52);
}
