// Lets a replay or an arena be dropped or pasted on any menu. What reads it loads only then.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isBusy } from '../platform/navigation';
import { alertError, notify } from '../platform/notices';
import { Icon } from '../ui/Icon';
import { waitForCode } from '../ui/waiting';
import { isTyping } from '../view/input/device';
import './DropZone.css';

function take(files: File[], text: string): void {
  if (isBusy()) notify('Go back to the menus to open that.');
  else
    waitForCode('Opening it', import('./given'))
      .then((open) => open.openGiven(files, text))
      .catch(alertError);
}

/** Text that is dropped on a field belongs to the field. */
function isForUs({ dataTransfer, target }: DragEvent): boolean {
  const types = dataTransfer?.types ?? [];
  return types.includes('Files') || (types.includes('text/plain') && !isTyping(target));
}

/** A bare code is left to the fields, as it might as well be a room's. */
function onPaste({ clipboardData: data, target }: ClipboardEvent): void {
  if (!data || isTyping(target) || isBusy()) return;
  const text = data.getData('text/plain');
  if (data.files.length > 0 || /(replay|\?map)(=|%3d)/i.test(text)) take([...data.files], text);
}

export function DropZone(): JSX.Element | null {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const gone = new AbortController();
    const onDrag = (event: DragEvent): void => {
      const wanted = isForUs(event);
      setHovering(wanted && event.type === 'dragover' && !isBusy());
      if (!wanted || !event.dataTransfer) return;
      // Left to itself, the browser would leave the game to show the file.
      event.preventDefault();
      if (event.type === 'drop') {
        take([...event.dataTransfer.files], event.dataTransfer.getData('text/plain'));
      }
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, gone);
    }
    addEventListener('paste', onPaste, gone);
    return () => gone.abort();
  }, []);
  if (!hovering) return null;
  return (
    <div class="drop-zone">
      <p class="plate">
        <Icon name="replay" /> Drop it to open it
      </p>
    </div>
  );
}
