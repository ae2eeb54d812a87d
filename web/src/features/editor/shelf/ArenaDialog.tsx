// What can be done with an arena on the shelf. It is also where a shared link arrives.

import type { Kit } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Entry, unshelve } from '../../../game/arenas/shelf';
import { catalog } from '../../../game/engine';
import { alertError } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { ArenaPreview } from '../../../view/art/ArenaPreview';
import { edit, editNew, lockArena } from '../begin';
import { arenaOf, fromDraft } from '../model/blueprint';
import { chooseMatchOn, hostOn, ownPlanOn } from '../play';
import { ShareButtons } from '../ShareButtons';

interface ArenaDialogProps {
  entry: Entry;
  kit: Kit;
  onClose(): void;
}

export function ArenaDialog({ entry, kit, onClose }: ArenaDialogProps): JSX.Element | null {
  const [deleting, setDeleting] = useState(false);
  const arena = useMemo(() => arenaOf(fromDraft(entry.draft, kit)), [entry, kit]);
  const [{ playable, origin }, content] = [entry, catalog.value];
  if (!content) return null;
  if (deleting)
    return <DeleteDialog entry={entry} onKeep={() => setDeleting(false)} onClose={onClose} />;
  const modes = content.modes.filter(({ id }) => playable?.info.modes.includes(id));
  const copy = origin === 'own' ? () => editNew(entry.draft) : () => edit(entry);
  const ways = playable && (
    <>
      <Button
        onClick={() => hostOn(ownPlanOn(playable.info, content), entry.key).catch(alertError)}
      >
        <Icon name="friends" />
        Play with friends
      </Button>
      <Button
        kind="primary"
        autofocus
        onClick={() => chooseMatchOn(playable.info, entry.key, content).catch(alertError)}
      >
        <Icon name="play" />
        Play
      </Button>
    </>
  );
  const actions = (
    <>
      <Button onClick={onClose}>Close</Button>
      {ways}
    </>
  );
  return (
    <Dialog title={arena.name} class="arena-dialog" onClose={onClose} actions={actions}>
      <div class="arena-dialog-picture">
        <ArenaPreview arena={arena} />
      </div>
      {arena.blurb && <p dir="auto">{arena.blurb}</p>}
      <p class="hint">
        {arena.width} × {arena.height} tiles ·{' '}
        {playable ? modes.map(({ name }) => name).join(', ') : 'It has problems to mend.'}
      </p>
      <div class="row">
        {playable && <ShareButtons arena={playable} comments={entry.draft.comments} small />}
        <Button small onClick={() => copy().catch(alertError)}>
          <Icon name="edit" />
          Edit a copy
        </Button>
        <Button small onClick={() => setDeleting(true)}>
          <Icon name="trash" />
          Delete
        </Button>
      </div>
    </Dialog>
  );
}

function DeleteDialog(props: { entry: Entry; onKeep(): void; onClose(): void }): JSX.Element {
  const { entry, onKeep, onClose } = props;
  const remove = async (): Promise<void> => {
    onClose();
    const release = await lockArena(entry.key);
    await unshelve(entry).finally(release);
  };
  const actions = (
    <>
      <Button autofocus onClick={onKeep}>
        Keep it
      </Button>
      <Button kind="danger" onClick={() => remove().catch(alertError)}>
        Delete
      </Button>
    </>
  );
  return (
    <Dialog title="Delete this arena?" onClose={onKeep} actions={actions}>
      <p dir="auto">{entry.draft.name}</p>
      <p class="hint">This cannot be undone. Links, files and replays that hold it keep working.</p>
    </Dialog>
  );
}
