// The bars over bodies: health, energy, and how far a building or its work has come. An ally's
// body has a sign above them.

import type { Frame } from '@tinfront/sim-worker';
import { MathUtils } from 'three';
import type { BodyView } from '../bodies/body';
import { teamPaint } from '../palette';
import { allyPaint, isAllied } from './allies';
import { iconRadius } from './icons';
import { GLYPH } from './overlay/glyphs';
import type { Gauge } from './overlay/labels';
import { PAINTS, type Picture } from './overlay/overlay';

/** In CSS pixels, at the usual zoom. Bars that are stacked share their rims. */
const BAR = { health: 6.4, thin: 5.6, building: 1.3, shortest: 24, segment: 8, rim: 1.1 };
/** The radius of the sign over an ally's body. */
const CHEVRON = 9.5;
const PIP = { radius: 4.4, gap: 7.5 };
/** A notch in a health bar stands for this much, until there are too many to see. */
const HEALTH_A_SEGMENT = 45;
const HEALTH = { sound: 0.6, low: 0.3 };
/** No toy is painted in it, so it shows against any roof. */
const PROGRESS = '#6ff0ff';
const HEALTHY = '#62e05a';

/** What waits in one building. */
export interface Queue {
  length: number;
  /** Whether the first of it cannot go on. */
  stalled: boolean;
}

/** By the building's id. */
export function queuesOf({ queues }: Pick<Frame, 'queues'>): Map<number, Queue> {
  const byBuilding = new Map<number, Queue>();
  for (const { building, refusal } of queues) {
    if (building === undefined) continue;
    const queue = byBuilding.get(building);
    if (queue) queue.length++;
    else byBuilding.set(building, { length: 1, stalled: refusal !== '' });
  }
  return byBuilding;
}

const gauge: Gauge = { full: 0, was: 0, segments: 1 };

function reading(full: number, was = 0, segments = 1): Gauge {
  gauge.full = full;
  gauge.was = was;
  gauge.segments = segments;
  return gauge;
}

/** Pins labels over a body's head, or its icon, and returns the pixels from there to the first. */
function pinOver({ labels, zoom }: Picture, body: BodyView): number {
  const { x, y, z, kind, opacity } = body;
  if (zoom.far > 0.5) {
    labels.pin(x, y, z + kind.height / 2, opacity);
    return iconRadius(kind, zoom) + 2;
  }
  // The camera looks north and down, so the back of a wide thing shows above its middle.
  labels.pin(x, y - kind.radius * 0.55, z + kind.height + 0.3, opacity);
  return 4;
}

/** A body that is whole shows its health only when `chosen`, and a deposit that is dug likewise. */
export function drawBars(
  picture: Picture,
  body: BodyView,
  chosen: boolean,
  queue: Queue | undefined,
): void {
  const { labels, zoom } = picture;
  const { kind, act, posture } = body;
  const { army } = kind;
  // Icons stand shoulder to shoulder, and bars would bury them.
  if (!army || act === 'planned' || (zoom.far > 0.5 && !army.size)) return;
  // An unfinished building gains its health as it rises.
  const hurt = posture.health < (act === 'unfinished' ? body.progress - 0.02 : 1) && !army.holds;
  // The body that is looked through has its health in the HUD.
  if (body.id === picture.frame.status.eyes) return;
  const healthShows = hurt || (chosen && zoom.far < 0.5);
  const energy = army.ability && body.row.energy;
  const allied = zoom.far < 0.5 && isAllied(picture.frame, body);
  if (!healthShows && energy === undefined && !queue && act !== 'unfinished' && !allied) return;

  const shortest = zoom.far > 0.5 ? iconRadius(kind, zoom) * 2 : BAR.shortest * zoom.size;
  const width = Math.max(shortest, kind.radius * zoom.tile * (army.size ? 1.6 : 2.1));
  const size = zoom.size * (army.size ? BAR.building : 1);
  const thin = BAR.thin * size;
  let up = pinOver(picture, body);
  if (army.ability && energy !== undefined) {
    const { holds, takes } = army.ability;
    labels.bar(PAINTS.energy, reading(energy / holds, 0, holds / takes), width, thin, up);
    up += thin - BAR.rim;
  } else if (act === 'unfinished' || queue) {
    const paint = queue?.stalled ? PAINTS.attack : PROGRESS;
    labels.bar(paint, reading(queue?.stalled ? 1 : body.progress), width, thin, up);
    up += thin - BAR.rim;
  }
  if (healthShows) {
    const most = Math.max(1, width / BAR.segment);
    const segments = Math.round(MathUtils.clamp(army.health / HEALTH_A_SEGMENT, 1, most));
    const paint = healthPaint(picture, body);
    const height = BAR.health * size;
    labels.bar(paint, reading(posture.health, body.drained, segments), width, height, up + 0.6);
    up += height - BAR.rim;
  }
  if (allied) labels.glyph(GLYPH.chevron, PAINTS.own, CHEVRON * size, 0, up + CHEVRON / 2);
  else if (queue && zoom.far === 0) drawPips(picture, queue.length - 1, width, up + 2);
}

/** The viewer's own go from green to red, since a full bar of Red's paint would alarm its owner. */
function healthPaint({ frame }: Picture, body: BodyView): string {
  const { colour, posture } = body;
  if (colour === undefined) return PAINTS.neutral;
  if (isAllied(frame, body)) return allyPaint(colour);
  if (frame.status.seat === undefined || colour !== frame.armies[0]?.colour)
    return teamPaint(colour);
  return posture.health > HEALTH.sound
    ? HEALTHY
    : posture.health > HEALTH.low
      ? PAINTS.work
      : PAINTS.enemy;
}

/** One for each thing that waits its turn. */
function drawPips({ labels, zoom }: Picture, count: number, width: number, up: number): void {
  const [radius, gap] = [PIP.radius * zoom.size, PIP.gap * zoom.size];
  for (let pip = 0; pip < count; pip++)
    labels.glyph(GLYPH.pip, PROGRESS, radius, radius - width / 2 + pip * gap, up);
}
