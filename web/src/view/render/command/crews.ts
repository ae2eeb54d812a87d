// The workers at each of the viewer's deposits: a peg for each place, dark while it is vacant.

import type { BodyView } from '../bodies/body';
import { CREAM, INK } from '../palette';
import type { Point } from '../types';
import { GLYPH } from './overlay/glyphs';
import { PAINTS, type Picture } from './overlay/overlay';

/** In CSS pixels, at the usual zoom. */
const PEG = { radius: 6.4, gap: 9.5 };
const PLATE = { height: 15.5, margin: 7, gauge: { full: 0, was: 0, segments: 1 } };
const VACANT = '#6b6388';
/** Tiles from a deposit's edge to its plate. */
const ASIDE = 0.75;

export function drawCrews({ labels, frame, bodies, drawList, zoom }: Picture): void {
  if (zoom.far === 1 || frame.crews.length === 0) return;
  const { size } = zoom;
  const depots = bodies.all.filter(({ kind }) => kind.army?.depot);
  for (const { body: id, workers, takes } of frame.crews) {
    const body = bodies.withId(id);
    if (!body || !drawList.shows(body)) continue;
    const { x, y } = behind(body, depots);
    labels.pin(x, y, body.z + body.kind.height / 2, 1 - zoom.far);
    labels.bar(INK, PLATE.gauge, (takes * PEG.gap + PLATE.margin) * size, PLATE.height * size);
    for (let place = 0; place < takes; place++) {
      const paint = place >= workers ? VACANT : workers < takes ? CREAM : PAINTS.move;
      const right = (place - (takes - 1) / 2) * PEG.gap * size;
      labels.glyph(GLYPH.peg, paint, PEG.radius * size, right);
    }
  }
}

/** The side of a deposit that is away from the nearest depot, where the plate hides no worker. */
function behind({ x, y, kind }: BodyView, depots: readonly Point[]): Point {
  let [east, south] = [0, Number.POSITIVE_INFINITY];
  for (const depot of depots)
    if (Math.hypot(x - depot.x, y - depot.y) < Math.hypot(east, south))
      [east, south] = [x - depot.x, y - depot.y];
  // A can is inside its pump, which is larger.
  const out = kind.radius + ASIDE * (kind.army?.holds === 'oil' ? 2 : 1);
  return Math.abs(east) > Math.abs(south)
    ? { x: x + Math.sign(east) * out, y }
    : { x, y: y + Math.sign(south) * out };
}
