// Draws one unit, building or prop of a match with armies, with its load and its blade.

import { type Moment, puffs } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { DUST } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { clamp01, hump } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { CREAM, WHITE } from '../../palette';
import { animate, LASTS } from '../animation';
import { emitSmoke } from '../effects';
import { drawPosture, poseOf } from '../posture';
import { drawWeaponUse } from '../weapon';
import type { ArmyBody } from './armyBody';
import { drawDwindled, drawOpening, drawSite } from './assembly';
import { drawAmbush } from './auras';
import { drawScars } from './damage';
import { fixedYaw } from './ruin';

/** How much of a hit's white blink is kept. Under fire, the whole of it would strobe. */
const BLINK = { unit: 0.7, building: 0.22 };
/** What fog lays over a thing. It is as dark as the unexplored ground. */
const SHROUD = '#16142e';
const PLAN = { opacity: 0.45, washed: 0.55 };
/** In seconds. */
const SHOWS_FOR = { slash: 0.22, flash: 0.1, cast: 0.7, pop: 0.45 };
/** The part of its health below which a unit that `smokes` does. */
const DAMAGED = 0.4;

/** A unit is gone this many tiles outside its own radius from the eye, and whole so much further off. */
const CROWDING = { gone: 0.15, fade: 0.45 };
const OWN_FLASH = 0.5;
/** The share of its rocking that a toy keeps under its driver's eye, which it would else sweep across. */
const OWN_SWAY = 0.4;
/** Further than this many tiles from a close camera, a unit or a prop has fewer sides. */
const COARSE_FROM = 11;

/** For the unit that the camera is in: the toy, unless there are hands to stand for it. */
export function drawFromInside(drawList: DrawList, body: ArmyBody, moment: Moment): void {
  const { posture, art } = body;
  setDrives(body, moment);
  animate(body, drawList, moment);
  adjust(body, moment);
  // The eye holds still, so a toy that hopped would leap across the picture.
  posture.lift = body.z - posture.floor;
  posture.rear = posture.rear * OWN_SWAY + body.dip;
  posture.roll *= OWN_SWAY;
  posture.tipped *= OWN_SWAY;
  if (art.holds) posture.finish.opacity = 0;
  // The badge is for others, and the part that it is on may be left out.
  drawPosture(drawList, posture, art.inside, false);
  if (art.holds) return;
  if (body.since.shot < SHOWS_FOR.flash) drawFlash(drawList, body, moment, OWN_FLASH);
  drawLoad(drawList, body);
}

export function drawArmyBody(
  drawList: DrawList,
  particles: Particles,
  body: ArmyBody,
  moment: Moment,
): void {
  const { posture, art, act } = body;
  if (body.needsPosing()) {
    setDrives(body, moment);
    animate(body, drawList, moment);
    adjust(body, moment);
    if (drawList.close) clearEye(drawList, body);
  }
  if (act === 'planned') drawPosture(drawList, posture);
  else if (body.built < 1) drawSite(drawList, body);
  else if (art.dwindles) drawDwindled(drawList, body);
  else if (art.opens && act === 'rising') drawOpening(drawList, body, art.opens, moment);
  else drawPosture(drawList, posture, isFarOff(drawList, body) ? art.coarse : body.look.whole);
  if (body.kind.scenery || body.isSite) return;
  if (body.since.shot < SHOWS_FOR.flash) drawFlash(drawList, body, moment);
  if (art.scars.length > 0 && body.drained < 1) drawScars(drawList, particles, body, moment);
  if (!body.isBuilding) drawUnitSigns(drawList, particles, body, moment);
}

function isFarOff({ close, sprites: { eye } }: DrawList, { x, y, isBuilding }: ArmyBody): boolean {
  return close && !isBuilding && (x - eye.x) ** 2 + (y - eye.z) ** 2 > COARSE_FROM ** 2;
}

/** A unit that brushes past the eye would fill the picture. One that flies overhead does not. */
function clearEye(drawList: DrawList, body: ArmyBody): void {
  const { kind, z } = body;
  if (body.isBuilding || kind.scenery || drawList.sprites.eye.y < z - CROWDING.fade) return;
  const [radius, top] = [kind.radius + CROWDING.gone, z + body.height + CROWDING.fade];
  body.posture.finish.opacity *= drawList.clearOfEye(body, radius, top, CROWDING.fade);
}

