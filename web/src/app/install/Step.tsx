// One step of a guide.

import type { ComponentChildren, JSX } from 'preact';
import './guides.css';

export function Step({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <div>{children}</div>
    </li>
  );
}
