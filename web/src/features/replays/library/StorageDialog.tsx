// How much room the library takes, and the ways to back it up, protect it and clear it out.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { replayCount, sizeOf } from '../../../game/replays/describe';
import type { Entry } from '../../../game/replays/library';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { Progress } from '../../../ui/Progress';
import { DeleteDialog } from './DeleteDialog';

function sizeOfAll(entries: Entry[]): string {
  return sizeOf(entries.reduce((sum, { size }) => sum + size, 0));
}

interface StorageProps {
  entries: Entry[];
  /** The ways to back the library up and protect it. */
  children: ComponentChildren;
}

export function StorageButton({ entries, children }: StorageProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        Storage <small class="library-size">{sizeOfAll(entries)}</small>
      </Button>
      {open && (
        <StorageDialog entries={entries} onClose={() => setOpen(false)}>
          {children}
        </StorageDialog>
      )}
    </>
  );
}

function StorageDialog({
  entries,
  children,
  onClose,
}: StorageProps & { onClose(): void }): JSX.Element {
  const [clearing, setClearing] = useState<Entry[] | null>(null);
  const spare = entries.filter(({ favourite, origin }) => !favourite && origin !== 'running');
  // The question shrinks with a star from another tab, and never takes in what was not asked about.
  const doomed = spare.filter(({ id }) => clearing?.some((entry) => entry.id === id));
  useEffect(() => void (doomed.length === 0 && setClearing(null)), [doomed.length]);
  const close = <Button onClick={onClose}>Close</Button>;
  return (
    <Dialog title="Storage" class="library-storage" onClose={onClose} actions={close}>
      <Usage entries={entries} />
      {children}
      {spare.length > 0 && (
        <Button small onClick={() => setClearing(spare)}>
          <Icon name="trash" />
          Delete all but favourites
        </Button>
      )}
      {doomed.length > 0 && (
        <DeleteDialog entries={doomed} onClose={() => setClearing(null)}>
          That frees {sizeOfAll(doomed)}. Favourites stay, and so do matches that you can continue.
        </DeleteDialog>
      )}
    </Dialog>
  );
}

/** A page served over plain HTTP is told nothing about its storage. */
function Usage({ entries }: { entries: Entry[] }): JSX.Element {
  const [{ usage = 0, quota }, setEstimate] = useState<StorageEstimate>({});
  useEffect(() => void navigator.storage?.estimate().then(setEstimate, () => {}), [entries]);
  return (
    <>
      <div>
        {replayCount(entries.length)}, {sizeOfAll(entries)}
        {quota && <Progress label="Storage used" share={Math.max(usage / quota, 0.02)} />}
      </div>
      <p class="hint">
        {quota
          ? `With the game and its pictures, ${sizeOf(usage)} of the ${sizeOf(quota)} that this browser allows.`
          : 'This browser does not say how much room there is.'}
      </p>
    </>
  );
}
