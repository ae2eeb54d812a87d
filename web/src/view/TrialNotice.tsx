// Says that a build is for trying out. A released or packed build shows nothing.

import type { JSX } from 'preact';
import './TrialNotice.css';
import { isTrialBuild } from '../game/trial';

export function TrialNotice(): JSX.Element | null {
  if (!isTrialBuild()) return null;
  return <p class="trial-notice">This build is for trying out. Its links may not last.</p>;
}
