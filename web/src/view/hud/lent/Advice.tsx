// What a unit's driver is told: a line under the clock, and a hint or two the first time.

import type { JSX } from 'preact';
import { HintText } from '../Briefing';
import { FirstHints } from '../FirstHints';
import { useReading, useScene } from '../scene';
import '../arms/arms.css';
import './lent.css';
import { nextMove } from './nextMove';

const HINTS = {
  'lent-orders': 'Your army keeps its orders meanwhile. Go back to it with {takeControls}.',
  'lent-aim': 'You need only aim near an enemy. A red ring shows whom you would hit.',
};

export function Advice(): JSX.Element | null {
  const { catalog, rim } = useScene();
  const line = useReading((frame) => nextMove(frame, catalog));
  if (!line) return null;
  return (
    <p key={line} class="hud-duty hud-advice plate" ref={rim.cover}>
      <span role="status" aria-label="Next step">
        <HintText hint={line} />
      </span>
    </p>
  );
}

export function UnitHints(): JSX.Element {
  const aims = useReading(({ lent: [unit] }) => unit && unit.reach > 0 && !unit.lobs);
  const hints = Object.entries(HINTS)
    .filter(([id]) => aims || id !== 'lent-aim')
    .map(([id, hint]) => ({ id, text: <HintText hint={hint} /> }));
  return <FirstHints hints={hints} />;
}
