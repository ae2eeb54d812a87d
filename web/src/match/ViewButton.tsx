// The way into and out of a soldier's eyes, for those who watch. The view's key works it too.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { actionFor } from '../game/settings/bindings';
import { settings } from '../game/settings/settings';
import { switchView, view } from '../game/settings/view';
import { Button } from '../ui/Button';
import { openDialogs } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { isTyping } from '../view/input/device';

/** `onFirstPerson` hears of a switch into that view, which needs somebody to be followed. */
export function ViewButton({ onFirstPerson }: { onFirstPerson?(): void }): JSX.Element {
  const press = (): void => {
    switchView();
    if (view.peek() === 'first') onFirstPerson?.();
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      const busy = event.repeat || isTyping(event.target) || openDialogs.peek().length > 0;
      if (!shortcut && !busy && actionFor(settings.peek().bindings, event.code) === 'view') press();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return (
    <Button
      small
      aria-label="First person"
      title="First person"
      aria-pressed={view.value === 'first'}
      onClick={press}
    >
      <Icon name="eye" />
    </Button>
  );
}
