// A room's running record: who has won how many of its matches.

import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import { Badge } from '../art/Badge';
import './Name.css';
import './WinRecord.css';

export interface Wins {
  name: string;
  wins: number;
  colour?: number;
}

export function WinRecord({ record }: { record: readonly Wins[] }): JSX.Element {
  const best = [...record].sort((a, b) => b.wins - a.wins);
  return (
    <section class="win-record" aria-label="Wins in this room">
      <h3>
        <Icon name="trophy" /> Wins
      </h3>
      {best.map(({ name, wins, colour }, place) => (
        <span class="named" key={place}>
          {colour !== undefined && <Badge colour={colour} />}
          <bdi class="clipped">{name}</bdi> <b>{wins}</b>
        </span>
      ))}
    </section>
  );
}
