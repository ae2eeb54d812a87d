// Draws a small picture from flat coats of paint with ink outlines.

import type { JSX } from 'preact';
import '../../ui/art.css';
import { BRASS, CREAM, colourOf, INK } from './colours';

export const PAINT = {
  ink: INK,
  cream: CREAM,
  brass: BRASS,
  blue: colourOf(0).paint,
  red: colourOf(1).paint,
  tin: '#cfd6e6',
  iron: '#6c6890',
  wood: '#b9683a',
  green: '#5cbf5a',
  teal: '#2e9c9a',
  skin: '#ffd2a6',
  /** Leaves only the outline. */
  line: 'none',
} as const;

/** A paint and the path that it fills. Later coats cover earlier ones. */
export type Coat = readonly [paint: string, path: string];

interface Props {
  coats: readonly Coat[];
  width: number;
  height: number;
  class: string;
}

export function Painted({ coats, width, height, class: name }: Props): JSX.Element {
  return (
    <svg
      class={name}
      viewBox={`0 0 ${width} ${height}`}
      stroke={INK}
      stroke-width="1.7"
      aria-hidden="true"
    >
      {coats.map(([paint, path]) => (
        <path key={path} d={path} fill={paint} />
      ))}
    </svg>
  );
}
