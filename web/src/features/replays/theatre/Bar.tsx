// The bar under a replay: the timeline, the transport, the camera, and what can be made of it.

import { useComputed } from '@preact/signals';
import { TICK_RATE } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { atTable, shown } from '../../../game/shown';
import { ViewButton } from '../../../match/ViewButton';
import { Button, type ButtonProps } from '../../../ui/Button';
import { Icon, type IconName } from '../../../ui/Icon';
import { Badge } from '../../../view/art/Badge';
import { type Playback, SPEEDS } from './playback';
import { lengthOf } from './spans';
import { Timeline } from './Timeline';
import { takeOverHere } from './takeOver';
import type { TheatreProps } from './viewing';
import './Bar.css';

export function Bar({ viewing }: TheatreProps): JSX.Element {
  const { playback } = viewing;
  const bar = useRef<HTMLElement>(null);
  const over = viewing.atResults.value;
  const clipping = useComputed(() => playback.clip.value !== null).value;
  // With the focus on Pause, a gamepad's A works at once, and again after the results.
  useEffect(() => {
    const elsewhere = document.activeElement?.closest('.theatre-bar, dialog');
    if (!over && !elsewhere) bar.current?.querySelector('button')?.focus();
  }, [over, clipping]);
  // A click leaves the focus alone, so that Space goes on meaning Pause.
  const keepFocus = (event: MouseEvent): void => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  };
  return (
    <section
      class="theatre-bar"
      aria-label="Playback"
      ref={bar}
      data-bare={viewing.bare.value}
      onMouseDown={keepFocus}
    >
      <Timeline viewing={viewing} />
      <div class="theatre-tools">
        <Transport playback={playback} />
        <CameraButton viewing={viewing} />
      </div>
      <div class="theatre-tools">
        {atTable.value ? (
          <Tool icon="eye" label="Hide the bar" onClick={() => viewing.toggleBar()} />
        ) : (
          <ViewButton onFirstPerson={() => viewing.findEyes()} />
        )}
        {clipping ? <ClipTools viewing={viewing} /> : <ReplayTools viewing={viewing} />}
      </div>
    </section>
  );
}

/** Brings the bar back where a tap on the picture does not. */
export function ShowBar({ viewing }: TheatreProps): JSX.Element | null {
  if (!atTable.value || !viewing.bare.value || viewing.atResults.value) return null;
  const show = (): void => viewing.toggleBar();
  return <Tool class="theatre-show" icon="eye" label="Show the bar" onClick={show} />;
}

type ToolProps = ButtonProps & { icon: IconName; label: string; children?: ComponentChildren };

/** Its label is in view only if it is also its child, and there is room. */
function Tool({ icon, label, children, ...rest }: ToolProps): JSX.Element {
  return (
    <Button small aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {children && <span>{children}</span>}
    </Button>
  );
}

function Transport({ playback }: { playback: Playback }): JSX.Element {
  const speed = playback.speed.value;
  const [label, icon] = playback.ended.value
    ? (['Play from the start', 'reload'] as const)
    : playback.paused.value
      ? (['Play', 'play'] as const)
      : (['Pause', 'pause'] as const);
  // A disabled button would drop the focus in the middle of a run of presses.
  const pace = (by: 1 | -1): ButtonProps => ({
    'aria-disabled': !SPEEDS[SPEEDS.indexOf(speed) + by],
    onClick: () => playback.changeSpeed(by),
  });
  return (
    <>
      <Tool kind="primary" icon={icon} label={label} onClick={() => playback.toggle()} />
      <Tool icon="stepBack" label="Back one tick" onClick={() => playback.step(-1)} />
      <Tool icon="stepOn" label="Forward one tick" onClick={() => playback.step(1)} />
      <div class="theatre-speed">
        <Tool icon="minus" label="Slower" {...pace(-1)} />
        <output aria-label="Speed">{speed}×</output>
        <Tool icon="plus" label="Faster" {...pace(1)} />
      </div>
    </>
  );
}

function CameraButton({ viewing }: TheatreProps): JSX.Element {
  const row = useComputed(() =>
    shown.value?.frame.seats.find(({ seat }) => seat === viewing.seat.value),
  );
  const name = useComputed(() => row.value?.name).value;
  const colour = useComputed(() => row.value?.colour).value;
  const directed = viewing.following.value === 'director';
  const nobody = viewing.orbit.value ? 'Free camera' : directed ? 'Director' : 'Whole table';
  return (
    <Button
      small
      class="theatre-camera"
      title="Camera"
      aria-label={`Following ${directed ? 'the director' : (name ?? nobody)}`}
      onClick={() => viewing.open('camera')}
    >
      {directed || colour === undefined ? <Icon name="camera" /> : <Badge colour={colour} />}
      <bdi class="clipped">{name ?? nobody}</bdi>
    </Button>
  );
}

function ReplayTools({ viewing }: TheatreProps): JSX.Element {
  return (
    <>
      <Tool icon="star" label="Highlights" onClick={() => viewing.open('highlights')}>
        Highlights
      </Tool>
      <Tool icon="scores" label="Report" onClick={() => viewing.open('report')} />
      <Tool icon="scissors" label="Clip" onClick={() => viewing.toggleClip()}>
        Clip
      </Tool>
      <Tool icon="share" label="Share" onClick={() => viewing.open('share')}>
        Share
      </Tool>
      <Button
        small
        kind="primary"
        disabled={viewing.over.value}
        onClick={() => takeOverHere(viewing)}
      >
        <Icon name="crosshair" />
        Take over
      </Button>
    </>
  );
}

function ClipTools({ viewing }: TheatreProps): JSX.Element {
  const { playback } = viewing;
  const clip = playback.clip.value;
  const seconds = clip ? lengthOf(clip) / TICK_RATE : 0;
  return (
    <>
      <Button
        small
        aria-label="Start here"
        title="Start here"
        onClick={() => playback.trim('firstTick')}
      >
        Start
      </Button>
      <Button
        small
        aria-label="End here"
        title="End here"
        onClick={() => playback.trim('lastTick')}
      >
        End
      </Button>
      <Button small onClick={() => viewing.toggleClip()}>
        Cancel
      </Button>
      <Button small kind="primary" aria-label="Share clip" onClick={() => viewing.open('share')}>
        <Icon name="share" />
        Share {seconds.toFixed(seconds < 20 ? 1 : 0)} s
      </Button>
    </>
  );
}
