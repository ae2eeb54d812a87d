// What a commander's pause menu adds: the speed of a match alone, and surrender.

import { useComputed } from '@preact/signals';
import { SOLO_SPEEDS } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import type { Desk } from '../../view/command/desk';
import type { Clock } from '../../view/command/pace';
import './PauseActions.css';

export function PauseActions({ desk, onResume }: { desk: Desk; onResume(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const surrender = (): void => {
    desk.commander.surrender();
    onResume();
  };
  const actions = (
    <>
      <Button autofocus onClick={close}>
        Fight on
      </Button>
      <Button kind="danger" onClick={surrender}>
        Surrender
      </Button>
    </>
  );
  return (
    <>
      {desk.pace && <SpeedButton clock={desk.pace.clock} />}
      <Button class="pause-surrender" onClick={() => setAsking(true)}>
        <Icon name="flag" />
        Surrender
      </Button>
      {asking && (
        <Dialog title="Surrender?" onClose={close} actions={actions}>
          <p>The match ends now, as a defeat.</p>
        </Dialog>
      )}
    </>
  );
}

/** Each press takes the next speed, and the fastest leads round to the slowest. */
function SpeedButton({ clock }: { clock: Clock }): JSX.Element {
  const speed = useComputed(() => clock.speed()).value;
  const next = SOLO_SPEEDS[(SOLO_SPEEDS.indexOf(speed) + 1) % SOLO_SPEEDS.length] ?? 1;
  return (
    <Button onClick={() => clock.setSpeed(next)}>
      <Icon name="fast" />
      Speed {speed}×
    </Button>
  );
}
