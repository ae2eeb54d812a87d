// A replay's name and particulars, and the ways to export and delete it.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalog } from '../../../game/engine';
import { dateAndTime, sizeOf, titleOf } from '../../../game/replays/describe';
import { exportReplay } from '../../../game/replays/files';
import { bytesOf, type Entry, LONGEST_TITLE, noteReplay } from '../../../game/replays/library';
import { alertError } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { TextField } from '../../../ui/TextField';
import { DeleteDialog } from './DeleteDialog';
import { castOf } from './outcome';

export function DetailsDialog({ entry, onClose }: { entry: Entry; onClose(): void }): JSX.Element {
  // Until something is typed the field follows the stored name, which another tab may change.
  const [edited, setTyped] = useState<string | null>(null);
  const typed = edited ?? entry.title;
  const [deleting, setDeleting] = useState(false);
  const match = titleOf(entry.header, catalog.value);
  const letters = [...new Intl.Segmenter().segment(typed.trim())].map(({ segment }) => segment);
  const close = (): void => {
    const title = letters.slice(0, LONGEST_TITLE).join('');
    if (title !== entry.title) void noteReplay(entry, { title });
    onClose();
  };
  const actions = (
    <>
      <Button onClick={() => bytesOf(entry).then(exportReplay).catch(alertError)}>
        <Icon name="download" />
        Export
      </Button>
      <Button onClick={() => setDeleting(true)}>
        <Icon name="trash" />
        Delete
      </Button>
      <Button kind="primary" autofocus onClick={close}>
        Done
      </Button>
    </>
  );
  const tooLong = `Only the first ${LONGEST_TITLE} characters are kept.`;
  return (
    <Dialog title={match} onClose={close} actions={actions}>
      <TextField
        label="Your name for it"
        placeholder={match}
        value={typed}
        problem={letters.length > LONGEST_TITLE ? tooLong : undefined}
        onChange={setTyped}
        onSubmit={close}
      />
      <p class="hint">
        {castOf(entry.header)}
        <br />
        {dateAndTime(entry.savedAt)} · {sizeOf(entry.size)} · Code {entry.code}
        {entry.header.fromSnapshot && ' · Starts from a snapshot'}
      </p>
      {deleting && (
        <DeleteDialog entries={[entry]} onClose={() => setDeleting(false)}>
          <bdi>{entry.title || match}</bdi>, from {dateAndTime(entry.savedAt)}
        </DeleteDialog>
      )}
    </Dialog>
  );
}
