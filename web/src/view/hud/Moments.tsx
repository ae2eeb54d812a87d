// Words that take the middle of the screen for a moment: kills, pickups, a fall, a round's result.

import type { JSX } from 'preact';
import { Badge } from '../art/Badge';
import { Portrait } from '../art/Portrait';
import { WeaponIcon } from '../art/WeaponIcon';
import './Moments.css';
import { readFall, type Who } from '../../game/readings';
import { liveBindings } from '../../game/settings/view';
import { readVerdict } from '../../game/wording';
import { Chevron } from '../../ui/Chevron';
import { device } from '../input/device';
import { labelOf } from '../input/labels';
import { Name } from './Name';
import { pressedOnLanding } from './pressing';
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
  const { colour, killer, wait, until, watching, canChoose } = fall;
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
      </div>
      {watching && <Watching who={watching} canChoose={canChoose} />}
    </section>
  );
}

/** Whose eyes the fallen have, between the buttons that choose another's. */
function Watching({ who, canChoose }: { who: Who; canChoose: boolean }): JSX.Element {
  const chooses = useReading((_, { ownSeat }) => ownSeat !== null) && canChoose;
  return (
    <p class="hud-watching">
      {chooses && <WatchButton way={-1} />}
      <span>
        Watching <Name {...who} />
      </span>
      {chooses && <WatchButton way={1} />}
    </p>
  );
}

function WatchButton({ way }: { way: 1 | -1 }): JSX.Element {
  const { onWatch } = useScene();
  const { main, spare, pad } = liveBindings.value[way > 0 ? 'nextWeapon' : 'previousWeapon'];
  // The second key is a letter, where the first is the wheel, whose name would not fit.
  const code = { mouse: spare ?? main, gamepad: pad, touch: null }[device.value];
  return (
    <button
      type="button"
      aria-label={way > 0 ? 'Watch next' : 'Watch previous'}
      {...pressedOnLanding(() => onWatch?.(way))}
    >
      <Chevron toward={way > 0 ? 'right' : 'left'} />
      {code && <kbd>{labelOf(code)}</kbd>}
    </button>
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
