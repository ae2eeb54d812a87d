// The earlier copies of the profile, the medals and each save, any of which can be restored.

import type { JSX } from 'preact';
import { catalog } from '../../game/engine';
import { eachKind, type Kind } from '../../game/progress/kinds';
import { dateAndTime } from '../../game/replays/describe';
import { alertError, notify } from '../../platform/notices';
import type { Copy, Fault } from '../../platform/storage/copies';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import '../../view/progress/copies.css';

const STATES: Record<Fault, string> = {
  damaged: 'Damaged, and not being saved. The damaged copy stays whatever you choose.',
  newer: 'Saved by a newer version of Tinfront. Update to go on with it.',
};

export function CopiesDialog({ onClose }: { onClose(): void }): JSX.Element {
  const histories = eachKind((kind) =>
    kind.table.names
      .filter((name) => kind.table.faultOf(name) || kind.table.earlierCopies(name).length > 0)
      .map((name) => (
        <History key={`${kind.table.format.id}/${name}`} {...{ kind, name, onClose }} />
      )),
  ).flat();
  const close = (
    <Button autofocus onClick={onClose}>
      Close
    </Button>
  );
  return (
    <Dialog title="Earlier copies" onClose={onClose} actions={close}>
      <p class="hint">
        {histories.length > 0
          ? 'Restoring a copy keeps the present one, so it can be undone.'
          : 'None yet. Copies of your profile, medals and saves gather here as you play.'}
      </p>
      {histories}
    </Dialog>
  );
}

function History<Value>(props: { kind: Kind<Value>; name: string; onClose(): void }): JSX.Element {
  const { kind, name, onClose } = props;
  const { table, summary } = kind;
  const title = kind.title(name, catalog.value);
  const fault = table.faultOf(name);
  const restore = async (copy: Copy<Value>): Promise<void> => {
    const stored = await kind.put(name, copy);
    onClose();
    notify(`${stored ? 'Restored' : 'Restored, but not saved yet'}: ${title}`);
  };
  return (
    <section class="copies-of" aria-label={title}>
      <h3>{title}</h3>
      <p class="hint">{fault ? STATES[fault] : `Now: ${summary(table.get(name))}`}</p>
      <ul class="copies">
        {table.earlierCopies(name).map((copy, at) => (
          <li key={at}>
            <span>
              {summary(copy.value)}
              <small class="hint">{dateAndTime(copy.savedAt)}</small>
            </span>
            <Button
              small
              aria-label={`Restore ${summary(copy.value)}`}
              onClick={() => restore(copy).catch(alertError)}
            >
              Restore
            </Button>
          </li>
        ))}
      </ul>
      {fault === 'damaged' && (
        <Button
          small
          onClick={() =>
            restore({ value: table.format.blank, savedAt: Date.now() }).catch(alertError)
          }
        >
          Start afresh
        </Button>
      )}
    </section>
  );
}
