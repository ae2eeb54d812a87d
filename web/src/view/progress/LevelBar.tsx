// A level on a brass disc, and how far it is to the next.

import type { ComponentChildren, JSX } from 'preact';
import { levelAt } from '../../game/progress/experience';
import { Progress } from '../../ui/Progress';
import './LevelBar.css';

export function LevelBar(props: { experience: number; children: ComponentChildren }): JSX.Element {
  const { level, into, span } = levelAt(props.experience);
  return (
    <div class="level-bar">
      <b role="img" aria-label={`Level ${level}`}>
        {level}
      </b>
      <p>
        <span>{props.children}</span>{' '}
        <small>
          {Math.ceil(span - into).toLocaleString('en-GB')} to level {level + 1}
        </small>
      </p>
      <Progress label={`Progress to level ${level + 1}`} share={into / span} />
    </div>
  );
}
