// For tests: a finished match, with no engine to play it.

import type { MatchResult } from './matchResult';

/** A lost Deathmatch of three minutes with four kills, worth 100. */
export function matchResultOf(match: string, changes: Partial<MatchResult> = {}): MatchResult {
  const weapons = [{ weapon: 'pistol', shots: 20, hits: 10, headHits: 1, damage: 400, kills: 4 }];
  return {
    ...{ match, recording: match, mode: 'deathmatch', tutorial: false, won: false, score: 4 },
    own: { stages: 0, kills: 4, deaths: 2, seconds: 180, weapons },
    run: null,
    ...changes,
  };
}
