// What an arena sounds like by itself: its weather, any belts, embers, acid or protected area close
// by, and the mud or ice under a vehicle.

import type { ArenaInfo, Frame, PropInfo, Weather } from '@tinfront/sim-worker';
import { propAt } from '../render/arena/grid';
import type { Hearing } from './hearing';
import type { Cue } from './schema';
import { distance } from './space';

/** These sounds are twice this long, and overlap into one that has no end. */
export const AMBIENT_TICKS = 60;
export const FLOOR_TICKS = 14;
/** The tiles a second at which a vehicle is heard on its floor. */
const ROLLING = 1;
/** How many tiles away a floor can be heard. */
const REACH = 5;
const SKIES: Partial<Record<Weather, Cue>> = { rain: 'rain', storm: 'rain', snow: 'breeze' };

function floorSound({ id, piece }: PropInfo): Cue | undefined {
  if (piece === 'belt') return 'belt';
  if (piece === 'harm') return id === 'acid' ? 'acid' : 'embers';
  return undefined;
}

/** Every tile in reach is offered, and so each kind of floor is heard from its nearest. */
export function hearAmbience(arena: ArenaInfo, frame: Frame, hearing: Hearing): void {
  const { ears, set, place, announce } = hearing;
  const sounds = set('arena');
  const sky = SKIES[arena.weather];
  if (sky) announce(sounds[sky]);
  for (const row of arena.protected ? frame.protected : []) {
    const { x = 0, y = 0, width = 0, height = 0 } = arena.protected?.[row.area] ?? {};
    const edge = {
      x: Math.max(x, Math.min(x + width, ears.x)),
      y: Math.max(y, Math.min(y + height, ears.y)),
    };
    const gap = distance(edge, ears);
    if (gap > 0 && gap < REACH) place(sounds.barrier, edge);
  }
  for (let south = -REACH; south <= REACH; south++) {
    for (let east = -REACH; east <= REACH; east++) {
      const at = { x: Math.floor(ears.x) + east + 0.5, y: Math.floor(ears.y) + south + 0.5 };
      const cue = floorSound(propAt(arena, at.x, at.y));
      if (cue && distance(at, ears) < REACH) place(sounds[cue], at);
    }
  }
}

/** Only the followed vehicle is heard so, since it is its driver who must know. */
export function hearFloor(arena: ArenaInfo, frame: Frame, { ears, set, place }: Hearing): void {
  const { id } = propAt(arena, ears.x, ears.y);
  if (id !== 'mud' && id !== 'ice') return;
  const body = frame.bodies.find((row) => row.id === frame.status.eyes);
  if (body?.vehicle !== undefined && Math.hypot(body.vx, body.vy) > ROLLING)
    place(set('arena')[id], body);
}
