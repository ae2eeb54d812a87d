// Hands the arena on, or opens a room on it.

import type { JSX } from 'preact';
import { alertError } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import type { EditorDocument } from '../document';
import { hostOn, ownPlanOn } from '../play';
import { ShareButtons } from '../ShareButtons';

export function ShareDialog({
  doc,
  onClose,
}: {
  doc: EditorDocument;
  onClose(): void;
}): JSX.Element | null {
  const arena = doc.survey.value?.playable;
  if (!arena) return null;
  const host = (): void => {
    doc.keep();
    const plan = ownPlanOn(arena.info, doc.catalog, ...doc.wishes);
    hostOn(plan, doc.autosave.key.peek()).catch(alertError);
  };
  return (
    <Dialog
      title="Share this arena"
      onClose={onClose}
      actions={<Button onClick={onClose}>Done</Button>}
    >
      <Button kind="primary" autofocus onClick={host}>
        <Icon name="friends" />
        Play with friends
      </Button>
      <p class="hint">Opens a room on it. Whoever follows the room’s link gets the arena too.</p>
      <ShareButtons arena={arena} comments={doc.editing.history.settled.value.comments} />
      <p class="hint">These hold the arena as it is now. Share it again after a change.</p>
    </Dialog>
  );
}
