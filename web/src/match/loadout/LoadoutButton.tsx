// The way to the Loadout screen, which is downloaded only when it is first asked for.

import type { JSX } from 'preact';
import { simClient } from '../../game/engine';
import { alertError } from '../../platform/notices';
import { notDownloaded } from '../../platform/trouble';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { waitFor } from '../../ui/waiting';
import type { Occasion } from './LoadoutScreen';

interface LoadoutButtonProps {
  /** Shows the screen in place of the caller's own, and is called with null when it closes. */
  show(screen: JSX.Element | null): void;
  occasion?: Occasion;
  small?: boolean;
}

export function LoadoutButton({ show, occasion, small }: LoadoutButtonProps): JSX.Element {
  const open = async (): Promise<void> => {
    const [{ LoadoutScreen }, client] = await waitFor('Loading the loadout', () =>
      Promise.all([import('./LoadoutScreen').catch(notDownloaded), simClient()]),
    );
    show(<LoadoutScreen client={client} {...occasion} onClose={() => show(null)} />);
  };
  return (
    <Button small={small} onClick={() => open().catch(alertError)}>
      <Icon name="star" />
      Loadout
    </Button>
  );
}
