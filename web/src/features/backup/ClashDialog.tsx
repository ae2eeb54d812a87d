// Asks, one record at a time, whether an imported backup's progress should replace this device's.

import type { JSX } from 'preact';
import { dateAndTime } from '../../game/replays/describe';
import type { Copy } from '../../platform/storage/copies';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { noteAnswer } from './import-receipt';
import { type Clash, clashes } from './progress-transfer';
import '../../view/progress/copies.css';

export function ClashDialog({ clash }: { clash: Clash }): JSX.Element {
  const { topic, title, ours, theirs, keep, take } = clash;
  const dismiss = (): void => {
    clashes.value = clashes.peek().filter((other) => other !== clash);
  };
  const close = (): void => {
    dismiss();
    noteAnswer(topic, keep());
  };
  const accept = async (): Promise<void> => {
    dismiss();
    noteAnswer(topic, await take().catch((error: Error) => `${keep()} ${error.message}`));
  };
  const lead = ours ? ours.savedAt - theirs.savedAt : 0;
  const actions = (
    <>
      <Button autofocus onClick={close}>
        Keep mine
      </Button>
      <Button kind={lead > 0 ? 'danger' : 'plain'} onClick={accept}>
        Take the file’s
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={close} actions={actions}>
      <p>The file and this device differ. Which should count?</p>
      <ul class="copies">
        <Side place="On this device" copy={ours} newer={lead > 0} />
        <Side place="In the file" copy={theirs} newer={lead < 0} />
      </ul>
      <p class="hint">Whatever you replace is kept, under Profile and Earlier copies.</p>
    </Dialog>
  );
}

function Side(props: { place: string; copy: Copy<string> | null; newer: boolean }): JSX.Element {
  const { place, copy, newer } = props;
  return (
    <li aria-label={place}>
      <span>
        <small class="hint">{place}</small>
        {copy?.value ?? 'Damaged'}
        {copy && <small class="hint">{dateAndTime(copy.savedAt)}</small>}
      </span>
      {newer && <mark>Newer</mark>}
    </li>
  );
}
