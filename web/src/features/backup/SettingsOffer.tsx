// Asks whether an imported backup's settings should replace those of this device.

import type { JSX } from 'preact';
import { changeSettings, type Settings, settings } from '../../game/settings/settings';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { offeredSettings } from './import-backup';
import { noteAnswer } from './import-receipt';

export function SettingsOffer({ offered }: { offered: Settings }): JSX.Element {
  const answer = (sentence: string): void => {
    offeredSettings.value = null;
    noteAnswer('Settings', sentence);
  };
  const close = (): void => answer('Kept yours.');
  const accept = (): void => {
    changeSettings(offered);
    answer('Took the file’s.');
  };
  const actions = (
    <>
      <Button autofocus onClick={close}>
        Keep mine
      </Button>
      <Button onClick={accept}>Replace mine</Button>
    </>
  );
  return (
    <Dialog title="Take its settings too?" onClose={close} actions={actions}>
      <p>
        The file holds the settings of <bdi>{offered.name}</bdi>. Here you are{' '}
        <bdi>{settings.value.name}</bdi>, with different ones.
      </p>
      <p class="hint">They include the name, the soldier, controls, sound and graphics.</p>
    </Dialog>
  );
}
