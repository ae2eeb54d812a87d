// A team's shape in its colour.

import type { JSX } from 'preact';
import '../../ui/art.css';
import { colourOf, INK } from './colours';

interface Props {
  colour: number;
  /** Set when it lies on its own colour, where it is drawn in that colour's text. */
  onPaint?: boolean;
  class?: string;
}

export function Badge({ colour, onPaint = false, class: extra = '' }: Props): JSX.Element {
  const { name, shape, paint, text, badge } = colourOf(colour);
  return (
    <svg class={`badge ${extra}`} viewBox="0 0 24 24" role="img" aria-label={`${name} ${shape}`}>
      <path d={badge} fill={onPaint ? text : paint} stroke={INK} stroke-width="2.4" />
    </svg>
  );
}
