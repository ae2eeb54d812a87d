// The game's name in letter blocks.

import type { JSX } from 'preact';
import './Logo.css';

/** How many degrees askew each block stands. */
const TILTS = [-5, 3, -2, 4, -3, 2, -4, 5];

export function Logo(): JSX.Element {
  return (
    <h1 class="logo" aria-label="Tinfront">
      {TILTS.map((tilt, place) => (
        <span key={tilt} aria-hidden="true" style={{ '--place': place, rotate: `${tilt}deg` }}>
          {'TINFRONT'.charAt(place)}
        </span>
      ))}
    </h1>
  );
}
