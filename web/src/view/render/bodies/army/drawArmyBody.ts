// Draws one unit, building or prop of a match with armies, with its load, its blade and its aura.

import { type Moment, puffs } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { DUST } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { clamp01, hump } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { CREAM, teamPaint, WHITE } from '../../palette';
import { animate, LASTS } from '../animation';
import { emitSmoke } from '../effects';
import { drawPosture, poseOf } from '../posture';
import { drawWeaponUse } from '../weapon';
import type { ArmyBody } from './armyBody';
import { drawDwindled, drawOpening, drawSite } from './assembly';
import { drawScars } from './damage';
import { fixedYaw } from './ruin';

/** How much of a hit's white blink is kept. Under fire, the whole of it would strobe. */
const BLINK = { unit: 0.7, building: 0.22 };
/** What fog lays over a thing. It is as dark as the unexplored ground. */
const SHROUD = '#16142e';
const PLAN = { opacity: 0.45, washed: 0.55 };
/** In seconds. */
const SLASH_LASTS = 0.22;
/** The part of its health below which a unit that `smokes` does. */
const DAMAGED = 0.4;

/** Gives the height of its head above its floor. */
export function drawArmyBody(
  drawList: DrawList,
  particles: Particles,
  body: ArmyBody,
  moment: Moment,
): number {
  const { posture, art, act } = body;
  setDrives(body, moment);
  const head = animate(body, drawList, moment);
  adjust(body, moment);
  if (act === 'planned') drawPosture(drawList, posture);
  else if (body.built < 1) drawSite(drawList, body);
  else if (art.dwindles) drawDwindled(drawList, body);
  else if (art.opens && act === 'rising') drawOpening(drawList, body, art.opens, moment);
  else drawPosture(drawList, posture);
  if (body.kind.scenery || body.isSite) return head;
  drawWeaponUse(drawList, body, moment);
  if (art.scars.length > 0 && body.drained < 1) drawScars(drawList, particles, body, moment);
  if (!body.isBuilding) drawUnitSigns(drawList, particles, body, moment);
  return head;
}

function setDrives(body: ArmyBody, { calm }: Moment): void {
  const { drives } = body.posture;
  // Deploying and packing up start from the other kind's pose, to which `tense` is geared.
  if (body.act === 'rising') drives.tense = (1 - body.progress) ** 2;
  if (body.isBuilding) drives.limp = body.isSite ? 0 : clamp01((1 - body.drained) * 1.25);
  if (calm || (body.isBuilding && (body.isSite || body.row.remembered))) drives.flap = 0;
  if (calm) drives.key = 0;
}

/** Mends the posture that any body would have. */
function adjust(body: ArmyBody, { calm }: Moment): void {
  const { posture, kind, look, isBuilding } = body;
  const { finish } = posture;
  if (body.since.hit < LASTS.blink) finish.washed *= isBuilding ? BLINK.building : BLINK.unit;
  else if (posture.gloom > 0) finish.wash = SHROUD;
  posture.roll += body.bank * body.art.banks * (calm ? 0.4 : 1);
  if (!isBuilding && !kind.scenery) return;
  posture.yaw = fixedYaw(kind.scenery, body);
  posture.drives.aim = look.turret ? body.yaw : 0;
  if (!isBuilding) return;
  if (body.isSite) posture.tipped = 0;
  // `built` runs on a little past 1, and the building bounces on the way.
  else if (!calm) posture.squash -= hump((body.built - 0.995) / 0.023) * 0.1;
  posture.broken = body.act === 'planned';
  if (!posture.broken) return;
  finish.opacity *= PLAN.opacity;
  finish.wash = CREAM;
  finish.washed = PLAN.washed;
}

function drawUnitSigns(
  drawList: DrawList,
  particles: Particles,
  body: ArmyBody,
  moment: Moment,
): void {
  const { x, y, z, posture, art, since, look } = body;
  const load = art.burdens && body.row.load;
  if (art.burdens && load)
    drawList.toys.draw(
      art.burdens[load],
      poseOf(posture, posture.scaleIn(drawList)),
      posture.finish,
    );
  if (art.slash > 0 && since.swing < SLASH_LASTS) {
    const swept = since.swing / SLASH_LASTS;
    drawList.sprites
      .dip(STAMP.slash, WHITE, 1 - swept * swept)
      .lay(x, y, art.slash, art.slash, body.yaw + 0.5 - swept, 1);
  }
  if (look.hurt.smokes && posture.health < DAMAGED && puffs(moment, 4))
    emitSmoke(particles, x, y, z + look.height * 0.6);
  if (since.spawn < LASTS.drop && since.spawn + moment.elapsed >= LASTS.drop)
    particles.over(x, y, 0.15, 0.7).emit(DUST, CREAM, 5);
}

/** A fixed shelter is a pool of its team's colour. One that walks about is only a faint ring. */
export function drawAura(
  { rings }: DrawList,
  body: ArmyBody,
  radius: number,
  moment: Moment,
): void {
  const { x, y, opacity } = body;
  const paint = teamPaint(body.colour);
  const turn = moment.calm ? 0 : moment.seconds * 0.08;
  if (body.kind.gait !== 'fixed') {
    rings.dip(CREAM, 0.3 * opacity, x, y).dashes(radius, 0.05, 40, turn);
    return;
  }
  const spread = radius * (body.act === 'rising' ? 1 - (1 - body.progress) ** 2 : 1);
  rings.dip(paint, 0.13 * opacity, x, y).disc(spread);
  rings.dip(CREAM, 0.8 * opacity, x, y).line(spread, 0.12);
  rings.dip(paint, opacity, x, y).dashes(spread, 0.12, 20, turn);
}
