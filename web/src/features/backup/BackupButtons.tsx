// Export and Import, and the questions that an import leaves, for any screen that offers them.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { saveFile } from '../../game/replays/files';
import { settings } from '../../game/settings/settings';
import { alertError, notify } from '../../platform/notices';
import { Button, type ButtonProps } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { waitFor } from '../../ui/waiting';
import { writeBackup } from './backup';
import { ClashDialog } from './ClashDialog';
import { importFiles } from './import';
import { offeredNames, offeredSettings } from './import-backup';
import { receipt } from './import-receipt';
import { NamesOffer } from './NamesOffer';
import { clashes } from './progress-transfer';
import { ReceiptDialog } from './ReceiptDialog';
import { SettingsOffer } from './SettingsOffer';

async function exportEverything(): Promise<void> {
  const { zip, left } = await waitFor(
    'Making the backup',
    (signal, report) => writeBackup(settings.peek(), signal, report),
    { background: true },
  );
  const name = `tinfront-${new Date().toISOString().slice(0, 10)}.zip`;
  saveFile(new File([zip], name, { type: 'application/zip' }));
  if (left.length > 0)
    throw new Error(`The file leaves out ${left.join(' and ')} that could not be read.`);
  notify('Exported. Import the file under Profile or Replays on any device.');
}

export function ExportButton(props: ButtonProps): JSX.Element {
  return (
    <Button {...props} onClick={() => exportEverything().catch(alertError)}>
      <Icon name="download" />
      Export everything
    </Button>
  );
}

export function ImportButton({ onChosen }: { onChosen?(): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  // It names no kinds of file, as iOS greys out every file of a kind that it does not know.
  return (
    <>
      <Button onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        Import
      </Button>
      <input
        type="file"
        multiple
        hidden
        ref={picker}
        onChange={({ currentTarget: input }) => {
          onChosen?.();
          void importFiles([...(input.files ?? [])]);
          input.value = '';
        }}
      />
    </>
  );
}

/** How many screens could show how an import went. */
let showing = 0;

// An import goes on when the player leaves, and then must not open over what they are doing.
receipt.subscribe((done) => {
  if (done && showing === 0) notify('The import has ended. Open Replays to see how it went.');
});

/** The questions that an import leaves, one after another, and then its account. */
export function ImportOffers(): JSX.Element | null {
  useLayoutEffect(() => {
    showing++;
    return () => void showing--;
  }, []);
  const [clash] = clashes.value;
  if (!receipt.value) return null;
  // The key opens each afresh, with the focus on the safe answer.
  if (clash) return <ClashDialog key={clash} clash={clash} />;
  if (offeredNames.value.length > 0) return <NamesOffer />;
  if (offeredSettings.value) return <SettingsOffer offered={offeredSettings.value} />;
  return <ReceiptDialog {...receipt.value} />;
}
