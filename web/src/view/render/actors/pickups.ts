// Pads with their gifts, and the weapons that the fallen drop.

import type { PickupRow } from '@tinfront/sim-worker';
import type { DrawList } from '../drawList';
import { STAMP } from '../paint/stamps';
import { AMBER, CREAM, RED } from '../palette';
import { Pose } from '../toys/pose';
import { ammunition, healthKit, pad } from '../toys/tokens';
import { plainFinish } from '../toys/toyBatches';
import type { Weapon } from '../toys/weapons';
import type { Moment } from './moment';

type Pickup = Pick<PickupRow, 'x' | 'y' | 'gives' | 'pad' | 'ready'>;

const SUPPLIES = new Map([
  ['health', { toy: healthKit, paint: '#2f9454' }],
  ['ammo', { toy: ammunition, paint: '#5a4c96' }],
]);

/** How each kind of weapon is turned to show its shape from above. */
const DISPLAY = {
  gun: { roll: -0.75, size: 1.25 },
  blade: { roll: 0.4, size: 1.4 },
  thrown: { roll: -0.3, size: 1.55 },
};

const pose = new Pose();
const finish = plainFinish();

/** `weapon` is what it gives, unless that is health or ammunition. */
export function drawPickup(
  drawList: DrawList,
  pickup: Pickup,
  weapon: Weapon,
  moment: Moment,
): void {
  drawList.standOn(pickup);
  drawGift(drawList, pickup, weapon, moment);
  drawList.measureFrom(0);
}

function drawGift(
  drawList: DrawList,
  pickup: Pickup,
  weapon: Weapon,
  { seconds, calm }: Moment,
): void {
  const { x, y, ready } = pickup;
  const supply = SUPPLIES.get(pickup.gives);
  const waiting = ready !== undefined && ready < 1;
  if (ready === 1)
    drawList.stains.dip(STAMP.glow, '#ffe9a0', 0.4, 0.3).lay(x, y, pickup.pad ? 1.25 : 0.9);
  if (pickup.pad)
    drawPad(drawList, pickup, supply?.paint ?? (weapon.kind === 'thrown' ? AMBER : '#23767c'));
  else drawList.shade(x, y, 0.5, 0.8);

  // An empty pad, or one out of sight, shows a ghost of what it gives.
  finish.paint = RED;
  finish.opacity = (waiting ? 0.3 : 1) * drawList.clearOfFallen(pickup);
  if (finish.opacity === 0) return;
  finish.washed = ready === 1 ? 0 : 0.45;
  const sway = calm || ready !== 1 ? 0 : Math.sin(seconds * 2.4 + x + y);
  pose.at(x, y, (pickup.pad && !waiting ? 0.42 : 0.25) + sway * 0.07).scale(waiting ? 0.8 : 1.12);
  if (supply) {
    drawList.toys.draw(supply.toy, pose.roll(0.3).yaw(sway * 0.5), finish);
  } else {
    const { roll, size } = DISPLAY[weapon.kind];
    if (drawList.close) pose.yaw(drawList.bearingFrom(pickup) + Math.PI / 2);
    else pose.roll(roll);
    pose
      .pitch(0.3)
      .yaw(sway * 0.3)
      .scale(drawList.close ? size * 0.62 : size)
      .move(-weapon.length * 0.38, -0.04, 0);
    drawList.toys.draw(weapon.build, pose, finish);
  }
}

function drawPad(drawList: DrawList, { x, y, ready }: Pickup, paint: string): void {
  finish.paint = paint;
  finish.opacity = 1;
  finish.wash = '#4a4a80';
  finish.washed = ready === undefined ? 0.45 : 0;
  drawList.shade(x, y, 0.75, 0.8);
  drawList.toys.draw(pad, pose.at(x, y, 0), finish);
  if (ready !== undefined && ready < 1) drawList.rings.dip(CREAM, 0.9, x, y).line(0.8, 0.09, ready);
}
