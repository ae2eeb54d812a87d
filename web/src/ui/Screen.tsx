// A full page of the menus: a title, Back, a body that scrolls and actions that stay in view.

import type { ComponentChildren, JSX } from 'preact';
import { goBack } from '../platform/navigation';
import { Button } from './Button';
import { Chevron } from './Chevron';
import { usePageFocus } from './focus';
import './Screen.css';

interface ScreenProps {
  title: string;
  /** The screen's main buttons. Give one `autofocus`, and it has the focus on arrival. */
  actions?: ComponentChildren;
  /** Whether coming back to it is like arriving, as when what was made meanwhile is at its top. */
  afresh?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Screen(props: ScreenProps): JSX.Element {
  const { title, actions, afresh, class: extra = '', children } = props;
  const page = usePageFocus(title, afresh);
  return (
    <main class={`screen ${extra}`} aria-label={title} ref={page}>
      <header class="screen-head">
        <Button aria-label="Back" class="screen-back" onClick={goBack}>
          <Chevron toward="left" />
        </Button>
        <h1 class="outlined">{title}</h1>
      </header>
      <div class="screen-body">{children}</div>
      {actions && <footer class="screen-actions">{actions}</footer>}
    </main>
  );
}
