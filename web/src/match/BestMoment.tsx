// The best moment of a match, playing in a window on its results.

import type { Highlight } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { recapProgress } from '../game/shown';
import { Icon } from '../ui/Icon';
import { lendStage } from '../view/stage';
import { watchFrom } from './ReplayActions';
import './BestMoment.css';

export function BestMoment(props: { highlight: Highlight; replay: Uint8Array }): JSX.Element {
  const { title, name, seat, ofArmy, firstTick } = props.highlight;
  const screen = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => (screen.current ? lendStage(screen.current) : undefined), []);
  return (
    <button
      type="button"
      class="best-moment plate"
      onClick={() => watchFrom(props.replay, ofArmy ? 'director' : seat, firstTick)}
    >
      <span class="best-moment-screen" ref={screen} style={recapProgress} />
      <span class="best-moment-label">
        <Icon name="star" /> Best moment
      </span>
      <span class="best-moment-caption">
        <bdi>{name}</bdi> · {title}
      </span>
    </button>
  );
}
