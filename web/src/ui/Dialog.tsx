// A modal plate over everything else. It is open while it is rendered, and Back closes it.

import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useBack } from '../platform/navigation';
import { focusFirst, READABLE } from './focus';
import './Dialog.css';

/** The open dialogs, the front one last. Everything outside the front one is inert. */
export const openDialogs = signal<readonly HTMLDialogElement[]>([]);

interface DialogProps {
  title: string;
  onClose(): void;
  /** Buttons that stay in view under the body. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** Android's Back closes a dialog by itself, even one that `onClose` has chosen to keep. */
function reopen({ currentTarget: dialog }: { currentTarget: HTMLDialogElement }): void {
  if (openDialogs.peek().includes(dialog) && !dialog.open) dialog.showModal();
}

export function Dialog(props: DialogProps): JSX.Element {
  const { title, onClose, actions, class: extra = '', children } = props;
  const box = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useBack(onClose);
  useLayoutEffect(() => {
    const dialog = box.current;
    if (!dialog) return;
    if (body.current && !body.current.querySelector('button, input'))
      Object.assign(body.current, READABLE);
    dialog.showModal();
    focusFirst(dialog);
    openDialogs.value = [...openDialogs.peek(), dialog];
    return () => {
      // Closing it, not just removing it, hands the focus back to what opened it.
      dialog.close();
      openDialogs.value = openDialogs.peek().filter((other) => other !== dialog);
    };
  }, []);
  return (
    <dialog
      class={`dialog plate ${extra}`}
      aria-label={title}
      ref={box}
      onCancel={onClose}
      onClose={reopen}
    >
      <h2>{title}</h2>
      <div class="dialog-body" ref={body}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}
