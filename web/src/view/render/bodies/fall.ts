// Where the shell of the followed vehicle or unit would land.

import type { DrawList } from '../drawList';
import { STAMP } from '../paint/stamps';
import { CREAM, INK, teamPaint, WHITE } from '../palette';
import type { BodyView } from './body';

/** It is faint until the gun is loaded. */
export function drawFall(drawList: DrawList, body: BodyView, x: number, y: number): void {
  const { rings, stains, sprites, close } = drawList;
  const { aimRadius, reload } = body.row;
  const opacity = reload === undefined ? 1 : 0.45;
  rings.dip(teamPaint(body.colour), 0.16 * opacity, x, y).disc(aimRadius);
  rings.dip(INK, 0.35 * opacity, x, y).line(aimRadius, 0.18);
  rings.dip(WHITE, opacity, x, y).dashes(aimRadius, 0.1, 16, body.yaw);
  stains.dip(STAMP.plus, WHITE, opacity).lay(x, y, 0.35, 0.35, body.yaw);
  if (close) sprites.dip(STAMP.curtain, CREAM, 0.5 * opacity, 0.3).encircle(x, y, aimRadius, 3);
}
