// A battlefield: where vehicles park, where a team is safe, and which points cannot be taken yet.

import type { AreaInfo, ArenaInfo, Marker } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import type { DrawList } from '../drawList';
import { hump, TAU } from '../motion';
import { badgeStamp, labelStamp, STAMP } from '../paint/stamps';
import { CREAM, INK, teamPaint, WHITE } from '../palette';
import { along, bay, edgesOf } from './lines';

const BAY = 1.1;
const SHIELD_HEIGHT = { above: 1, close: 2.2 };

export function drawBays(drawList: DrawList, { parked = [] }: ArenaInfo): void {
  const { stains } = drawList;
  for (const { at, facing } of parked) {
    const [x, y] = at;
    const yaw = (facing * TAU) / 360;
    stains.dip(STAMP.square, INK, 0.28).lay(x, y, BAY, BAY, yaw);
    stains.dip(labelStamp('P'), CREAM, 0.6).lay(x, y, 0.6);
    stains.dip(STAMP.square, '#ffd23e', 0.9);
    // It is open in front, where the vehicle drives off.
    bay(drawList, x, y, yaw + TAU / 2, BAY);
  }
}

/** A wall of light on a striped sill, with the team's badge on the floor inside. */
export function drawProtected(
  drawList: DrawList,
  area: AreaInfo,
  colour: number,
  { seconds, calm }: Moment,
): void {
  const { stains, sprites, close } = drawList;
  const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
  if (!drawList.shows(middle, Math.hypot(area.width, area.height) / 2 + 2)) return;
  const paint = teamPaint(colour);
  const badge = Math.min(area.width, area.height, 8) * 0.3;
  stains.dip(STAMP.square, paint, 0.12).lay(middle.x, middle.y, area.width / 2, area.height / 2);
  stains.dip(badgeStamp(colour), paint, 0.35).lay(middle.x, middle.y, badge);
  sprites.dip(STAMP.curtain, paint, 0.45 + (calm ? 0 : hump((seconds / 2) % 1) * 0.15), 0.25);
  for (const edge of edgesOf(area))
    along(edge, 0.5, (edgeX, edgeY, length, index) => {
      // Just inside, the floor is the area's own even at a cliff.
      const [x, y] = [edgeX - edge.east * 0.14, edgeY - edge.south * 0.14];
      stains
        .dip(STAMP.square, index % 2 ? CREAM : paint, 0.9)
        .lay(x, y, length / 2, 0.13, edge.yaw);
      sprites.stand(x, y, length / 2, SHIELD_HEIGHT[close ? 'close' : 'above'], edge.yaw);
    });
}

/** Where the zones are the arena's chain, a padlock hangs on each that has no arrow. */
export function drawLocks(
  drawList: DrawList,
  { chain = [] }: ArenaInfo,
  markers: readonly Marker[],
): void {
  let zones = 0;
  for (const { kind } of markers) zones += Number(kind === 'zone');
  if (zones !== chain.length) return;
  for (const marker of markers) {
    if (marker.kind !== 'zone' || marker.arrow || !drawList.shows(marker)) continue;
    drawList.standOn(marker);
    drawList.sprites.dip(STAMP.padlock, WHITE).float(marker.x, marker.y + 0.3, 0.9, 0.55);
  }
}
