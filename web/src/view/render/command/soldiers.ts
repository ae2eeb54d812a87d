// From a commander's height a soldier is one toy among hundreds, so each stands in a ring of its
// own, and far out is an icon that lies over the army's.

import type { BodyView } from '../bodies/body';
import { CREAM, teamPaint } from '../palette';
import type { Style } from './overlay/decals';
import { GLYPH } from './overlay/glyphs';
import type { Picture } from './overlay/overlay';
import { drawRing } from './selection';

const HALO = { outer: { width: 2 }, inner: { width: 3.4, fill: 0.3 } } satisfies Record<
  string,
  Style
>;
/** In CSS pixels. */
const ICON = 12;

/** A unit that its commander drives has the ring too. */
export function drawSoldiers(picture: Picture): void {
  const { bodies, drawList, view } = picture;
  for (const body of bodies.seated) {
    if (!drawList.shows(body, 3, body.z)) continue;
    const chosen = view.selected.has(body.id);
    drawHalo(picture, body);
    if (body.kind.army) continue;
    if (chosen || body.id === view.hovered) drawRing(picture, body, chosen);
    if (picture.zoom.far > 0) drawFigure(picture, body, chosen);
  }
}

function drawHalo({ decals, zoom }: Picture, body: BodyView): void {
  const radius = body.kind.radius * 1.3 + 0.4;
  const opacity = body.opacity * (1 - zoom.far);
  if (opacity === 0) return;
  decals.dip(teamPaint(body.colour), opacity).circle(body, radius, HALO.inner);
  decals.dip(CREAM, opacity).circle(body, radius + decals.pixel * 3, HALO.outer);
}

function drawFigure({ labels, zoom }: Picture, body: BodyView, chosen: boolean): void {
  const radius = ICON * zoom.far;
  const paint = teamPaint(body.colour);
  labels.pin(body.x, body.y, body.z + body.kind.height / 2, body.opacity);
  labels.glyph(GLYPH.pip, CREAM, radius * (chosen ? 1.9 : 1.5));
  labels.glyph(
    body.row.vehicle === undefined ? GLYPH.soldier : GLYPH.vehicle,
    paint,
    radius * 0.85,
  );
}
