// A pitch: its lines, and a goal with posts and a net at each end.

import type { AreaInfo, ArenaInfo, Marker } from '@tinfront/sim-worker';
import { propAt } from '../arena/grid';
import { themeOf } from '../arena/themes';
import type { DrawList } from '../drawList';
import { TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { teamPaint, WHITE } from '../palette';
import { along, type Edge, edgesOf, edgeToward } from './lines';
import { drawArch } from './posts';

const CHALK = { opacity: 0.75, width: 0.18 };
const CIRCLE = 3.6;
const NET = { height: 2.3, mesh: 0.5, cord: 0.022 };

export function drawPitch(drawList: DrawList, arena: ArenaInfo, markers?: readonly Marker[]): void {
  const { goals = [], kickoffs = [], centre } = arena;
  if (!centre) return;
  const { stains, rings } = drawList;
  const lines = themeOf(arena.theme).chalk ?? WHITE;
  stains.dip(STAMP.square, lines, CHALK.opacity);
  for (const area of kickoffs) chalk(drawList, arena, edgeToward(area, centre), 0.55);
  const [x, y] = centre;
  if (goals[0]) {
    const half = Math.max(arena.width, arena.height) / 2;
    chalk(drawList, arena, { x, y, yaw: edgeToward(goals[0], centre).yaw, half }, 1);
    rings.dip(lines, CHALK.opacity, x, y).line(CIRCLE, CHALK.width);
    rings.disc(0.35);
  }
  for (const [place, goal] of goals.entries()) {
    const colour = markers ? markers.find((marker) => keeps(marker, goal))?.colour : place;
    drawGoal(drawList, goal, edgeToward(goal, centre), teamPaint(colour), lines);
  }
}

function keeps({ kind, x, y }: Marker, goal: AreaInfo): boolean {
  const [east, south] = [x - goal.x, y - goal.y];
  return kind === 'base' && east >= 0 && south >= 0 && east <= goal.width && south <= goal.height;
}

/** A line that stops at the edge of the floor. Each tile of it is `filled` by so much. */
function chalk(
  { stains }: DrawList,
  arena: ArenaInfo,
  line: Pick<Edge, 'x' | 'y' | 'yaw' | 'half'>,
  filled: number,
): void {
  along(line, filled < 1 ? 1 : 0.5, (x, y, length) => {
    if (propAt(arena, x, y).piece !== 'void')
      stains.lay(x, y, (length * filled) / 2, CHALK.width / 2, line.yaw);
  });
}

function drawGoal(
  drawList: DrawList,
  goal: AreaInfo,
  mouth: Edge,
  paint: string,
  lines: string,
): void {
  const { stains, rings } = drawList;
  const { x, y, width, height } = goal;
  stains.dip(STAMP.square, paint, 0.4).lay(x + width / 2, y + height / 2, width / 2, height / 2);
  stains.dip(STAMP.square, lines).lay(mouth.x, mouth.y, mouth.half, CHALK.width * 0.8, mouth.yaw);
  const [outer, start] = [mouth.half, mouth.yaw - TAU / 2];
  rings.dip(paint, 0.14, mouth.x, mouth.y).band(0, outer, start, TAU / 2);
  rings
    .dip(lines, CHALK.opacity, mouth.x, mouth.y)
    .band(outer - CHALK.width, outer, start, TAU / 2);
  if (!drawList.shows(mouth, mouth.half + 4)) return;
  drawNet(drawList, goal, mouth);
  drawArch(drawList, mouth, NET.height, paint);
}

/** Cords over the top and down each side but the mouth. */
function drawNet(drawList: DrawList, goal: AreaInfo, mouth: Edge): void {
  const { sprites } = drawList;
  const [middleX, middleY] = [goal.x + goal.width / 2, goal.y + goal.height / 2];
  drawList.standOn({ x: middleX, y: middleY });
  sprites.dip(STAMP.square, WHITE, 0.6);
  for (const edge of edgesOf(goal)) {
    const [east, south] = [middleX - edge.x, middleY - edge.y];
    along(edge, NET.mesh, (x, y) => {
      const reach = Math.hypot(east, south) / 2;
      sprites.lay(x + east / 2, y + south / 2, NET.cord, reach, edge.yaw, NET.height);
      if (edge !== mouth) sprites.stand(x, y, NET.cord, NET.height, edge.yaw);
    });
    if (edge === mouth) continue;
    for (let z = NET.height; z > 0; z -= NET.mesh)
      sprites.lay(edge.x, edge.y, edge.half, NET.cord * 2, edge.yaw, z);
  }
  drawList.measureFrom(0);
}
