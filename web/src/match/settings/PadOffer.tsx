// Offers gamepad buttons to the actions that have none, and says first what would move.

import type { JSX } from 'preact';
import { ACTION_NAMES, ACTIONS } from '../../game/settings/bindings';
import { withMissingOnPad } from '../../game/settings/padOffer';
import { changeSettings, settings } from '../../game/settings/settings';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { hintFor } from '../../view/input/labels';
import { type Hint, HintList } from '../ControlsHint';

export function PadOffer({ onClose }: { onClose(): void }): JSX.Element {
  const { bindings } = settings.value;
  const offered = withMissingOnPad(bindings);
  const changes = ACTIONS.filter((action) => offered[action].pad !== bindings[action].pad).map(
    (action): Hint => [ACTION_NAMES[action], hintFor(offered, action, 'gamepad') ?? 'No button'],
  );
  const accept = (): void => {
    changeSettings({ bindings: offered });
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Keep mine</Button>
      <Button kind="primary" autofocus onClick={accept}>
        Use these
      </Button>
    </>
  );
  return (
    <Dialog title="New gamepad buttons" onClose={onClose} actions={actions}>
      <HintList hints={changes} />
      <p class="hint">Nothing else changes. You can choose other buttons in Settings.</p>
    </Dialog>
  );
}
