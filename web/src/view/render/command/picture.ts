// Lays out a commander's overlay for one picture, from the floor up.

import type { BodyView } from '../bodies/body';
import { drawBars, drawCrews, type Queue } from './bars';
import { drawIcon } from './icons';
import { drawMarks } from './marks';
import { drawOrders } from './orders';
import type { Picture } from './overlay/overlay';
import { drawFootprint, drawGhost, drawSites } from './placement';
import { drawRange, drawRing } from './selection';

/** With more selected than this, their ranges would be a tangle. */
const MOST_RANGES = 8;

const shown: BodyView[] = [];

export function drawPicture(
  picture: Picture,
  queues: ReadonlyMap<number, Queue>,
  now: number,
): void {
  const { bodies, drawList, view, zoom } = picture;
  const { selected, hovered, ghost } = view;
  const held = ghost ? bodies.breeds.at(ghost.kind)?.kind : undefined;
  shown.length = 0;
  for (const body of bodies.all) if (body.kind.army && drawList.shows(body, 3)) shown.push(body);

  drawSites(picture, held);
  drawOrders(picture);
  for (const body of shown) {
    drawFootprint(picture, body, held);
    const isSelected = selected.has(body.id);
    if (!isSelected && body.id !== hovered) continue;
    if (!isSelected || selected.size <= MOST_RANGES) drawRange(picture, body.kind, body);
    drawRing(picture, body, isSelected);
  }
  if (ghost) drawGhost(picture, ghost);
  drawMarks(picture, now);

  drawCrews(picture);
  if (zoom.far > 0)
    for (const body of shown) drawIcon(picture, body, body.id === hovered || selected.has(body.id));
  for (const body of shown) {
    const queue = body.kind.army?.size ? queues.get(body.id) : undefined;
    drawBars(picture, body, body.id === hovered || selected.has(body.id), queue);
  }
  shown.length = 0;
}
