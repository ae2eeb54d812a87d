// What happened when, drawn along the timeline: bars for kills, dots for objectives.

import type { Mark, Study } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CREAM, colourOf } from '../../../view/art/colours';
import { type Span, shareOf } from './spans';

const WIDTH = 1000;

/** Each kind's stroke in a box 40 high, whose track runs from 21 to 29. */
const STROKES = {
  round: '8V36',
  kill: '13V18',
  ownKill: '7V18',
  ownFall: '32V37',
  objective: '25h.01',
};

function kindOf(mark: Mark, seat: number | null): keyof typeof STROKES {
  if (mark.kind !== 'kill') return mark.kind;
  return mark.target === seat ? 'ownFall' : mark.seat === seat ? 'ownKill' : 'kill';
}

interface MarksProps {
  study: Study;
  range: Span;
  /** Whose kills stand taller, and whose falls hang below. */
  seat: number | null;
}

export function Marks({ study, range, seat }: MarksProps): JSX.Element {
  return useMemo(() => {
    const across = (tick: number): string => (WIDTH * shareOf(tick, range)).toFixed(1);
    // Two hours have thousands of marks, so those that look alike share a path.
    const paths = new Map<string, { kind: string; paint: string; d: string }>();
    for (const mark of study.marks) {
      if (mark.tick < range.firstTick || mark.tick > range.lastTick) continue;
      const kind = kindOf(mark, seat);
      const paint = mark.colour === undefined ? CREAM : colourOf(mark.colour).paint;
      const path = paths.get(kind + paint) ?? { kind, paint, d: '' };
      path.d += `M${across(mark.tick)} ${STROKES[kind]}`;
      paths.set(kind + paint, path);
    }
    const highlights = study.highlights
      .filter(({ firstTick, lastTick }) => lastTick > range.firstTick && firstTick < range.lastTick)
      .map(({ firstTick, lastTick }) => `M${across(firstTick)} 25H${across(lastTick)}`);
    const label = `${study.marks.length} marked moments`;
    return (
      <svg
        class="timeline-marks"
        viewBox={`0 0 ${WIDTH} 40`}
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
      >
        <path class="is-highlight" d={highlights.join('')} />
        {[...paths].map(([key, { kind, paint, d }]) => (
          <g key={key} class={`is-${kind}`}>
            <path d={d} />
            <path d={d} stroke={paint} />
          </g>
        ))}
      </svg>
    );
  }, [study, range.firstTick, range.lastTick, seat]);
}
