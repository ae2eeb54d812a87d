// The rings that show how far a unit reaches: its shelter, its mending, its fire or its ambush.

import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { hump, TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { CREAM, teamPaint, WHITE } from '../../palette';
import type { ArmyBody } from './armyBody';
import { SPARK_PAINT } from './lightning';

const FIRE = { flames: 14, heat: '#ff8a2a' };

/** A fixed shelter is a pool of its team's colour. One that walks about is only a faint ring. */
export function drawAura(drawList: DrawList, body: ArmyBody, moment: Moment): void {
  const { rings } = drawList;
  const { x, y, opacity, kind, aura } = body;
  const turn = moment.calm ? 0 : moment.seconds * 0.08;
  if (kind.army?.burns) drawFireRing(drawList, body, moment);
  else if (kind.gait !== 'fixed')
    rings.dip(CREAM, 0.3 * opacity, x, y).dashes(aura, 0.05, 40, turn);
  else {
    const paint = teamPaint(body.colour);
    const spread = aura * (body.act === 'rising' ? 1 - (1 - body.progress) ** 2 : 1);
    rings.dip(paint, 0.13 * opacity, x, y).disc(spread);
    rings.dip(CREAM, 0.8 * opacity, x, y).line(spread, 0.12);
    rings.dip(paint, opacity, x, y).dashes(spread, 0.12, 20, turn);
  }
}

/** A hot ring, round which flames are blown. */
function drawFireRing(drawList: DrawList, body: ArmyBody, { seconds, calm }: Moment): void {
  const { rings, sprites, floor } = drawList;
  const { x, y, opacity, aura } = body;
  const time = calm ? 0 : seconds;
  rings.dip(FIRE.heat, 0.12 * opacity, x, y).disc(aura);
  rings.dip(FIRE.heat, 0.85 * opacity, x, y).line(aura, 0.12);
  rings.dip(SPARK_PAINT, opacity, x, y).dashes(aura - 0.16, 0.08, FIRE.flames, -time * 0.3);
  drawList.measureFrom(0);
  for (let flame = 0; flame < FIRE.flames; flame++) {
    const angle = (flame * TAU) / FIRE.flames + time * 0.4;
    const east = x + Math.cos(angle) * aura;
    const south = y + Math.sin(angle) * aura;
    const size = 0.15 + hump((time * 1.5 + flame * 0.382) % 1) * 0.13;
    sprites
      .dip(STAMP.flame, WHITE, opacity)
      .float(east, south, floor.heightAt(east, south) + size, size);
  }
}

/** Its own side sees a hidden unit in a slowly turning ring, as far out as it can spring. */
export function drawAmbush({ rings }: DrawList, body: ArmyBody, { seconds, calm }: Moment): void {
  const { x, y, hidden, kind } = body;
  const reach = kind.army?.attack?.reach ?? kind.radius;
  rings.dip(CREAM, 0.55 * hidden, x, y).dashes(reach, 0.06, 16, calm ? 0 : seconds * 0.15);
}
