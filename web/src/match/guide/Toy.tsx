// A kind's picture in the guide, alone or over its name.

import type { ComponentChildren, JSX } from 'preact';
import { KindPortrait } from '../../view/art/KindPortrait';
import type { Kind } from '../../view/command/census';

/** The colours of the faction that is being read about, and of its foes. */
export const SIDE = { own: 0, foe: 1 };

interface ToyProps {
  kind: Kind;
  colour?: number;
  children?: ComponentChildren;
}

export function Picture({ kind, colour = SIDE.own }: ToyProps): JSX.Element {
  return (
    <span class="guide-picture" aria-hidden="true">
      <KindPortrait kind={kind} colour={colour} />
    </span>
  );
}

export function Toy({ children, ...picture }: ToyProps): JSX.Element {
  return (
    <li class="guide-toy">
      <Picture {...picture} />
      {picture.kind.name}
      {children}
    </li>
  );
}
