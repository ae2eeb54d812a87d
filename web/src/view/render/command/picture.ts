// Lays out a commander's overlay for one picture, from the floor up.

import type { BodyView } from '../bodies/body';
import { STAMP } from '../paint/stamps';
import { drawBars, type Queue } from './bars';
import { drawCrews } from './crews';
import { drawIcon } from './icons';
import { drawMarks } from './marks';
import { drawOrders } from './orders';
import type { Picture } from './overlay/overlay';
import { drawFootprint, drawGhost, drawSites } from './placement';
import { drawRange, drawRing } from './selection';

/** With more selected than this, ranges would be a tangle, and full bars would hide the hurt. */
const FEW = 12;

const SHADOW = '#2a2058';

const shown: BodyView[] = [];

export function drawPicture(
  picture: Picture,
  queues: ReadonlyMap<number, Queue>,
  now: number,
): void {
  const { bodies, drawList, view, zoom } = picture;
  const { selected, hovered, ghost } = view;
  const held = ghost ? bodies.breeds.at(ghost.kind)?.kind : undefined;
  const few = selected.size <= FEW;
  shown.length = 0;
  for (const body of bodies.all)
    if (body.kind.army && drawList.shows(body, 3, body.z)) shown.push(body);

  drawSites(picture, held);
  drawOrders(picture, now);
  for (const body of shown) {
    drawFootprint(picture, body, held);
    castShadow(picture, body);
    const isSelected = selected.has(body.id);
    if (!isSelected && body.id !== hovered) continue;
    if (!isSelected || few) drawRange(picture, body.kind, body);
    drawRing(picture, body, isSelected);
  }
  if (ghost) drawGhost(picture, ghost);
  drawMarks(picture, now);

  drawCrews(picture);
  if (zoom.far > 0)
    for (const body of shown) drawIcon(picture, body, body.id === hovered || selected.has(body.id));
  for (const body of shown) {
    const queue = body.kind.army?.size ? queues.get(body.id) : undefined;
    drawBars(picture, body, body.id === hovered || (few && selected.has(body.id)), queue);
  }
  shown.length = 0;
}

/** Buildings and trees come and go, so their long shadows cannot be baked with the scenery's. */
function castShadow({ drawList }: Picture, body: BodyView): void {
  const { x, y, kind, act, look, opacity, posture } = body;
  if (kind.gait !== 'fixed' || look.tall || act === 'planned' || kind.height < 1.5) return;
  const height = kind.height * (act === 'unfinished' ? body.progress : 1);
  drawList.stains
    .dip(STAMP.blob, SHADOW, 0.5 * opacity * Math.max(0, 1 - posture.gloom * 0.6))
    .lay(
      x + height * 0.34,
      y - height * 0.16,
      kind.radius * 1.3 + height * 0.4,
      kind.radius * 1.5,
      -0.5,
    );
}
