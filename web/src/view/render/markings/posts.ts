// The tin posts that goals and checkpoints are built from.

import type { DrawList } from '../drawList';
import { BRASS, IRON, TEAM, WHITE } from '../palette';
import { EASTWARD, type Mould } from '../shapes/mould';
import { Pose } from '../toys/pose';
import { plainFinish } from '../toys/toyBatches';
import { along, type Edge } from './lines';

type Span = Pick<Edge, 'x' | 'y' | 'yaw' | 'half'>;

const POST_HEIGHT = 2.3;
const pose = new Pose();
const finish = plainFinish();

function post(mould: Mould): void {
  mould.lathe(IRON, [0, 0, 0], [0.3, 0, 0.3, 0.12, 0.14, 0.24]);
  for (let band = 0; band < 5; band++)
    mould.drum(band % 2 ? WHITE : TEAM, [0, (band * POST_HEIGHT) / 5, 0], 0.14, POST_HEIGHT / 5);
  mould.ball(BRASS, [0, POST_HEIGHT + 0.08, 0], 0.22);
}

/** A tile of crossbar, along X. */
function bar(mould: Mould): void {
  mould.drum(TEAM, [-0.5, 0, 0], 0.11, 0.5, { turn: EASTWARD });
  mould.drum(WHITE, [0, 0, 0], 0.11, 0.5, { turn: EASTWARD });
}

/** A post at each end of a line. */
export function drawPosts(drawList: DrawList, span: Span, height: number, paint: string): void {
  finish.paint = paint;
  for (let side = -1; side <= 1; side += 2) {
    const x = span.x + Math.cos(span.yaw) * span.half * side;
    const y = span.y + Math.sin(span.yaw) * span.half * side;
    pose.at(x, y, drawList.floor.heightAt(span.x, span.y)).scale(1, height / POST_HEIGHT, 1);
    drawList.toys.draw(post, pose, finish);
  }
}

/** The same, with a crossbar. */
export function drawArch(drawList: DrawList, span: Span, height: number, paint: string): void {
  drawPosts(drawList, span, height, paint);
  const top = drawList.floor.heightAt(span.x, span.y) + height;
  along(span, 1, (x, y, length) =>
    drawList.toys.draw(bar, pose.at(x, y, top).yaw(span.yaw).scale(length, 1, 1), finish),
  );
}
