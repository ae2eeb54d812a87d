// What one pass over a replay finds out.

import type { Frame } from '../../../../core-rs/wasm/pkg/engine.js';

/** The part of a frame that a scan fills. */
export type Scanned = Pick<Frame, 'status' | 'seats' | 'teams' | 'events' | 'armies' | 'racers'>;

/** Something to mark on the timeline. */
export interface Mark {
  tick: number;
  kind: 'kill' | 'objective' | 'round';
  /** Who did it, and to whom. */
  seat: number | undefined;
  target: number | undefined;
  colour: number | undefined;
  /** It was an army's doing, so it is best seen from above, and not by following its seat. */
  ofArmy?: boolean;
  /** A line that says what happened, to be shown as text. */
  text: string;
}

/** A span worth watching. */
export interface Highlight {
  firstTick: number;
  lastTick: number;
  /** The tick of its last deed, which makes a good thumbnail. */
  peakTick: number;
  seat: number;
  /** As for a mark. */
  ofArmy?: boolean;
  /** The seat's name at the time. */
  name: string;
  /** Such as "Triple topple". It may hold a name, so it is to be shown as text. */
  title: string;
  /** How good it is, in points that mean something only beside each other. */
  merit: number;
}

/** From this tick on, the director follows this seat, or with none the armies. */
export interface Cut {
  tick: number;
  seat: number | undefined;
}

export interface WeaponReport {
  weapon: string;
  /** Times it was fired, swung or thrown. */
  shots: number;
  /** Those that hurt an enemy. Never more than `shots`. */
  hits: number;
  headHits: number;
  damage: number;
  kills: number;
}

export interface SeatReport {
  seat: number;
  name: string;
  team: number;
  colour: number;
  /** The tick at which its last occupant came, if that is after the first. */
  since?: number | undefined;
  /** As the scoreboard has them at the end, so they take in what came before the replay. */
  kills: number;
  deaths: number;
  /** Of that occupant, within the replay. Most damage first. */
  weapons: WeaponReport[];
}

export interface TeamReport {
  team: number;
  name: string;
  colour: number;
  /** The score at the first tick, and after each change. */
  scores: { tick: number; score: number }[];
}

export interface Death {
  tick: number;
  x: number;
  y: number;
  seat: number;
  by: number | undefined;
  weapon: string;
}

/** An army's running totals at one tick, and the worth of its fighting units. */
export interface ArmySample {
  tick: number;
  gathered: number;
  worth: number;
  orders: number;
}

/** Something that an army has finished. */
export interface Made {
  tick: number;
  name: string;
  /** The look of the unit or building, or of the building that did the research. */
  look: string;
  sort: 'worker' | 'unit' | 'building' | 'research';
}

export interface ArmyReport {
  /** The seat that is in its chair at the end. */
  seat: number;
  /** Allies share a team and its colour. */
  team: number;
  colour: number;
  /** Its place in the catalog's factions. */
  faction: number;
  /** Its commander's at the end. */
  name: string;
  /** The tick at which it was beaten, if that was within the replay. */
  outAt: number | undefined;
  /** At the first tick, every few seconds, and at the last. */
  samples: ArmySample[];
  /** In order of time. */
  made: Made[];
  /** Its own units and buildings that an enemy toppled, and the enemy's that it toppled. */
  lost: number;
  toppled: number;
}

export interface MatchReport {
  /** Best first, as are the teams. In free-for-all each seat is a team. */
  seats: SeatReport[];
  teams: TeamReport[];
  /** Those of soldiers. */
  deaths: Death[];
  /** Only in a match between armies, as are the falls of their units and buildings. */
  armies?: ArmyReport[] | undefined;
  losses?: Death[] | undefined;
}

export interface Study {
  firstTick: number;
  lastTick: number;
  /** In order of time. */
  marks: Mark[];
  /** Best first, so the first is the best moment. Empty if nothing happened. */
  highlights: Highlight[];
  /** The finest of each seat's last occupant, however modest. Version 1.0 gives none. */
  personalBests?: Highlight[];
  cuts: Cut[];
  report: MatchReport;
}
