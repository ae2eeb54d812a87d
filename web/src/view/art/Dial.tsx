// A picture that a shade withdraws from, clockwise, as something charges. It fills its round parent.

import type { ComponentChildren, JSX } from 'preact';
import './Dial.css';

interface DialProps {
  /** From 0 to 1, which is ready. */
  charge: number;
  children: ComponentChildren;
}

export function Dial({ charge, children }: DialProps): JSX.Element {
  return (
    <span class="dial" data-ready={charge === 1} style={{ '--charge': charge }}>
      {children}
    </span>
  );
}
