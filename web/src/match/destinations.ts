// Where one part of the game can send the player in another. The app says how, so that neither the
// match screen nor a feature has to import a feature.

import type { MatchPlan } from '../game/plan';
import type { Cue } from '../game/replays/cue';
import type { ReplayLink } from '../game/replays/link';

/** Each shows the wait for its code, and rejects with a message for the player. */
export interface Destinations {
  /** Opens the theatre over the present screen, to which Back returns. */
  watchReplay(replay: Uint8Array, cue: Cue): Promise<void>;
  /** The same for a link, whose replay may first have to be found. */
  watchLink(link: ReplayLink): Promise<void>;
  /** Opens a new private room for this match. */
  openRoom(plan: MatchPlan): Promise<void>;
  /** Opens Command's screen, on the match that was last chosen for it. */
  openCommand(): Promise<void>;
  /** Fetches the theatre's code ahead of need, and shows nothing. */
  fetchTheatre(): Promise<unknown>;
}

export let destinations: Destinations;

export function setDestinations(given: Destinations): void {
  destinations = given;
}
