// The way back to the table, for a commander who has taken a unit's controls.

import type { JSX } from 'preact';
import { liveBindings } from '../../../game/settings/view';
import { Icon } from '../../../ui/Icon';
import { device } from '../../input/device';
import { hintFor } from '../../input/labels';
import { pressedAndGone } from '../pressing';
import { useClaim, useScene } from '../scene';
import { useSend } from './useSend';

export function GiveBack(): JSX.Element {
  const send = useSend();
  useClaim((action) => {
    if (action === 'takeControls') send('release');
    return action === 'takeControls';
  });
  const key = hintFor(liveBindings.value, 'takeControls', device.value);
  return (
    <button
      type="button"
      class="hud-give-back plate"
      aria-label="Give back the controls"
      ref={useScene().rim.cover}
      {...pressedAndGone(() => send('release'))}
    >
      <Icon name="crown" /> Give back {key && <kbd>{key}</kbd>}
    </button>
  );
}
