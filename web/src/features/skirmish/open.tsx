// The title's way into Command. Nothing here is loaded until it is taken.

import { simClient } from '../../game/engine';
import { openScreen } from '../../platform/navigation';
import { waitFor } from '../../ui/waiting';
import { CommandScreen } from './CommandScreen';

export async function openCommand(): Promise<void> {
  const { catalog } = await waitFor('Loading Command', simClient);
  openScreen(<CommandScreen catalog={catalog} />);
}
