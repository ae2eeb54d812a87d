// Tells a player whose gamepad has no button for a newer action, and leads to the offer of one.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ACTION_NAMES, missingOnPad } from '../game/settings/bindings';
import { settings } from '../game/settings/settings';
import { notify } from '../platform/notices';
import { Button } from '../ui/Button';
import { lazyDialog } from '../ui/lazy';
import { device } from '../view/input/device';

const PadOffer = lazyDialog(
  'Loading the buttons',
  async () => (await import('./settings/PadOffer')).PadOffer,
);

let told = false;

/** The names of those actions, while a gamepad is in use. */
function missingNames(): string {
  const missing = device.value === 'gamepad' ? missingOnPad(settings.value.bindings) : [];
  return missing.map((action) => ACTION_NAMES[action]).join(' and ');
}

/** Says so once in a visit. */
export function MissingButtonsNotice(): null {
  const names = missingNames();
  useEffect(() => {
    if (names && !told) notify(`Your gamepad has no button for ${names}. Pause to add one.`);
    told ||= names !== '';
  }, [names]);
  return null;
}

/** For the pause menu. */
export function MissingButtons(): JSX.Element {
  const [offering, setOffering] = useState(false);
  const names = missingNames();
  return (
    <>
      {names && <Button onClick={() => setOffering(true)}>Bind {names}</Button>}
      {offering && <PadOffer onClose={() => setOffering(false)} />}
    </>
  );
}
