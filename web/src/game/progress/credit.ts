// Works out what is new in an ending of a match, given what its earlier endings were credited with.
// Each wave or stage that is beaten counts once in a run, and so does each attempt that ends it.

import type { MatchResult, Run } from './matchResult';
import {
  greater,
  joined,
  minus,
  NO_STRETCH,
  NO_TOTALS,
  plus,
  type Stretch,
  type Totals,
} from './totals';

/** How far a match has been counted, and what the player had done by then. */
export interface Counted {
  stage: number;
  totals: Totals;
}

export interface Credit {
  /** What the records gain. */
  fresh: Stretch;
  /** The player's part in the match from its very start, by which experience goes. */
  whole: Totals;
  counted: Counted;
}

const UNCOUNTED: Counted = { stage: 0, totals: NO_TOTALS };

/** `before` is undefined at a match's first ending, and null if version 1 of the profile counted it. */
export function creditFor({ own, run }: MatchResult, before: Counted | null | undefined): Credit {
  // With no stages to go by, the records keep a match's first ending.
  if (!run)
    return { fresh: before === undefined ? own : NO_STRETCH, whole: own, counted: UNCOUNTED };
  const counted = before === null ? countedByVersionOne(run) : (before ?? UNCOUNTED);
  const fresh = joined(gapBefore(run, counted), own);
  const whole = plus(counted.totals, fresh);
  if (run.reached < counted.stage) return { fresh, whole: counted.totals, counted };
  return { fresh, whole, counted: { stage: run.reached, totals: minus(whole, run.unfinished) } };
}

/** What lies between the stage that has been counted and the checkpoint that this part took up. */
function gapBefore({ alone, entered, earlier }: Run, counted: Counted): Stretch {
  if (counted.stage >= entered.stages) return NO_STRETCH;
  // Another tab may have counted more since the library was read.
  const found = earlier.from === counted.stage ? earlier : NO_STRETCH;
  // Alone, all of the scoreboard is the player's own, so it stands in for a replay that is gone.
  const shown = alone ? minus(entered, counted.totals) : NO_TOTALS;
  return { ...greater(found, shown), weapons: found.weapons };
}

/** It noted no stage, so all but what the library shows is taken as counted. Its saves held no kills. */
function countedByVersionOne({ entered, earlier }: Run): Counted {
  return { stage: 0, totals: { ...minus(entered, earlier), kills: 0, deaths: 0 } };
}
