// Installs the game with the browser's own prompt, or explains how where there is none.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { installed } from '../../platform/install/installed';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { lazyDialog } from '../../ui/lazy';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const InstallGuide = lazyDialog('Loading the guide', () =>
  import('./InstallGuide').then((guide) => guide.InstallGuide),
);

let offered: InstallPrompt | undefined;

addEventListener('beforeinstallprompt', (event) => {
  // Left alone, a phone would slide its own banner over the match.
  event.preventDefault();
  offered = event as InstallPrompt;
});

export function InstallButton(): JSX.Element | null {
  const guiding = useSignal(false);
  if (installed.value) return null;

  function install(): void {
    guiding.value = !offered;
    // A browser refuses to prompt for a gamepad's press, which it does not count as a gesture.
    offered?.prompt().catch(() => {
      guiding.value = true;
    });
    offered = undefined;
  }
  function close(): void {
    guiding.value = false;
  }
  return (
    <>
      <Button small onClick={install}>
        <Icon name="install" /> Install
      </Button>
      {guiding.value && <InstallGuide onClose={close} />}
    </>
  );
}
