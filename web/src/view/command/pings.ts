// The team's pings, one to a spot. An allied bot answers on the very spot that was pinged.

import type { Marker } from '@tinfront/sim-worker';

export type Ping = Pick<Marker, 'x' | 'y' | 'label'>;

export function pingsAmong(markers: Marker[]): Ping[] {
  const pings: Ping[] = [];
  for (const { kind, x, y, label } of markers) {
    if (kind !== 'ping') continue;
    const shared = pings.find((ping) => ping.x === x && ping.y === y);
    if (shared) shared.label += ` + ${label}`;
    else pings.push({ x, y, label });
  }
  return pings;
}
