// Where the player types their name. A valid draft is kept at once, and one that will not do puts
// back the name that they began with, never some part of what was typed.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { inventName, TypedNameSchema } from '../../game/settings/name';
import { changeSettings, settings } from '../../game/settings/settings';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { TextField } from '../../ui/TextField';
import './NameField.css';

interface NameFieldProps {
  /** Called on Enter, if the name will do. */
  onDone?(): void;
  /** Told after each change whether the name will not do. */
  onProblem?(has: boolean): void;
}

interface Draft {
  text: string;
  /** The name before the typing began. */
  before: string;
  /** The name that this text left in the settings. */
  kept: string;
  problem: string | undefined;
}

export function NameField({ onDone, onProblem }: NameFieldProps): JSX.Element {
  const { name } = settings.value;
  const [last, setLast] = useState<Draft | null>(null);
  // Another tab may have changed the name since.
  const draft = last?.kept === name ? last : null;
  const problem = draft?.problem;
  useLayoutEffect(() => onProblem?.(Boolean(problem)), [problem]);
  const type = (text: string): void => {
    const parsed = v.safeParse(TypedNameSchema, text);
    const before = draft?.before ?? name;
    const kept = parsed.success ? parsed.output : before;
    setLast({ text, before, kept, problem: parsed.issues?.[0].message });
    changeSettings({ name: kept });
  };
  return (
    <div class="name-field">
      <TextField
        label="Name"
        value={draft?.text ?? name}
        problem={problem}
        autofocus={Boolean(onDone)}
        onChange={type}
        onSubmit={() => !problem && onDone?.()}
      />
      <Button aria-label="Random name" title="Random name" onClick={() => type(inventName())}>
        <Icon name="dice" />
      </Button>
    </div>
  );
}

export function NameDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [unfinished, setUnfinished] = useState(false);
  const done = (
    <Button kind="primary" disabled={unfinished} onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Who goes there?" onClose={onClose} actions={done}>
      <NameField onDone={onClose} onProblem={setUnfinished} />
    </Dialog>
  );
}
