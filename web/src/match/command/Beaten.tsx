// Tells a player whose army is out that the match goes on, and offers to watch it or to leave.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isolate } from '../../game/wording';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import type { Census } from '../../view/command/census';
import type { Commander } from '../../view/command/commander';
import type { StationParts, ViewProps } from '../station';

interface BeatenProps
  extends Pick<ViewProps, 'onLeave' | 'leaveLabel'>,
    Pick<StationParts, 'holdClock'> {
  commander: Commander;
}

/** Once only bots fight on, a second surrender ends the match. */
export function canEnd({ frame }: Census): boolean {
  return frame.seats.every(({ occupant, out }) => occupant === 'bot' || out);
}

export function EndButton(props: { commander: Commander; onEnded(): void }): JSX.Element {
  const end = (): void => {
    props.commander.surrender();
    props.onEnded();
  };
  return (
    <Button onClick={end}>
      <Icon name="scores" />
      See results
    </Button>
  );
}

export function Beaten(props: BeatenProps): JSX.Element | null {
  const { commander, onLeave, leaveLabel, holdClock } = props;
  const [open, setOpen] = useState(true);
  useLayoutEffect(() => (open ? holdClock() : undefined), [open]);
  if (!open) return null;
  const close = (): void => setOpen(false);
  const census = commander.census.peek();
  const ally = census.allies[0]?.name;
  const actions = (
    <>
      <Button kind="primary" autofocus onClick={close}>
        <Icon name="eye" />
        Watch on
      </Button>
      {canEnd(census) ? (
        <EndButton commander={commander} onEnded={close} />
      ) : (
        <Button onClick={onLeave}>
          <Icon name="exit" />
          {leaveLabel}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Your army is out" onClose={close} actions={actions}>
      <p>
        {ally === undefined
          ? 'The others fight on, and nothing is hidden from you now.'
          : `${isolate(ally)} fights on with your tin and oil, and can still win for you both.`}
      </p>
    </Dialog>
  );
}
