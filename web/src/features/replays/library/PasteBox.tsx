// The box for a link or a code. While it is empty its button reads the clipboard, which spares a
// thumb the long press.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Cancelled } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/TextField';
import { watchLink } from '../watch';

async function clipboardText(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch (cause) {
    throw new Error('This browser keeps its clipboard private. Paste into the box.', { cause });
  }
}

export function PasteBox(): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | undefined>();
  const typed = text.trim();
  const open = async (): Promise<void> => {
    setProblem(undefined);
    try {
      await watchLink(typed || (await clipboardText()));
    } catch (error) {
      if (!(error instanceof Cancelled)) setProblem((error as Error).message);
    }
  };
  return (
    <div class="library-paste">
      <TextField
        label="Link or code"
        placeholder="From a friend"
        value={text}
        problem={problem}
        onChange={(changed) => {
          setText(changed);
          setProblem(undefined);
        }}
        onSubmit={open}
      />
      <Button onClick={open}>{typed ? 'Open' : 'Paste'}</Button>
    </div>
  );
}
