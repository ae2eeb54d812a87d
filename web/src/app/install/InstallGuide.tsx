// The steps of installing by hand. Safari gives the installed game storage of its own, so there
// they also carry the player's things out of the tab.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ExportButton } from '../../features/backup/BackupButtons';
import { inSafariTab, SAFARI_ERASES } from '../../platform/install/installed';
import { installGuide } from '../../platform/install/steps';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { hasBelongings } from './belongings';
import { Step } from './Step';

export function InstallGuide({ onClose }: { onClose(): void }): JSX.Element | null {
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
