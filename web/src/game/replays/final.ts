// The final score that goes with a highlight: read from the match's last frame, and put into words.

import type { Frame, ModeInfo, TeamRow } from '@tinfront/sim-worker';
import { counted, scoreText } from '../coop/wording';
import { readStandings } from '../standings';
import { isolate } from '../wording';
import type { FinalScore } from './postscript';

/** A side as it is shown. */
export interface Placing extends TeamRow {
  /** From 1. Level sides share a place. */
  place: number;
}

/** How the match stands in its `last` frame. Names are spelt out only where `known` lacks them. */
export function finalScore(last: Frame, known: TeamRow[] = []): FinalScore {
  const [quest] = last.quest;
  const over = last.status.phase === 'over';
  const sides = readStandings(last).map(({ team, score, name, colour }) => {
    const same = known.some((row) => row.team === team && row.name === name);
    return { team, score: quest?.score ?? score, ...(!same && { who: { name, colour } }) };
  });
  const won = over && last.status.winner !== undefined;
  return { over, won, sides, ...(quest && { stage: quest.stage }) };
}

/** Racers with as many laps are still one behind another. */
export function placingsOf(
  { sides, won }: FinalScore,
  known: TeamRow[] = [],
  mode?: ModeInfo,
): Placing[] {
  return sides.map(({ team, score, who }, index) => {
    const { name = '?', colour = team } = who ?? known.find((row) => row.team === team) ?? {};
    // A winner stands alone whatever its score: a mode may end in other ways.
    const level = sides.findIndex((side, at) => side.score === score && (at > 0 || !won));
    return { team, score, name, colour, place: 1 + (index === 0 || mode?.timed ? index : level) };
  });
}

/** "Ada wins, 20 to 17", "Blue wins, 9 buildings to 0", or "Victory: 412 points · 7 waves". */
export function finalText(final: FinalScore, known: TeamRow[], mode?: ModeInfo): string {
  const { over, won, stage } = final;
  const [first, second] = placingsOf(final, known);
  if (!first) return '';
  if (stage !== undefined) {
    const done = `${counted(first.score, 'point')} · ${counted(stage, 'order')} done`;
    return `${won ? 'Victory: ' : ''}${mode?.scripted ? done : scoreText(first.score, stage)}`;
  }
  if (mode?.timed) {
    if (!second) return `${counted(first.score, 'lap')} against the clock`;
    return `${isolate(first.name)} ${won ? 'wins' : 'leads'}, from ${isolate(second.name)}`;
  }
  const lead = mode?.commands ? counted(first.score, mode.unit.replace(/s$/, '')) : first.score;
  const scores = second ? `${lead} to ${second.score}` : `${lead}`;
  if (won) return `${isolate(first.name)} wins, ${scores}`;
  if (over) return `A draw, ${scores}`;
  return second?.place === 1 ? `Level, ${scores}` : `${isolate(first.name)} leads, ${scores}`;
}
