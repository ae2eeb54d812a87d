// The last few kills and lines from the mode, newest on top.

import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import { Badge } from '../art/Badge';
import { WeaponIcon } from '../art/WeaponIcon';
import './Feed.css';
import { Name } from './Name';
import type { FeedLine } from './news';
import { useScene } from './scene';

export function Feed(): JSX.Element {
  const { news, rim } = useScene();
  const lines = news.feed.items.value.map((line) => <Line key={line.key} line={line} />);
  return (
    <ol class="hud-feed" aria-label="Feed" ref={rim.cover}>
      {lines.reverse()}
    </ol>
  );
}

function Line({ line }: { line: FeedLine }): JSX.Element {
  if ('mishap' in line) {
    return (
      <li class={`plate is-${line.part}`}>
        <WeaponIcon weapon={line.mishap.picture} />
        <Name {...line.victim} />
        <span> {line.mishap.text}</span>
      </li>
    );
  }
  if ('text' in line) {
    return (
      <li class="plate is-news">
        {line.colour !== undefined && <Badge colour={line.colour} />}
        <span>{line.text}</span>
      </li>
    );
  }
  return (
    <li class={`plate is-${line.part}`}>
      {line.killer && <Name {...line.killer} />}
      <WeaponIcon weapon={line.weapon} />
      {line.head && <Icon name="crosshair" />}
      <span class="visually-hidden"> toppled </span>
      <Name {...line.victim} />
    </li>
  );
}
