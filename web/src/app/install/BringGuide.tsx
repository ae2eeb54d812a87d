// The steps that carry a Safari tab's things into the installed game.

import type { JSX } from 'preact';
import { ImportButton } from '../../features/backup/BackupButtons';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { openReplays } from '../library';
import { Step } from './Step';
import { putOfferOffOnceBrought } from './safariOffers';

/** The library is where an import asks its questions and says what it did. */
function showImport(): void {
  putOfferOffOnceBrought();
  openReplays();
}

export function BringGuide({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog
      title="Bring your progress"
      class="install-guide"
      onClose={onClose}
      actions={<Button onClick={onClose}>Close</Button>}
    >
      <p class="hint">What you played in the browser is still there. A file carries it across.</p>
      <ol>
        <Step>Open Tinfront in the browser, and choose Profile, then Export everything.</Step>
        <Step>
          Come back, and choose that zip file from Downloads.
          <ImportButton onChosen={showImport} />
        </Step>
      </ol>
      <p class="hint">If you saved the file as you installed, go straight to step 2.</p>
    </Dialog>
  );
}
