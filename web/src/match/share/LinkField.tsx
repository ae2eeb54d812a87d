// A link to copy by hand. A press selects all of it.

import type { JSX } from 'preact';
import { TextField } from '../../ui/TextField';

export function LinkField({ link }: { link: string }): JSX.Element {
  return (
    <div onFocusIn={(event) => event.target instanceof HTMLInputElement && event.target.select()}>
      <TextField label="Link" value={link} readOnly onChange={() => {}} />
    </div>
  );
}
