// The way to the Profile screen, which is downloaded only when it is first asked for.

import type { JSX } from 'preact';
import { simClient } from '../app/engine';
import { openScreen } from '../app/navigation';
import { notDownloaded } from '../app/trouble';
import { Icon } from '../art/Icon';
import { Button } from '../ui/Button';
import { alertError } from '../ui/notices';
import { waitFor } from '../ui/waiting';

async function open(): Promise<void> {
  const [{ ProfileScreen }, { catalog }] = await waitFor('Loading your profile', () =>
    Promise.all([import('./screen/ProfileScreen').catch(notDownloaded), simClient()]),
  );
  openScreen(<ProfileScreen catalog={catalog} />);
}

export function ProfileButton(): JSX.Element {
  return (
    <Button small onClick={() => open().catch(alertError)}>
      <Icon name="trophy" />
      Profile
    </Button>
  );
}
