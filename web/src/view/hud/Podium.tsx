// The best three on toy blocks, with a crown for an outright winner.

import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import { paintStyle } from '../art/colours';
import { Portrait } from '../art/Portrait';
import './Podium.css';
import type { Standing } from '../../game/standings';

/** A soldier stands on each block that is given no other `figure`. */
type Placed = Standing & { figure?: JSX.Element };

export function Podium({ standings }: { standings: readonly Placed[] }): JSX.Element {
  return (
    <ol class="podium" aria-label="Podium">
      {standings.slice(0, 3).map((standing) => (
        <Step key={standing.team} {...standing} />
      ))}
    </ol>
  );
}

function Step({ name, colour, score, time, place, leading, figure }: Placed): JSX.Element {
  return (
    <li style={{ ...paintStyle(colour), '--place': place }} class={leading ? 'is-winner' : ''}>
      {leading && <Icon name="crown" class="podium-crown" />}
      {figure ?? <Portrait colour={colour} mood={leading ? 'happy' : 'calm'} />}
      <div class="podium-block plate">
        <b class={time && 'is-time'}>{time ?? score}</b>
        <bdi>{name}</bdi>
      </div>
    </li>
  );
}
