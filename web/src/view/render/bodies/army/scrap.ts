// The loose parts that fallen toys leave: springs that fly, and piles that can be salvaged.

import type { EventRow, Frame, KindInfo } from '@tinfront/sim-worker';
import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { clamp01, hump, TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { BRASS, IRON, STEEL, WHITE } from '../../palette';
import { Pose } from '../../toys/pose';
import { plainFinish, type Toy } from '../../toys/toyBatches';
import { scatter } from './lightning';

const COPPER = '#b9733f';
/** The parts of a pile's life in which it grows, under the toy that is falling, and fades. */
const PILE = { grows: 0.03, fades: 0.1 };
/** The seconds of a spring's first leap, and of its bounce. */
const LEAP = { first: 0.65, bounce: 0.35 };
const pose = new Pose();
const finish = plainFinish();

/** It is moulded for a toy of radius 0.5. */
export const scrapPile: Toy = (mould) => {
  mould.ball(IRON, [0, 0.1, 0], 0.3, { facets: 5, scale: [1, 0.7, 1] });
  mould.box(STEEL, [0.06, 0.28, 0.02], [0.62, 0.06, 0.2], { bevel: 0, turn: [0.3, 0.5, 0.4] });
  mould.hoop(BRASS, [-0.2, 0.2, 0.2], 0.14, 0.065, { facets: 6, turn: [0.7, 0, 0.4] });
  mould.rod(COPPER, [0.3, 0.06, 0.28], [0.05, 0.2, 0.16], 0.09);
  mould.rod(STEEL, [-0.1, 0.15, -0.1], [-0.28, 0.48, -0.24], 0.05);
  mould.ball(STEEL, [-0.28, 0.48, -0.24], 0.1, { facets: 6 });
};

const spring: Toy = (mould) => {
  for (let turn = 0; turn < 4; turn++)
    mould.hoop(WHITE, [0, turn * 0.12 - 0.18, 0], 0.11, 0.03, { facets: 7, turn: [0.3, 0, 0] });
};

/** Springs that leap from a fall, `age` seconds ago, and bounce as far as `reach`. */
export function drawSprings(
  drawList: DrawList,
  { x, y, yaw }: EventRow,
  count: number,
  reach: number,
  age: number,
  { calm }: Moment,
): void {
  const flown = 1 - (1 - clamp01(age / (LEAP.first + LEAP.bounce))) ** 1.5;
  const leap = hump(age / LEAP.first) * 1.3 + hump((age - LEAP.first) / LEAP.bounce) * 0.35;
  finish.opacity = clamp01((LEAP.first + LEAP.bounce + 0.3 - age) * 4);
  for (let nth = 0; nth < count && finish.opacity > 0; nth++) {
    const toward = yaw + ((nth + 0.3) * TAU) / count;
    const out = reach * flown * (0.8 + scatter(x + nth) * 0.2);
    pose
      .at(x + Math.cos(toward) * out, y + Math.sin(toward) * out, 0.14 + leap * reach ** 0.5)
      .yaw(toward)
      .pitch(calm ? TAU / 4 : flown * TAU * 1.25)
      .scale(reach ** 0.4);
    drawList.toys.draw(spring, pose, finish);
  }
}

/** Each is the size of the toy that left it, and glints so that it is found. */
export function drawWrecks(
  drawList: DrawList,
  wrecks: Frame['wrecks'],
  kinds: readonly KindInfo[],
  { seconds, calm }: Moment,
): void {
  for (const wreck of wrecks) {
    const { x, y, left } = wreck;
    if (!drawList.shows(wreck, 1.5)) continue;
    const radius = Math.min(0.8, kinds[wreck.kind]?.radius ?? 0.5);
    const size = (0.45 + radius * 1.4) * Math.max(0.05, clamp01((1 - left) / PILE.grows));
    finish.opacity = clamp01(left / PILE.fades);
    drawList.standOn(wreck);
    drawList.shade(x, y, size * 0.55, finish.opacity);
    const turned = x * 7 + y;
    drawList.toys.draw(scrapPile, pose.at(x, y, 0).yaw(turned).scale(size), finish);
    const glint = calm ? 0.5 : hump(((seconds * 0.5 + turned) % 1) * 4);
    if (glint > 0)
      drawList.sprites.dip(STAMP.star, WHITE, finish.opacity).float(x, y, size * 0.5, glint * 0.17);
  }
  drawList.measureFrom(0);
}
