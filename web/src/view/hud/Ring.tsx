// A gauge that fills clockwise, for reloads and captures.

import type { JSX } from 'preact';
import { readReload } from '../../game/readings';
import { useReading } from './scene';

export function Ring({ value, paint }: { value: number; paint: string }): JSX.Element {
  return (
    <svg class="hud-ring" viewBox="-24 -24 48 48" fill="none" aria-hidden="true">
      <circle r="20" stroke="var(--ink)" stroke-width="8" />
      <circle r="20" stroke="var(--ink-soft)" stroke-width="4.5" />
      <circle
        r="20"
        stroke={paint}
        stroke-width="4.5"
        pathLength="1"
        stroke-dasharray={`${value} 1`}
        transform="rotate(-90)"
      />
    </svg>
  );
}

/** Shows only while the followed soldier reloads. */
export function ReloadRing(): JSX.Element | null {
  const reload = useReading(readReload);
  return reload === null ? null : <Ring value={reload} paint="var(--yellow)" />;
}
