// Words that take the middle of the screen for a moment: kills, pickups, a fall, a round's result.

import type { JSX } from 'preact';
import { Badge } from '../art/Badge';
import { Portrait } from '../art/Portrait';
import { WeaponIcon } from '../art/WeaponIcon';
import './Moments.css';
import { readFall } from '../../game/readings';
import { readVerdict } from '../../game/wording';
import { Name } from './Name';
import { useReading, useScene } from './scene';

export function Cheers(): JSX.Element[] {
  return useScene().news.cheers.items.value.map(({ key, text, detail, colour }) => (
    <div key={key} class="hud-cheer outlined">
      {detail && <strong>{detail}</strong>}
      <p>
        {colour !== undefined && <Badge colour={colour} />} {text}
      </p>
    </div>
  ));
}

export function Headlines(): JSX.Element[] {
  return useScene().news.headlines.items.value.map(({ key, text, colour }) => (
    <p key={key} class="hud-headline outlined">
      {colour !== undefined && <Badge colour={colour} />} {text}
    </p>
  ));
}

export function Notes(): JSX.Element[] {
  return useScene().news.notes.items.value.map(({ key, picture, text }) => (
    <p key={key} class="hud-note outlined">
      <WeaponIcon weapon={picture} /> {text}
    </p>
  ));
}

export function Fallen(): JSX.Element | null {
  const { news, rim } = useScene();
  const fall = useReading(readFall);
  if (!fall) return null;
  const { colour, killer, wait, until, watching } = fall;
  const weapon = news.toppledWith.value;
  const mishap = news.mishap.value;
  return (
    <section class="hud-fallen plate" aria-label="Toppled" ref={rim.cover}>
      <Portrait colour={killer?.colour ?? colour} mood={killer ? 'happy' : 'fallen'} />
      <div>
        <small>{killer ? 'Toppled by' : 'You are down'}</small>
        {killer && <Name {...killer} />}
        {mishap && (
          <span>
            <WeaponIcon weapon={mishap.picture} /> You {mishap.text}
          </span>
        )}
        {weapon && (
          <small>
            <WeaponIcon weapon={weapon.look} /> {weapon.name}
          </small>
        )}
      </div>
      <div class="hud-fallen-wait">
        <small>{until}</small>
        {wait !== null && <b key={wait}>{wait}</b>}
        {wait === null && watching && (
          <p>
            Watching <Name {...watching} />
          </p>
        )}
      </div>
    </section>
  );
}

export function RoundResult(): JSX.Element | null {
  const verdict = useReading((frame, { ownSeat }) => readVerdict(frame, ownSeat));
  if (!verdict) return null;
  const { outcome, title, detail, colour } = verdict;
  return (
    <div class={`hud-verdict is-${outcome}`}>
      <strong class="outlined">{title}</strong>
      <p class="hud-pill">
        {colour !== undefined && <Badge colour={colour} />} {detail}
      </p>
    </div>
  );
}
