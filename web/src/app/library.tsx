// The Replays screen, with the means to back it up and protect it.

import { ExportButton, ImportButton, ImportOffers } from '../features/backup/BackupButtons';
import { ReplaysScreen, showAllReplays } from '../features/replays/library/ReplaysScreen';
import { openScreen, screens } from '../platform/navigation';
import { Protection } from './install/Protection';

const SAFEKEEPING = (
  <>
    <ExportButton kind="primary" autofocus />
    <p class="hint">One zip file, with your replays, progress, arenas and settings.</p>
    <Protection />
  </>
);

const LIBRARY = (
  <ReplaysScreen action={<ImportButton onChosen={showAllReplays} />} safekeeping={SAFEKEEPING}>
    <ImportOffers />
  </ReplaysScreen>
);

export function openReplays(): void {
  showAllReplays();
  if (screens.peek().at(-1)?.view !== LIBRARY) openScreen(LIBRARY);
}
