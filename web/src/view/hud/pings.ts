// Places that teammates have pointed at. The HUD shows them in the arena and on the minimap.

import { Fleeting } from './fleeting';

export interface Ping {
  /** In tiles. */
  x: number;
  y: number;
  colour: number;
  /** Who pointed, or what they said. Shown as text. */
  label: string;
}

export const pings = new Fleeting<Ping>(4000, 8);

export function showPing(ping: Ping): void {
  pings.add(ping, performance.now());
}
