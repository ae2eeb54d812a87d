// What the rules that choose sounds have to work with.

import type { Sound, SoundSet } from './bank';
import type { Place } from './space';

export interface Hearing {
  readonly ears: Place;
  /** A set by its file's name. */
  set(name: 'match' | 'arena' | 'command' | 'supply' | 'vehicle'): SoundSet;
  /** The set of a kind or a weapon, by its place in the catalog. For none, the default set. */
  kind(place: number | undefined): SoundSet;
  weapon(place: number | undefined): SoundSet;
  /** The set of a kit's ability, by the kit's place. */
  ability(kit: number | undefined): SoundSet;
  /** Plays a sound from the arena, unless stronger ones crowd it out. */
  place(sound: Sound | undefined, at: Place, rate?: number): void;
  /** Counts a shot toward a weapon's volley. */
  tally(volley: Sound | undefined, at: Place): void;
  /** Plays a sound for the player alone, in the middle. */
  announce(sound: Sound | undefined, rate?: number): void;
}

/** Whether a beat that comes every `period` ticks fell between two frames. */
export type Beat = (period: number, offset?: number) => boolean;