function setDrives(body: ArmyBody, { calm }: Moment): void {
  const { drives } = body.posture;
  // Deploying and packing up start from the other kind's pose, to which `tense` is geared.
  if (body.act === 'rising') drives.tense = (1 - body.progress) ** 2;
  if (body.isBuilding) drives.limp = body.isSite ? 0 : clamp01((1 - body.drained) * 1.25);
  else if (body.since.throw < SHOWS_FOR.cast)
    drives.tense = hump(body.since.throw / SHOWS_FOR.cast);
  if (calm || (body.isBuilding && (body.isSite || body.row.remembered)))
    drives.flap = drives.key = 0;
}

/** Mends the posture that any body would have. */
function adjust(body: ArmyBody, { calm }: Moment): void {
  const { posture, kind, look, isBuilding } = body;
  const { finish } = posture;
  if (body.since.hit < LASTS.blink) finish.washed *= isBuilding ? BLINK.building : BLINK.unit;
  else if (posture.gloom > 0) finish.wash = SHROUD;
  posture.roll += body.bank * body.art.banks * (calm ? 0.4 : 1);
  if (!isBuilding && !kind.scenery) {
    adjustUnit(body, calm);
    return;
  }
  posture.yaw = fixedYaw(kind.scenery, body);
  posture.drives.aim = look.turret ? body.yaw : 0;
  if (body.art.dwindles) posture.swell *= 0.82 + 0.18 * body.drained;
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

function adjustUnit({ posture, look, since, hidden, kind, row }: ArmyBody, calm: boolean): void {
  const { finish } = posture;
  if (look.enters === 'hop' && since.spawn < SHOWS_FOR.pop) {
    const popped = since.spawn / SHOWS_FOR.pop;
    posture.swell *= Math.min(1, 0.3 + popped * 2);
    posture.lift += calm ? 0 : hump(popped) * 0.9;
  }
  if (hidden > 0 && since.hit >= LASTS.blink) finish.wash = SHROUD;
  // One that lives only for a while fades as its time runs out.
  if (kind.army?.lives) finish.dull = (1 - (row.life ?? 1)) ** 3 * 0.7;
}

/** Powder burns orange, but a look may have a flash of its own colour. */
function drawFlash(drawList: DrawList, body: ArmyBody, moment: Moment, share = 1): void {
  const { art, look, posture, since, scale } = body;
  if (!art.flash || !look.muzzle) {
    drawWeaponUse(drawList, body, moment, share);
    return;
  }
  const { x, y: z, z: y } = posture.muzzle;
  const size = look.muzzle.flash * share * scale * (1 - since.shot / SHOWS_FOR.flash / 2);
  drawList.sprites.dip(STAMP.glow, art.flash, moment.calm ? 0.4 : 0.9).float(x, y, z, size * 1.8);
  drawList.sprites.dip(STAMP.star, WHITE).float(x, y, z, size * 0.7, x);
}

function drawLoad(drawList: DrawList, { art, row, posture }: ArmyBody): void {
  const load = art.burdens && row.load && art.burdens[row.load];
  if (load) drawList.toys.draw(load, poseOf(posture, posture.scaleIn(drawList)), posture.finish);
}

function drawUnitSigns(
  drawList: DrawList,
  particles: Particles,
  body: ArmyBody,
  moment: Moment,
): void {
  const { x, y, z, posture, art, since, look } = body;
  drawLoad(drawList, body);
  if (art.slash > 0 && since.swing < SHOWS_FOR.slash) {
    const swept = since.swing / SHOWS_FOR.slash;
    drawList.sprites
      .dip(STAMP.slash, WHITE, 1 - swept * swept)
      .lay(x, y, art.slash, art.slash, body.yaw + 0.5 - swept, 1);
  }
  if (body.hidden > 0) drawAmbush(drawList, body, moment);
  if (look.hurt.smokes && posture.health < DAMAGED && puffs(moment, 4))
    emitSmoke(particles, x, y, z + body.height * 0.6);
  if (since.spawn < LASTS.drop && since.spawn + moment.elapsed >= LASTS.drop)
    particles.over(x, y, 0.15, 0.7).emit(DUST, CREAM, 5);
}
