// The title's ways into Command and Combined Arms. Nothing here is loaded until one is taken.

import { simClient } from '../../game/engine';
import { openScreen } from '../../platform/navigation';
import { waitFor } from '../../ui/waiting';
import { CombinedScreen } from './CombinedScreen';
import { CommandScreen } from './CommandScreen';

export async function openCommand(): Promise<void> {
  const { catalog } = await waitFor('Loading Command', simClient);
  openScreen(<CommandScreen catalog={catalog} />);
}

export async function openCombined(): Promise<void> {
  const { catalog } = await waitFor('Loading Combined Arms', simClient);
  openScreen(<CombinedScreen catalog={catalog} />);
}
