// The square on which the followed body could build something now.

import type { Frame } from '@tinfront/sim-worker';
import type { DrawList } from '../drawList';
import { TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { CREAM, INK } from '../palette';

export function drawSite({ stains }: DrawList, { builds }: Frame): void {
  const site = builds.find(({ refusal }) => refusal === '');
  if (!site) return;
  const { x, y, size } = site;
  const out = size * Math.SQRT1_2 - 0.15;
  // Ink under the cream lets the corners show on sand and snow.
  stains.dip(STAMP.square, INK, 0.36).lay(x, y, size / 2);
  stains.dip(STAMP.chevron, CREAM, 0.95);
  for (let corner = 0; corner < 4; corner++) {
    const yaw = TAU / 8 + (corner * TAU) / 4;
    stains.lay(x + Math.cos(yaw) * out, y + Math.sin(yaw) * out, 0.36, 0.36, yaw);
  }
}
