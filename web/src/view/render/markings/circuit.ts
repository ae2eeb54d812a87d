// A circuit: the finish, the checkpoints, the grid and the arrows on boost pads.

import type { ArenaInfo, CheckpointInfo, Marker } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { hump, TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { INK, RED, WHITE } from '../palette';
import type { Point } from '../types';
import { along, bay, type Edge } from './lines';
import { drawArch, drawPosts } from './posts';

const YELLOW = '#ffd23e';
const HEIGHT = { finish: 3.4, gate: 1.7 };
const CHEQUER = 0.6;

/** A checkpoint by its middle, with the step that crosses it. */
function edgeOf({ from, to, forward: [east, south] }: CheckpointInfo): Edge {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const [x, y] = [from[0] + across / 2, from[1] + down / 2];
  return { x, y, east, south, yaw: Math.atan2(down, across), half: Math.hypot(across, down) / 2 };
}

export function drawCircuit(
  drawList: DrawList,
  { checkpoints = [], grid = [] }: ArenaInfo,
  markers: readonly Marker[],
  moment: Moment,
): void {
  const next = markers.find(({ kind }) => kind === 'goal');
  for (const [place, checkpoint] of checkpoints.entries()) {
    const gate = edgeOf(checkpoint);
    if (!drawList.shows(gate, gate.half + 3)) continue;
    const isNext = next !== undefined && Math.hypot(next.x - gate.x, next.y - gate.y) < 1;
    if (place === 0) drawFinish(drawList, gate);
    else drawGate(drawList, gate, isNext);
    if (!isNext) continue;
    const glow = moment.calm ? 0.45 : 0.35 + hump(moment.seconds % 1) * 0.2;
    drawList.sprites.dip(STAMP.curtain, YELLOW, glow, 0.4);
    drawList.sprites.stand(gate.x, gate.y, gate.half, HEIGHT.gate, gate.yaw);
  }
  const [east, south] = checkpoints[0]?.forward ?? [1, 0];
  drawList.stains.dip(STAMP.square, WHITE, 0.8);
  for (const [x, y] of grid) bay(drawList, x, y, Math.atan2(south, east), 0.7);
}

function drawFinish(drawList: DrawList, gate: Edge): void {
  along(gate, CHEQUER, (x, y, length, index) => {
    for (let row = -1; row <= 1; row++)
      drawList.stains
        .dip(STAMP.square, (index + row) % 2 ? INK : WHITE)
        .lay(
          x + gate.east * row * CHEQUER,
          y + gate.south * row * CHEQUER,
          length / 2,
          CHEQUER / 2,
          gate.yaw,
        );
  });
  drawArch(drawList, gate, HEIGHT.finish, RED);
}

/** Its arrows show which way the track goes, and the next to be passed is lit. */
function drawGate(drawList: DrawList, gate: Edge, isNext: boolean): void {
  const { stains } = drawList;
  stains.dip(STAMP.chevron, isNext ? YELLOW : WHITE, isNext ? 1 : 0.55);
  along(gate, 1.6, (x, y) => stains.lay(x, y, 0.5, 0.62, Math.atan2(gate.south, gate.east)));
  drawPosts(drawList, gate, HEIGHT.gate, isNext ? YELLOW : RED);
}

/** A tile of boost pad. It has a yaw if the arena has a way round. */
export interface Boost extends Point {
  yaw: number | undefined;
}

export function boostsOf({ width, props, tiles, checkpoints = [] }: ArenaInfo): Boost[] {
  const [pad, gates] = [props.findIndex(({ id }) => id === 'boost'), checkpoints.map(edgeOf)];
  const boosts: Boost[] = [];
  for (let tile = tiles.indexOf(pad); tile >= 0; tile = tiles.indexOf(pad, tile + 1)) {
    const at = { x: (tile % width) + 0.5, y: Math.floor(tile / width) + 0.5 };
    boosts.push({ ...at, yaw: headingAt(at, gates) });
  }
  return boosts;
}

/** Along the nearest leg of the lap, to the nearest eighth of a turn. */
function headingAt({ x, y }: Point, gates: readonly Point[]): number | undefined {
  const legs = gates.map((from, place) => {
    const to = gates[(place + 1) % gates.length] ?? from;
    const [east, south] = [to.x - from.x, to.y - from.y];
    const reach = ((x - from.x) * east + (y - from.y) * south) / (east ** 2 + south ** 2 || 1);
    const part = Math.max(0, Math.min(1, reach));
    const gap = Math.hypot(from.x + east * part - x, from.y + south * part - y);
    return { gap, yaw: (Math.round((Math.atan2(south, east) * 8) / TAU) * TAU) / 8 };
  });
  return legs.length < 3 ? undefined : legs.sort((a, b) => a.gap - b.gap)[0]?.yaw;
}

/** A wave of light runs along the arrows. */
export function drawBoosts(drawList: DrawList, boosts: readonly Boost[], moment: Moment): void {
  const { stains } = drawList;
  for (const boost of boosts) {
    if (!drawList.shows(boost)) continue;
    const { x, y, yaw = 0 } = boost;
    const phase = (x * Math.cos(yaw) + y * Math.sin(yaw)) * 1.6 - moment.seconds * 9;
    const lit = moment.calm ? 1 : 0.7 + Math.sin(phase) * 0.3;
    stains.dip(STAMP.glow, '#a0ff80', lit * 0.4, 0.7).lay(x, y, 0.8);
    const stamp = boost.yaw === undefined ? STAMP.star : STAMP.chevron;
    stains.dip(stamp, WHITE, lit).lay(x, y, 0.46, 0.42, yaw);
  }
}
