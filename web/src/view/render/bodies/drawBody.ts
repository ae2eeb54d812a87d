// Draws one body: its toy, and all that shows round it.

import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { drawBlaze } from '../effects/fire';
import type { Particles } from '../effects/particles';
import { animate } from './animation';
import type { BodyView } from './body';
import { emitTrail } from './effects';
import { drawPosture } from './posture';
import { drawSigns } from './signs';
import { drawWarning } from './warnings';
import { drawWeaponUse } from './weapon';

/** A toy is gone within `gone` tiles of the eye, or its own radius, and whole a little further off. */
const CROWDING = { gone: 0.5, figure: 0.7, other: 0.2 };

/** One that the camera is `inside` leaves only its shadow. */
export function drawBody(
  drawList: DrawList,
  particles: Particles,
  body: BodyView,
  inside: boolean,
  moment: Moment,
): void {
  const { act, posture, kind } = body;
  // A lane may reach into the picture from a body that is outside it.
  if (act === 'warning' || act === 'striking') drawWarning(drawList, body);
  const shown = shows(drawList, body);
  // Name tags point to seats that are out of the picture, and need their height.
  if (!shown && body.seat === undefined) return;
  const head = animate(body, drawList, moment);
  body.top = posture.floor + head + (drawList.close ? 0.3 : 0.35 + kind.radius);
  if (inside) drawList.shade(body.x, body.y, 0.7);
  if (inside || !shown) return;
  drawToy(drawList, body, head);
  drawWeaponUse(drawList, body, moment);
  drawSigns(drawList, body, head, moment);
  emitTrail(particles, body, posture.scaleIn(drawList), moment);
  if (body.blaze > 0)
    drawBlaze(drawList, body, body.blaze * body.opacity, moment, kind.radius * 2 + 0.25);
}

/** Draws the bare toy, for a secondary view. */
export function sketchBody(drawList: DrawList, body: BodyView, moment: Moment): void {
  if (shows(drawList, body)) drawToy(drawList, body, animate(body, drawList, moment));
}

function drawToy(drawList: DrawList, body: BodyView, head: number): void {
  const { posture, kind, look } = body;
  const radius = Math.max(CROWDING.gone, kind.radius + 0.07);
  const fade = look.figure ? CROWDING.figure : CROWDING.other;
  if (!kind.scenery)
    posture.finish.opacity *= drawList.clearOfEye(body, radius, posture.floor + head + 0.5, fade);
  drawPosture(drawList, posture);
}

function shows(drawList: DrawList, body: BodyView): boolean {
  return drawList.shows(body, Math.max(2, 1.4 * body.posture.scaleIn(drawList)));
}
