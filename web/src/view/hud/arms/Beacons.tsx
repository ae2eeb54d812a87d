// The beacons under the clock: who holds each, and who is taking it.

import type { JSX } from 'preact';
import { Link } from '../front/Chain';
import { readObjectives } from '../markers';
import { useReading } from '../scene';

export function Beacons(): JSX.Element | null {
  const beacons = useReading((frame) =>
    readObjectives(frame).filter(({ kind }) => kind === 'beacon'),
  );
  if (beacons.length === 0) return null;
  return (
    <ol class="hud-chain is-loose" aria-label="Beacons">
      {beacons.map((beacon) => (
        <Link key={beacon.id} {...beacon} open />
      ))}
    </ol>
  );
}
