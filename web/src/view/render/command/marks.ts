// What answers the hand: the mark that an order leaves, a dragged line, an ability's aim, and pings.

import type { Marker } from '@tinfront/sim-worker';
import { clamp01, TAU } from '../motion';
import type { CommandView, Point } from '../types';
import type { Decals, Style } from './overlay/decals';
import { PAINTS, type Picture } from './overlay/overlay';

/** How long a mark shows, in ms. */
const MARK_LASTS = 650;
/** No mark is smaller than this many CSS pixels, so that a thumb does not hide it. */
const SMALLEST_MARK = 15;
/** The most dots on a dragged line, and the fewest tiles between two. */
const DOTS = { most: 40, gap: 0.5 };
/** A ping's rings spread to this many CSS pixels, so many times while it lasts. */
const PING = { reach: 70, pulses: 5 };
const STROKE: Style = { width: 4 };
const RING: Style = { width: 3, fill: 0.35 };
const DOT: Style = { width: 1.6, fill: 0.7 };
const AIM: Style = { width: 3, border: 'dashed', fill: 0.26 };

type Mark = CommandView['marks'][number];

/** `now` is on the clock of the marks. */
export function drawMarks(picture: Picture, now: number): void {
  const { view } = picture;
  for (const mark of view.marks) {
    const age = Math.max(0, now - mark.at) / MARK_LASTS;
    if (age < 1) drawMark(picture, mark, age);
  }
  if (view.line) drawLine(picture, view.line.from, view.line.to);
  if (view.aim) drawAim(picture, view.aim, view.aim.radius);
  for (const marker of picture.frame.markers) if (marker.kind === 'ping') drawPing(picture, marker);
}

function drawPing({ decals, moment }: Picture, ping: Marker): void {
  const pulse = moment.calm ? 0.2 : ((ping.progress ?? 0) * PING.pulses) % 1;
  decals.dip(PAINTS.ping).circle(ping, SMALLEST_MARK * decals.pixel, RING);
  for (const spread of [pulse, (pulse + 0.5) % 1])
    decals
      .dip(PAINTS.ping, 1 - spread ** 2)
      .circle(ping, spread * PING.reach * decals.pixel, STROKE);
}

function toward({ x, y }: Point, yaw: number, tiles: number): Point {
  return { x: x + Math.cos(yaw) * tiles, y: y + Math.sin(yaw) * tiles };
}

/** Four strokes round a place, each from one distance to another. */
function spokes(decals: Decals, at: Point, turn: number, inner: number, outer: number): void {
  for (let spoke = 0; spoke < 4; spoke++) {
    const yaw = turn + (spoke * TAU) / 4;
    decals.line(toward(at, yaw, inner), toward(at, yaw, outer), STROKE);
  }
}

/** Each tone has a shape too: arrows close on a move, a cross on an attack, and rings on work. */
function drawMark({ decals, moment }: Picture, mark: Mark, age: number): void {
  const radius = Math.max(mark.radius, SMALLEST_MARK * decals.pixel);
  const open = moment.calm ? 0 : (1 - clamp01(age * 2.2)) ** 2;
  decals.dip(PAINTS[mark.tone], clamp01((1 - age) * 2.5));
  decals.circle(mark, radius * (0.75 + open * 0.6), RING);
  if (mark.tone === 'work') decals.circle(mark, radius + open + 0.12, STROKE);
  else if (mark.tone === 'attack')
    spokes(decals, mark, TAU / 8, radius * (0.3 + open), radius * (1.25 + open));
  else
    for (let arrow = 0; arrow < 4; arrow++) {
      const yaw = (arrow * TAU) / 4;
      const tip = toward(mark, yaw, radius * (1.1 + open * 1.2));
      for (const side of [-0.7, 0.7])
        decals.line(tip, toward(tip, yaw + side, radius * 0.7), STROKE);
    }
}

/** With a dot for each unit that would stand along it. */
function drawLine({ decals, view }: Picture, from: Point, to: Point): void {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const room = Math.floor(Math.hypot(east, south) / DOTS.gap);
  const gaps = Math.max(1, Math.min(view.selected.size - 1, DOTS.most, room));
  decals.dip(PAINTS.move, 0.9).line(from, to, RING);
  for (let dot = 0; dot <= gaps; dot++) {
    const at = { x: from.x + (east * dot) / gaps, y: from.y + (south * dot) / gaps };
    decals.circle(at, Math.max(0.16, decals.pixel * 3), DOT);
  }
}

function drawAim({ decals }: Picture, at: Point, radius: number): void {
  decals.dip(PAINTS.energy).circle(at, radius, AIM, decals.floor.heightAt(at.x, at.y));
  spokes(decals, at, 0, radius * 0.08, radius * 0.3);
}
