// The steps of installing by hand. Safari gives the installed game storage of its own, so there
// they also carry the player's things across: out of the tab in one guide, and in again in the other.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ExportButton, ImportButton } from '../replays/browse/BackupButtons';
import { openReplays } from '../replays/open';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { hasBelongings } from './belongings';
import { inSafariTab, SAFARI_ERASES } from './installed';
import { putOfferOffOnceBrought } from './safariOffers';
import { installGuide } from './steps';
import './guides.css';

interface GuideProps {
  onClose(): void;
}

function Step({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <div>{children}</div>
    </li>
  );
}

export function InstallGuide({ onClose }: GuideProps): JSX.Element | null {
  const { steps, note } = installGuide(navigator.userAgent, navigator.maxTouchPoints);
  const [carrying, setCarrying] = useState(inSafariTab ? undefined : false);
  useEffect(() => void (inSafariTab && hasBelongings().then(setCarrying)), []);
  if (carrying === undefined) return null;
  const done = (
    <Button kind={carrying ? 'plain' : 'primary'} onClick={onClose}>
      Got it
    </Button>
  );
  return (
    <Dialog title="Install Tinfront" class="install-guide" onClose={onClose} actions={done}>
      {inSafariTab && <p class="hint">{SAFARI_ERASES}</p>}
      <ol>
        {carrying && (
          <Step>
            The installed game starts empty, so save your progress as a file.
            <ExportButton small kind="primary" autofocus />
          </Step>
        )}
        {steps.map((step) => (
          <Step key={step}>{step}</Step>
        ))}
        {carrying && <Step>Open Tinfront from its new icon, and choose Bring your progress.</Step>}
      </ol>
      {note && <p class="hint">{note}</p>}
    </Dialog>
  );
}

/** The library is where an import asks its questions and says what it did. */
function showImport(): void {
  putOfferOffOnceBrought();
  openReplays();
}

export function BringGuide({ onClose }: GuideProps): JSX.Element {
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
