// A bar that is part full.

import type { JSX } from 'preact';
import './Progress.css';

interface ProgressProps {
  label: string;
  /** From 0 to 1. Without one, the bar only shows that work goes on. */
  share: number | undefined;
}

export function Progress({ label, share }: ProgressProps): JSX.Element {
  // An element that has had a value cannot be given none, so the two kinds are keyed apart.
  if (share === undefined) return <progress key="busy" class="progress-bar" aria-label={label} />;
  return <progress key="share" class="progress-bar" aria-label={label} value={share} />;
}
