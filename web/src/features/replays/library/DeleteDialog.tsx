// Asks before replays are deleted. Nothing else in the game deletes one.

import type { ComponentChildren, JSX } from 'preact';
import { replayCount } from '../../../game/replays/describe';
import { deleteReplays, type Entry, library } from '../../../game/replays/library';
import { lockReplay } from '../../../game/replays/recording';
import { alertError, alertPlayer } from '../../../platform/notices';
import type { Release } from '../../../platform/storage/locks';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';

interface DeleteProps {
  entries: Entry[];
  onClose(): void;
  /** Says which they are. */
  children: ComponentChildren;
}

async function deleteUnlessPlaying(entries: Entry[]): Promise<void> {
  const locks: Release[] = [];
  try {
    for (const entry of entries) locks.push(await lockReplay(entry));
    await deleteReplays(entries);
    const spared = library.peek().filter(({ id }) => entries.some((entry) => entry.id === id));
    if (spared.length > 0) {
      alertPlayer(
        `Kept ${replayCount(spared.length)} that another tab had just starred or played.`,
      );
    }
  } finally {
    for (const release of locks) release();
  }
}

export function DeleteDialog({ entries, onClose, children }: DeleteProps): JSX.Element {
  const one = entries.length === 1;
  const actions = (
    <>
      <Button autofocus onClick={onClose}>
        {one ? 'Keep it' : 'Keep them'}
      </Button>
      <Button
        kind="danger"
        onClick={() => {
          onClose();
          deleteUnlessPlaying(entries).catch(alertError);
        }}
      >
        Delete
      </Button>
    </>
  );
  const title = `Delete ${one ? 'this replay' : replayCount(entries.length)}?`;
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{children}</p>
      <p class="hint">This cannot be undone. Links and files that you have sent keep working.</p>
    </Dialog>
  );
}
