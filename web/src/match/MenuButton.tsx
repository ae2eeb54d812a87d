// The button in a match's top corner that opens its menu.

import type { JSX } from 'preact';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';

export function MenuButton({ onMenu }: { onMenu(): void }): JSX.Element {
  return (
    <Button small class="match-menu" aria-label="Menu" onClick={onMenu}>
      <Icon name="menu" />
    </Button>
  );
}
