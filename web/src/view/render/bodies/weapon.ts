// How a figure handles the weapon that it holds, and what any body's weapon shows as it is used.

import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { CASING, DUST, WISP } from '../effects/bursts';
import { drawFlash, drawSpout } from '../effects/fire';
import type { Particles } from '../effects/particles';
import { approach, clamp01, hump, TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { BRASS, WHITE } from '../palette';
import type { Weapon } from '../toys/weapons';
import type { BodyView } from './body';

/** How long each motion lasts, in seconds. */
const LASTS = { flash: 0.06, throw: 0.28, draw: 0.2, wind: 0.12, sling: 0.14 };

export function handleWeapon(body: BodyView, elapsed: number): void {
  const { figure, since } = body;
  const { reload, charge, scoped } = body.row;
  const { settles, kick } = figure.weapon;
  const runs = body.footwork === 'running' ? 1 : 0;
  figure.pitch = body.pitch;
  figure.recoil = clamp01(1 - since.shot / settles) ** 2 * kick;
  figure.swing = clamp01(since.swing / settles + 0.01);
  figure.lowered = clamp01(1 - since.draw / LASTS.draw);
  figure.winding = approach(figure.winding, reload === undefined ? 0 : 1, elapsed / LASTS.wind);
  figure.sighting = approach(figure.sighting, scoped ? 1 : 0, elapsed / LASTS.draw);
  figure.running = approach(figure.running, runs, elapsed / LASTS.sling);
  figure.throwing = charge === undefined ? -hump(since.throw / LASTS.throw) : 0.3 + charge * 0.7;
  figure.keyTurn += elapsed * (reload === undefined ? 1.6 + body.pace * 9 + runs * 8 : -22);
}

/** The smoke and the casing of a figure's shot. */
export function emitShot(particles: Particles, body: BodyView, weapon: Weapon): void {
  const { x, y, z, yaw } = body;
  const { length, kick, shot } = weapon;
  const out = 0.4 + length * 1.3;
  if (shot === 'flame') return;
  particles
    .from(x + Math.cos(yaw) * out, y + Math.sin(yaw) * out, z + 1, kick, yaw, 0.5)
    .emit(WISP, WHITE);
  if (shot === 'rocket')
    particles.from(x, y, z + 1.1, 1.5, yaw + Math.PI, 0.35).emit(DUST, WHITE, 6);
  else particles.from(x, y, z + 1, 1, yaw + TAU / 4, 0.4).emit(CASING, BRASS);
}

/** A flash or a flame at the muzzle, or the slash of a blade. `flash` scales a look's own. */
export function drawWeaponUse(drawList: DrawList, body: BodyView, moment: Moment, flash = 1): void {
  const { look, posture, since, yaw } = body;
  const flashing = since.shot < LASTS.flash;
  if (!look.figure) {
    if (flashing && look.muzzle)
      drawFlash(drawList, posture.muzzle, yaw, look.muzzle.flash * flash, moment);
    return;
  }
  const { weapon, swing } = body.figure;
  const size = (0.28 + weapon.kick * 0.24) * (drawList.close ? 0.6 : 1);
  if (weapon.shot === 'flame')
    drawSpout(drawList, posture.muzzle, yaw, clamp01(2 - since.shot / LASTS.flash));
  else if (flashing) drawFlash(drawList, posture.muzzle, yaw, size, moment);
  if (swing >= 0.7) return;
  drawList.sprites
    .dip(STAMP.slash, WHITE, 1 - swing / 0.7)
    .lay(body.x, body.y, 1.6 * weapon.sweep, 1.6 * weapon.sweep, yaw + 0.3 - swing, 0.9);
}
