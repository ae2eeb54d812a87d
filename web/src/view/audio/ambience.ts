// What an arena sounds like by itself: its weather, and any belts, embers or acid close by.

import type { ArenaInfo, PropInfo, Weather } from '@tinfront/sim-worker';
import type { Cue, Place } from './cues';
import type { Sound } from './sounds';

/** These sounds are twice this long, and overlap into one that has no end. */
export const AMBIENT_TICKS = 60;
/** How many tiles away a floor can be heard. */
const REACH = 5;
const SKIES: Partial<Record<Weather, Sound>> = { rain: 'rain', storm: 'rain', snow: 'breeze' };

export interface Setting {
  arena: ArenaInfo;
  ears: Place;
}

function floorSound({ id, piece }: PropInfo): Sound | undefined {
  if (piece === 'belt') return 'belt';
  if (piece === 'harm') return id === 'acid' ? 'acid' : 'embers';
  return undefined;
}

/** Each kind of floor is heard once, from its nearest tile. */
export function ambientCues({ arena, ears }: Setting): Cue[] {
  const nearest = new Map<Sound, { at: Place; distance: number }>();
  const sounds = arena.props.map(floorSound);
  arena.tiles.forEach((prop, tile) => {
    const sound = sounds[prop];
    if (!sound) return;
    const at = { x: (tile % arena.width) + 0.5, y: Math.floor(tile / arena.width) + 0.5 };
    const distance = Math.hypot(at.x - ears.x, at.y - ears.y);
    if (distance < (nearest.get(sound)?.distance ?? REACH)) nearest.set(sound, { at, distance });
  });
  const sky = SKIES[arena.weather];
  const floors = [...nearest].map(([sound, { at }]) => ({ sound, at }));
  return sky ? [{ sound: sky }, ...floors] : floors;
}
