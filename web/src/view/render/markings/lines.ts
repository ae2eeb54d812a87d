// Straight lines on the floor, and the edges of an area.

import type { AreaInfo } from '@tinfront/sim-worker';
import type { DrawList } from '../drawList';
import { TAU } from '../motion';

/** Each way out of an area, clockwise from the east. */
const OUTWARD = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** One side of an area, by its middle. */
export interface Edge {
  x: number;
  y: number;
  /** The step out of the area. */
  east: number;
  south: number;
  /** The yaw along it, and half its length. */
  yaw: number;
  half: number;
}

const edges = new WeakMap<AreaInfo, Edge[]>();

/** The result is kept, so this is safe to call every frame. */
export function edgesOf(area: AreaInfo): Edge[] {
  const known = edges.get(area);
  if (known) return known;
  const { x, y, width, height } = area;
  const sides = OUTWARD.map(([east, south], quarter) => ({
    x: x + (width * (1 + east)) / 2,
    y: y + (height * (1 + south)) / 2,
    east,
    south,
    yaw: ((quarter + 1) * TAU) / 4,
    half: (east ? height : width) / 2,
  }));
  edges.set(area, sides);
  return sides;
}

/** The side that a place lies furthest beyond. */
export function edgeToward(area: AreaInfo, [x, y]: readonly [number, number]): Edge {
  const beyond = (edge: Edge): number => (x - edge.x) * edge.east + (y - edge.y) * edge.south;
  return edgesOf(area).reduce((best, edge) => (beyond(edge) > beyond(best) ? edge : best));
}

/** Visits the middles of equal parts of a line that are about `pitch` long, and says how long. */
export function along(
  { x, y, yaw, half }: Pick<Edge, 'x' | 'y' | 'yaw' | 'half'>,
  pitch: number,
  visit: (x: number, y: number, length: number, index: number) => void,
): void {
  const count = Math.max(1, Math.round((2 * half) / pitch));
  for (let index = 0; index < count; index++) {
    const out = ((2 * index + 1) / count - 1) * half;
    visit(x + Math.cos(yaw) * out, y + Math.sin(yaw) * out, (2 * half) / count, index);
  }
}

/** Three sides of a box that is open behind, in the stamp that the stains are dipped in. */
export function bay({ stains }: DrawList, x: number, y: number, yaw: number, half: number): void {
  const [east, south] = [Math.cos(yaw) * half, Math.sin(yaw) * half];
  stains.lay(x + east, y + south, 0.07, half + 0.07, yaw);
  stains.lay(x - south - east * 0.07, y + east - south * 0.07, half, 0.07, yaw);
  stains.lay(x + south - east * 0.07, y - east - south * 0.07, half, 0.07, yaw);
}
