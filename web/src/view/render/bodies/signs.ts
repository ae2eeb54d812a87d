// What shows over and round a body: its health, its warning, its sleep, its shield and its arming.

import { Vector3 } from 'three';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { hump } from '../motion';
import { labelStamp, STAMP } from '../paint/stamps';
import { CREAM, INK, teamPaint, WHITE } from '../palette';
import type { BodyView } from './body';
import { ALARM } from './warnings';

const SNORE = labelStamp('Z');
const left = new Vector3();
const end = new Vector3();

/** `head` is the height of its head above its floor. */
export function drawSigns(drawList: DrawList, body: BodyView, head: number, moment: Moment): void {
  const { sprites, rings, close } = drawList;
  const { x, y, act, look, progress } = body;
  const { radius } = body.kind;
  const size = close ? 0.6 : 1;
  // From above, a sign must stand well over a toy to clear it.
  let height = head + (close ? 0.2 : 0.45 + radius);
  if (hasBar(body)) {
    drawHealth(drawList, body, height, size);
    height += close ? 0.12 : 0.35;
  }
  if (act === 'warning') {
    const popped = Math.min(1, progress * 8) + hump(progress * 4) * 0.3;
    const mark = (0.2 + radius * 0.3) * size * popped;
    sprites.dip(STAMP.alert, WHITE, body.opacity).float(x, y, height + mark * 0.6, mark);
  }
  if (act === 'asleep') drawSnores(drawList, body, head, size, moment);
  if (act === 'rising' && look.enters === 'unfold' && look.turret)
    rings.dip(CREAM, 0.9, x, y).line(0.78, 0.09, progress);
  if (body.shield > 0) drawShield(drawList, body, moment);
}

/** The bar alone, for a close view of a crowd. */
export function drawHealthBar(drawList: DrawList, body: BodyView, head: number): void {
  if (hasBar(body)) drawHealth(drawList, body, head + 0.3, 0.6);
}

/** A body that a seat drives has its health in its tag, and so has a decoy. */
function hasBar({ seat, look, posture, row }: BodyView): boolean {
  const { bar } = look.hurt;
  const wanted = bar === 'always' || (bar === 'hurt' && posture.health < 1);
  return wanted && seat === undefined && !row.decoy;
}

function drawHealth({ sprites }: DrawList, body: BodyView, height: number, size: number): void {
  const { opacity, colour } = body;
  const { radius } = body.kind;
  const length = radius * 2.2;
  const rim = 0.035 * size;
  const half = (0.025 + radius * 0.06) * size;
  left.copy(sprites.right).negate();
  end.set(body.x, height, body.y).addScaledVector(left, length / 2 + rim);
  // A trail runs back from its head, so each of these starts at the bar's left end.
  sprites.dip(STAMP.square, INK, opacity).trail(end, left, length + 2 * rim, half + rim);
  end.addScaledVector(left, -rim);
  sprites.dip(STAMP.square, CREAM, opacity).trail(end, left, length * body.drained, half);
  sprites
    .dip(STAMP.square, colour === undefined ? ALARM : teamPaint(colour), opacity)
    .trail(end, left, length * body.posture.health, half);
}

function drawSnores(
  { sprites }: DrawList,
  { x, y, opacity }: BodyView,
  head: number,
  size: number,
  { seconds, calm }: Moment,
): void {
  for (let letter = 0; letter < 3; letter++) {
    const risen = ((calm ? 0.2 : seconds * 0.4) + letter / 3) % 1;
    const east = x + risen * 0.45;
    const z = head + risen * size;
    const radius = (0.12 + risen * 0.18) * size;
    sprites.dip(SNORE, INK, hump(risen) * opacity).float(east, y, z - 0.04, radius * 1.1);
    sprites.dip(SNORE, WHITE, hump(risen) * opacity).float(east, y, z, radius);
  }
}

function drawShield(drawList: DrawList, body: BodyView, { seconds, calm }: Moment): void {
  const { x, y, shield, posture } = body;
  const height = body.look.height * posture.scaleIn(drawList);
  const radius =
    (height * 0.613 + (calm ? 0 : Math.sin(seconds * 7) * 0.025)) * (1.25 - shield / 4);
  drawList.sprites
    .dip(STAMP.bubble, '#d4f4ff', shield * body.opacity * 0.8)
    .float(x, y, height * 0.53 + posture.lift, radius);
}
