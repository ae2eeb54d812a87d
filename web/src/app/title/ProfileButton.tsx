// The way to the Profile screen, which is downloaded only when it is first asked for.

import type { JSX } from 'preact';
import { simClient } from '../../game/engine';
import { openScreen } from '../../platform/navigation';
import { alertError } from '../../platform/notices';
import { notDownloaded } from '../../platform/trouble';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { waitFor } from '../../ui/waiting';

async function open(): Promise<void> {
  const [{ Profile }, { catalog }] = await waitFor('Loading your profile', () =>
    Promise.all([import('../Profile').catch(notDownloaded), simClient()]),
  );
  openScreen(<Profile catalog={catalog} />);
}

export function ProfileButton(): JSX.Element {
  return (
    <Button small onClick={() => open().catch(alertError)}>
      <Icon name="trophy" />
      Profile
    </Button>
  );
}
