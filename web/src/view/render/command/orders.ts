// The lines that show what the selection has been told to do, and the flags where new units rally.

import type { TaskKind } from '@tinfront/sim-worker';
import { colourOf } from '../../art/colours';
import { TAU } from '../motion';
import { badgeStamp } from '../paint/stamps';
import { CREAM, teamPaint } from '../palette';
import { Pose } from '../toys/pose';
import { CLOTH, cloth, POLE_HEIGHT, pole, poleFoot } from '../toys/tokens';
import { plainFinish } from '../toys/toyBatches';
import type { Point } from '../types';
import type { Style } from './overlay/decals';
import { PAINTS, type Picture } from './overlay/overlay';
import { type Leg, legsOf } from './routes';

const PAINT_OF: Record<TaskKind, string> = {
  move: PAINTS.move,
  follow: PAINTS.move,
  attack: PAINTS.attack,
  patrol: '#8fe4ff',
  hold: '#8fe4ff',
  gather: PAINTS.work,
  build: PAINTS.work,
  cast: PAINTS.energy,
  rally: CREAM,
};
const LINE: Style = { width: 2, border: 'dashed' };
const GOAL: Style = { width: 2, fill: 0.25 };
const PLACE: Style = { width: 0, fill: 0.8 };
const HOLD: Style = { width: 1.8, border: 'corners' };
/** How large a flag is while its building is selected, and while it is not. */
const FLAG = { chosen: 0.95, other: 0.65 };
/** The lines of more bodies than this stand still for so many milliseconds. */
const CROWD = { bodies: 24, lasts: 60 };

const pose = new Pose();
const finish = plainFinish();

/** The lines as they were last worked out. */
let known: { selected: ReadonlySet<number>; until: number; legs: Leg[] } | undefined;

export function drawOrders(picture: Picture, now: number): void {
  const { frame, bodies } = picture;
  const { selected } = picture.view;
  if (known?.selected !== selected || now >= known.until) {
    const placeOf = (id: number): Point | undefined =>
      selected.has(id) ? bodies.withId(id) : undefined;
    const legs = selected.size > 0 ? legsOf(frame.tasks, placeOf) : [];
    known = { selected, legs, until: selected.size > CROWD.bodies ? now + CROWD.lasts : 0 };
  }
  for (const leg of known.legs) drawLeg(picture, leg);
  drawRallies(picture);
}

function drawLeg({ decals }: Picture, { kind, from, to, ends }: Leg): void {
  decals.dip(PAINT_OF[kind], 0.8);
  if (kind === 'hold') {
    decals.square(from, 0.85, HOLD);
    return;
  }
  decals.line(from, to, LINE);
  decals.circle(to, Math.max(0.26, decals.pixel * 4), GOAL);
  if (ends.length === 1) return;
  for (const end of ends) decals.circle(end, Math.max(0.09, decals.pixel * 1.5), PLACE);
}

/** Buildings that rally to one place share a flag. */
function drawRallies(picture: Picture): void {
  const { frame, view, drawList } = picture;
  const flags: (Point & { chosen: boolean })[] = [];
  // Rallies are listed after every unit's tasks.
  for (let at = frame.tasks.length - 1; at >= 0; at--) {
    const task = frame.tasks.at(at);
    if (task?.kind !== 'rally') break;
    const { x, y } = task;
    const chosen = view.selected.has(task.body);
    const shared = flags.find((flag) => flag.x === x && flag.y === y);
    if (shared) shared.chosen ||= chosen;
    else flags.push({ x, y, chosen });
  }
  for (const flag of flags)
    if (drawList.shows(flag)) drawFlag(picture, flag, flag.chosen ? FLAG.chosen : FLAG.other);
  drawList.measureFrom(0);
}

function drawFlag({ drawList, frame, moment }: Picture, at: Point, size: number): void {
  const { toys, sprites } = drawList;
  const colour = frame.armies[0]?.colour ?? 0;
  finish.paint = teamPaint(colour);
  drawList.standOn(at);
  drawList.shade(at.x, at.y, size / 2);
  toys.draw(poleFoot, pose.at(at.x, at.y, 0).scale(size * 0.7), finish);
  toys.draw(pole, pose.at(at.x, at.y, 0.2).scale(size), finish);
  const flutter = moment.calm ? 0 : Math.sin(moment.seconds * 3 + at.x) / 4;
  pose
    .move(0, POLE_HEIGHT - 0.04, 0)
    .yaw(flutter)
    .roll(-0.65);
  toys.draw(cloth, pose, finish);
  pose.move(CLOTH.width / 2, -CLOTH.height / 2, 0.03).roll(TAU / 4);
  sprites.dip(badgeStamp(colour), colourOf(colour).text).stick(pose, 0.22);
}
