// Explains a role in a player's first match: one hint at a time, and each only once.

import { TICK_RATE } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { changeSettings, settings } from '../../game/settings/settings';
import { BriefingCard } from './Briefing';
import { useReading, useScene } from './scene';

/** In seconds of play. The wait leaves the list of controls its turn, and parts two hints. */
const WAIT = 5;
const STAY = 9;

export interface FirstHint {
  /** What it is stored as, once it has been seen. */
  id: string;
  text: ComponentChildren;
}

/** `hints` are those that apply now, the most pressing first. */
export function FirstHints({ hints }: { hints: readonly FirstHint[] }): JSX.Element {
  const { hintsSeen } = settings.value;
  const playing = useReading(
    ({ status }, { ownSeat }) => ownSeat !== null && status.phase === 'playing',
  );
  const unseen = hints.filter(({ id }) => !hintsSeen.includes(id));
  return (
    <div class="briefing-place between-thumbs" role="status" aria-label="Hint">
      {playing && <Turn key={hintsSeen.length} unseen={unseen} />}
    </div>
  );
}

function Turn({ unseen }: { unseen: readonly FirstHint[] }): JSX.Element | null {
  const due = useHasPassed(WAIT);
  const held = useRef<FirstHint | undefined>(undefined);
  // A hint that has begun is left up to be read, even if it stops applying.
  if (due) held.current = held.current ?? unseen[0];
  const hint = unseen.find(({ id }) => id === held.current?.id) ?? held.current;
  return hint ? <Told {...hint} /> : null;
}

function Told({ id, text }: FirstHint): JSX.Element {
  const read = useHasPassed(STAY);
  useEffect(() => {
    if (read) changeSettings({ hintsSeen: [...settings.peek().hintsSeen, id] });
  }, [read]);
  return (
    <BriefingCard>
      <p class="briefing-hint">{text}</p>
    </BriefingCard>
  );
}

/** Whether the match has gone on for so long since the component appeared. */
function useHasPassed(seconds: number): boolean {
  const since = useRef(useScene().shown.peek().frame.status.tick).current;
  return useReading(({ status }) => status.tick - since >= seconds * TICK_RATE);
}
