// Asks which names should count, where a backup calls a replay one thing and this device another.

import type { JSX } from 'preact';
import { replayCount } from '../../game/replays/describe';
import { noteReplay } from '../../game/replays/library';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { offeredNames } from './import-backup';
import { noteAnswer } from './import-receipt';
import './import.css';

export function NamesOffer(): JSX.Element {
  const offered = offeredNames.value;
  const count = replayCount(offered.length);
  const answer = (sentence: string): void => {
    offeredNames.value = [];
    noteAnswer('Names and stars', sentence);
  };
  const keep = (): void => answer(`Kept your name for ${count}.`);
  const take = (): void => {
    for (const { entry, title } of offered) void noteReplay(entry, { title });
    answer(`Took the file’s name for ${count}.`);
  };
  const actions = (
    <>
      <Button autofocus onClick={keep}>
        Keep mine
      </Button>
      <Button onClick={take}>Take the file’s</Button>
    </>
  );
  return (
    <Dialog title="Take its names too?" onClose={keep} actions={actions}>
      <p>The file has another name for {count} that you have named here.</p>
      <table class="import-table">
        <thead>
          <tr>
            <th scope="col">On this device</th>
            <th scope="col">In the file</th>
          </tr>
        </thead>
        <tbody>
          {offered.map(({ entry, title }, at) => (
            <tr key={at}>
              <td dir="auto">{entry.title}</td>
              <td dir="auto">{title}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
