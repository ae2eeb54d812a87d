// What one pass over a replay finds out.

/** Something to mark on the timeline. */
export interface Mark {
  tick: number;
  kind: 'kill' | 'objective' | 'round';
  /** Who did it, and to whom. */
  seat: number | undefined;
  target: number | undefined;
  colour: number | undefined;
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
  /** The seat's name at the time. */
  name: string;
  /** Such as "Triple topple". It may hold a name, so it is to be shown as text. */
  title: string;
  /** How good it is, in points that mean something only beside each other. */
  merit: number;
}

/** From this tick on, the director follows this seat. */
export interface Cut {
  tick: number;
  seat: number;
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

export interface MatchReport {
  /** Best first, as are the teams. In free-for-all each seat is a team. */
  seats: SeatReport[];
  teams: TeamReport[];
  deaths: Death[];
}

export interface Study {
  firstTick: number;
  lastTick: number;
  /** In order of time. */
  marks: Mark[];
  /** Best first, so the first is the best moment. Empty if nothing happened. */
  highlights: Highlight[];
  cuts: Cut[];
  report: MatchReport;
}
