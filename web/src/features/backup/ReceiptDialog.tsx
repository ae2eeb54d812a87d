// Says what an import did with each kind of thing in a backup.

import type { JSX } from 'preact';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { type Receipt, receipt, TOPICS } from './import-receipt';
import './import.css';

export function ReceiptDialog({ lines, problems, stopped }: Receipt): JSX.Element {
  const close = (): void => {
    receipt.value = null;
  };
  const done = (
    <Button kind="primary" autofocus onClick={close}>
      Done
    </Button>
  );
  const nothing = stopped || problems.length > 0 ? 'None imported.' : 'None in the file.';
  return (
    <Dialog title="Import" class="import-receipt" onClose={close} actions={done}>
      {stopped && <p>You cancelled it part way. Import the file again for the rest.</p>}
      {problems.length > 0 && (
        <ul class="import-problems" aria-label="Left out">
          {problems.map((problem, at) => (
            <li key={at}>
              <Icon name="warning" /> {problem}
            </li>
          ))}
        </ul>
      )}
      <table class="import-table">
        <tbody>
          {TOPICS.map((topic) => {
            const said = lines.flatMap((line) => (line.topic === topic ? line.sentence : []));
            return (
              <tr key={topic}>
                <th scope="row">{topic}</th>
                <td class={said.length > 0 ? '' : 'is-empty'}>{said.join(' ') || nothing}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Dialog>
  );
}
