// Toys that are not all there: a building that rises in its scaffolding, a heap that has been dug,
// and a unit that is opening out. Each goes by the order of its look's parts.

import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { clamp01, TAU } from '../../motion';
import { TEAM, teamPaint, WOOD } from '../../palette';
import type { Vec } from '../../shapes/surface';
import type { Toy } from '../../toys/toyBatches';
import { drawPosture, poseOf } from '../posture';
import { drawBadge } from '../stamps';
import type { ArmyBody } from './armyBody';

/** A scaffold is moulded for a building of this size, and stretched to fit any other. */
const MOULDED = { half: 1.4, height: 1.5 };
/** The parts of the work by which the scaffold is up, and from which it is taken down. */
const SCAFFOLD = { up: 0.06, down: 0.97 };
const MATCH_HEAD = '#e8402e';
const CARDBOARD = '#c9a066';

/** Matchsticks lashed round a sheet of card, with a counter at one corner for the badge. */
const scaffold: Toy = (mould) => {
  const { half, height } = MOULDED;
  mould.box(CARDBOARD, [0, 0.02, 0], [half * 2, 0.04, half * 2], { bevel: 0 });
  mould.drum(TEAM, [half - 0.1, height, half - 0.1], 0.32, 0.1);
  for (let side = 0; side < 4; side++) {
    mould.within([0, 0, 0], { turn: [0, (side * TAU) / 4, 0] }, () => {
      mould.box(WOOD, [half, height / 2, half], [0.12, height, 0.12], { bevel: 0 });
      if (side > 0) mould.ball(MATCH_HEAD, [half, height + 0.04, half], 0.11, { facets: 6 });
      mould.box(TEAM, [0, height * 0.8, half], [half * 2, 0.1, 0.08], { bevel: 0 });
      mould.rod(WOOD, [-half, 0.1, half], [half, height * 0.75, half], 0.04);
    });
  }
};

/** Its first parts stand, and the next grows from the floor. */
export function drawSite(drawList: DrawList, body: ArmyBody): void {
  const { posture, art, built, kind } = body;
  const { finish, drives } = posture;
  // The first parts are the largest, and take longest.
  const done = clamp01(built) ** 1.5 * art.parts.length;
  const standing = Math.min(Math.floor(done), art.parts.length - 1);
  const scale = posture.scaleIn(drawList);
  finish.paint = teamPaint(posture.colour);
  drawList.measureFrom(posture.floor);
  drawList.shade(body.x, body.y, body.look.shadow * (0.7 + built * 0.3), finish.opacity);
  const [stage, next] = [art.stages[standing], art.parts[standing]];
  if (stage && standing > 0) drawList.toys.draw(stage, poseOf(posture, scale), finish, drives);
  const grown = Math.max(0.04, 1 - (1 - (done - standing)) ** 2);
  if (next) drawList.toys.draw(next, poseOf(posture, scale).scale(1, grown, 1), finish, drives);

  const erect = clamp01(0.3 + built / SCAFFOLD.up) * clamp01((1 - built) / (1 - SCAFFOLD.down));
  if (erect < 0.05) return;
  const width = (kind.radius + 0.04) / MOULDED.half;
  const pose = poseOf(posture, 1).scale(width, erect * Math.min(1.15, width + 0.2), width);
  drawList.toys.draw(scaffold, pose, finish);
  pose.move(MOULDED.half - 0.1, MOULDED.height + 0.11, MOULDED.half - 0.1);
  drawBadge(drawList, posture, pose, 0, 0.24);
}

/** It loses a part at a time, the lowest lasting longest. */
export function drawDwindled(drawList: DrawList, { posture, art, drained }: ArmyBody): void {
  const left = Math.max(1, Math.ceil(drained ** 0.6 * art.parts.length - 0.01));
  drawPosture(drawList, posture, art.stages[left]);
}

/** Its last part grows to its full size about a place, and springs a little past it. */
export function drawOpening(
  drawList: DrawList,
  { posture, art, progress }: ArmyBody,
  { at, from }: { at: Vec; from: Vec },
  { calm }: Moment,
): void {
  drawPosture(drawList, posture, art.stages.at(-2));
  const left = (1 - progress) ** 2 * (calm ? 1 : 1 - 2.5 * progress);
  const size = (axis: 0 | 1 | 2): number => Math.max(0.05, 1 + (from[axis] - 1) * left);
  const pose = poseOf(posture, posture.scaleIn(drawList))
    .move(at[0], at[1], at[2])
    .scale(size(0), size(1), size(2))
    .move(-at[0], -at[1], -at[2]);
  const last = art.parts.at(-1);
  if (last) drawList.toys.draw(last, pose, posture.finish, posture.drives);
}
