// A player's badge and name. The name is text in its own direction, cut short if it does not fit.

import type { JSX } from 'preact';
import { Badge } from '../art/Badge';
import './Name.css';
import type { Who } from '../../game/readings';

export function Name({ name, colour }: Who): JSX.Element {
  return (
    <span class="named">
      <Badge colour={colour} />
      <bdi class="clipped">{name}</bdi>
    </span>
  );
}
