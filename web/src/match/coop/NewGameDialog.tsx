// Asks before a new game replaces a checkpoint, or says why it cannot.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { emptySlot, isHeldElsewhere } from '../../game/coop/slots';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

interface NewGameDialogProps {
  slot: string;
  /** Where the saved game takes up. */
  checkpoint: string;
  onStart(): void;
  onClose(): void;
}

/** The other tab's game may end, or begin, while the question is open. */
const LOOK_EVERY_MILLISECONDS = 1000;

export function NewGameDialog(props: NewGameDialogProps): JSX.Element {
  const { slot, checkpoint, onStart, onClose } = props;
  const [inUse, setInUse] = useState(false);
  useEffect(() => {
    const look = (): void => void isHeldElsewhere(slot).then(setInUse);
    look();
    const timer = setInterval(look, LOOK_EVERY_MILLISECONDS);
    return () => clearInterval(timer);
  }, [slot]);
  const start = (): void => {
    onClose();
    onStart();
  };
  const replace = async (): Promise<void> => ((await emptySlot(slot)) ? start() : setInUse(true));
  const answers = (
    <>
      <Button autofocus onClick={onClose}>
        Keep it
      </Button>
      <Button kind={inUse ? 'plain' : 'danger'} onClick={inUse ? start : replace}>
        {inUse ? 'Play unsaved' : 'Start over'}
      </Button>
    </>
  );
  return (
    <Dialog title="Start a new game?" onClose={onClose} actions={answers}>
      <p aria-live="polite">
        {inUse
          ? `Your checkpoint is in use in another tab, so it cannot be replaced: ${checkpoint}.`
          : `It replaces your checkpoint: ${checkpoint}.`}
      </p>
      <p class="hint">
        {inUse
          ? 'Leave the game there to start over here. An unsaved game still earns experience and medals.'
          : 'Your medals and replays stay.'}
      </p>
    </Dialog>
  );
}
