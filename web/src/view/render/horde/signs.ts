// What floats over a creature: its health, its warning, and its sleep.

import { Vector3 } from 'three';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { hump } from '../motion';
import { labelStamp, STAMP } from '../paint/stamps';
import { CREAM, INK, WHITE } from '../palette';
import type { Creature } from './creature';
import { ALARM } from './warnings';

const SNORE = labelStamp('Z');
const left = new Vector3();
const end = new Vector3();

/** `top` is the height of its head. */
export function drawSigns(
  drawList: DrawList,
  creature: Creature,
  top: number,
  moment: Moment,
): void {
  const { sprites, close } = drawList;
  const { x, y, row, rigPose, breed } = creature;
  const { tier } = breed.info;
  const size = close ? 0.6 : 1;
  // From above, a sign must stand well over a toy to clear it.
  let height = top + (close ? 0.2 : 0.45 + breed.info.radius);
  if (tier === 'boss' || (tier !== 'fodder' && row.health < 1)) {
    drawHealth(drawList, creature, height, size);
    height += close ? 0.12 : 0.35;
  }
  if (row.act === 'warning') {
    const popped = Math.min(1, creature.progress * 8) + hump(creature.progress * 4) * 0.3;
    const radius = (0.2 + breed.info.radius * 0.3) * size * popped;
    sprites.dip(STAMP.alert, WHITE, rigPose.opacity).float(x, y, height + radius * 0.6, radius);
  }
  if (row.act !== 'asleep') return;
  for (let letter = 0; letter < 3; letter++) {
    const risen = ((moment.calm ? 0.2 : moment.seconds * 0.4) + letter / 3) % 1;
    const east = x + risen * 0.45;
    const z = top + risen * size;
    const radius = (0.12 + risen * 0.18) * size;
    sprites.dip(SNORE, INK, hump(risen) * rigPose.opacity).float(east, y, z - 0.04, radius * 1.1);
    sprites.dip(SNORE, WHITE, hump(risen) * rigPose.opacity).float(east, y, z, radius);
  }
}

function drawHealth(drawList: DrawList, creature: Creature, height: number, size: number): void {
  const { row, breed, drained } = creature;
  const length = breed.info.radius * 2.2;
  const rim = 0.035 * size;
  const half = (0.025 + breed.info.radius * 0.06) * size;
  const { sprites } = drawList;
  left.copy(sprites.right).negate();
  end.set(creature.x, height, creature.y).addScaledVector(left, length / 2 + rim);
  // A trail runs back from its head, so each of these starts at the bar's left end.
  const { opacity } = creature.rigPose;
  sprites.dip(STAMP.square, INK, opacity).trail(end, left, length + 2 * rim, half + rim);
  end.addScaledVector(left, -rim);
  sprites.dip(STAMP.square, CREAM, opacity).trail(end, left, length * drained, half);
  sprites.dip(STAMP.square, ALARM, opacity).trail(end, left, length * row.health, half);
}
