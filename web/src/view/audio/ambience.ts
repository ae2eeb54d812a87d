// What an arena sounds like by itself: its weather, and any belts, embers or acid close by.

import type { ArenaInfo, PropInfo, Weather } from '@tinfront/sim-worker';
import { propAt } from '../render/arena/grid';
import type { Hearing } from './hearing';
import type { Cue } from './schema';
import { distance } from './space';

/** These sounds are twice this long, and overlap into one that has no end. */
export const AMBIENT_TICKS = 60;
/** How many tiles away a floor can be heard. */
const REACH = 5;
const SKIES: Partial<Record<Weather, Cue>> = { rain: 'rain', storm: 'rain', snow: 'breeze' };

function floorSound({ id, piece }: PropInfo): Cue | undefined {
  if (piece === 'belt') return 'belt';
  if (piece === 'harm') return id === 'acid' ? 'acid' : 'embers';
  return undefined;
}

/** Every tile in reach is offered, and so each kind of floor is heard from its nearest. */
export function hearAmbience(arena: ArenaInfo, { ears, set, place, announce }: Hearing): void {
  const sounds = set('arena');
  const sky = SKIES[arena.weather];
  if (sky) announce(sounds[sky]);
  for (let south = -REACH; south <= REACH; south++) {
    for (let east = -REACH; east <= REACH; east++) {
      const at = { x: Math.floor(ears.x) + east + 0.5, y: Math.floor(ears.y) + south + 0.5 };
      const cue = floorSound(propAt(arena, at.x, at.y));
      if (cue && distance(at, ears) < REACH) place(sounds[cue], at);
    }
  }
}
