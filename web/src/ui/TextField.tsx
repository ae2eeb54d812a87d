// A labelled line of text, with a place for what is wrong with it.

import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { cutTo, lengthOf } from '../platform/text/characters';
import { onEnter } from '../platform/text/composition';
import './fields.css';

interface TextFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  /** Called on Enter. */
  onSubmit?(): void;
  /** The most characters that `onChange` is given. The rest stay in the field, which says so. */
  limit?: number;
  placeholder?: string;
  problem?: string | undefined;
  readOnly?: boolean;
  autofocus?: boolean;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, value, onChange, onSubmit, limit, problem: given, ...rest } = props;
  const [long, setLong] = useState<{ typed: string; kept: string } | null>(null);
  const problemId = useId();
  // Once the value has changed from outside, as by an undo, what was typed is of no more use.
  const typed = long?.kept === value ? long.typed : value;
  const excess = `Only the first ${limit} characters are kept. This has ${lengthOf(typed)}.`;
  const problem = given ?? (typed === value ? undefined : excess);
  const type = (text: string): void => {
    const kept = limit === undefined ? text : cutTo(text, limit);
    setLong(kept === text ? null : { typed: text, kept });
    onChange(kept);
  };
  return (
    <div class="field">
      <label class="text-field">
        {label}
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && problemId}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onSubmit && onEnter(onSubmit)}
          {...rest}
        />
      </label>
      {problem && (
        <p class="hint field-problem" role="alert" id={problemId}>
          {problem}
        </p>
      )}
    </div>
  );
}
