// Lays out a commander's overlay for one picture, from the floor up.

import { isAtTable } from '../../../game/chair';
import type { BodyView } from '../bodies/body';
import { drawBars, type Queue } from './bars';
import { drawCrews } from './crews';
import { drawIcon } from './icons';
import { drawMarks } from './marks';
import { drawOrders } from './orders';
import type { Picture } from './overlay/overlay';
import { drawFootprint, drawGhost, drawSites } from './placement';
import { drawRange, drawRing } from './selection';
import { drawSoldiers } from './soldiers';

/** With more selected than this, ranges would be a tangle, and full bars would hide the hurt. */
const FEW = 12;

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

  // Whoever is on the ground has no use for the plans of a base.
  const plans = isAtTable(picture.frame);
  if (plans) drawSites(picture, held);
  if (plans) drawOrders(picture, now);
  for (const body of shown) {
    drawFootprint(picture, body, held);
    const isSelected = selected.has(body.id);
    if (!isSelected && body.id !== hovered) continue;
    if (!isSelected || few) drawRange(picture, body.kind, body);
    drawRing(picture, body, isSelected);
  }
  if (ghost) drawGhost(picture, ghost);
  drawMarks(picture, now);

  if (plans) drawCrews(picture);
  if (zoom.far > 0)
    for (const body of shown) drawIcon(picture, body, body.id === hovered || selected.has(body.id));
  for (const body of shown) {
    const queue = body.kind.army?.size ? queues.get(body.id) : undefined;
    drawBars(picture, body, body.id === hovered || (few && selected.has(body.id)), queue);
  }
  if (plans) drawSoldiers(picture);
  shown.length = 0;
}
