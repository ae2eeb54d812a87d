// The bar across the top: the arena's name, undo and redo, and what can be done with the whole of it.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { closeScreen } from '../../../platform/navigation';
import { Button } from '../../../ui/Button';
import { Chevron } from '../../../ui/Chevron';
import { Icon } from '../../../ui/Icon';
import type { EditorDocument } from '../document';
import { playTest } from '../playTest';
import { Glyph } from './Glyph';

const SAVING = { untouched: '', saving: 'Saving…', saved: 'Saved', failed: 'Not saved' };

interface BarProps {
  doc: EditorDocument;
  open(dialog: 'settings' | 'balance' | 'share'): void;
  /** The verdict of the checks. */
  children: JSX.Element;
}

export function Bar({ doc, open, children }: BarProps): JSX.Element {
  const { editing } = doc;
  const { history } = editing;
  const name = useComputed(() => history.settled.value.about.name).value;
  const saving = useComputed(() => SAVING[doc.saving.value]);
  /** These need an arena that can be played. */
  const openSound = (dialog: 'balance' | 'share') => (): Promise<void> =>
    doc.playable().then(
      () => open(dialog),
      (error: Error) => editing.say(error.message),
    );
  // Not `disabled`, which would drop the focus at the last step.
  const retrace = (way: 'undo' | 'redo', label: string, can: boolean): JSX.Element => (
    <Button
      small
      aria-label={label}
      title={label}
      aria-disabled={!can}
      onClick={() => editing.retrace(way)}
    >
      <Glyph name={way} />
    </Button>
  );
  return (
    <header class="editor-bar">
      <Button small aria-label="Back" onClick={closeScreen}>
        <Chevron toward="left" />
      </Button>
      <Button
        small
        class="editor-name"
        aria-label={`${name}: name, size and look`}
        title="Name, size and look"
        onClick={() => open('settings')}
      >
        <Icon name="settings" />
        <bdi>{name}</bdi>
      </Button>
      {retrace('undo', 'Undo', history.canUndo.value)}
      {retrace('redo', 'Redo', history.canRedo.value)}
      <span class="editor-saving outlined">{saving}</span>
      {children}
      <Button small aria-label="Test balance" title="Test balance" onClick={openSound('balance')}>
        <Icon name="scores" />
        <span class="is-lesser">Test balance</span>
      </Button>
      <Button small aria-label="Share" title="Share" onClick={openSound('share')}>
        <Icon name="share" />
        <span class="is-lesser">Share</span>
      </Button>
      <Button small kind="primary" title="Play-test (T)" onClick={() => playTest(doc)}>
        <Icon name="play" />
        Play-test
      </Button>
    </header>
  );
}
