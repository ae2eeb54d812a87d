// The seek bar, with its marks, and the two ends of a clip.

import { useComputed, useSignal } from '@preact/signals';
import { type Mark, TICK_RATE } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clockTime } from '../../../game/replays/describe';
import { shown } from '../../../game/shown';
import { Marks } from './Marks';
import type { Playback } from './playback';
import { closeUpOn, lengthOf, type Span, shareOf } from './spans';
import type { TheatreProps } from './viewing';
import './Timeline.css';

/** The sliders count seconds, in steps of this many ticks. */
const STEP = 3;
/** How far a key moves the end of a clip. */
const NUDGE = TICK_RATE / 4;
/** A mark is named when the pointer is within this share of the timeline from it. */
const NEAR = 0.012;
const END_NAMES = { firstTick: 'Clip start', lastTick: 'Clip end' };

export function Timeline({ viewing }: TheatreProps): JSX.Element {
  const { playback } = viewing;
  const { whole, scrubbing } = playback;
  const clip = playback.clip.value;
  const study = viewing.study.value;
  const following = viewing.following.value;
  const pointed = useSignal<number | null>(null);
  // It must not shift under a finger.
  const held = useRef<Span>(whole);
  if (!scrubbing.value) held.current = clip ? closeUpOn(clip, whole) : whole;
  const range = held.current;

  useLayoutEffect(() => {
    const life = new AbortController();
    const letGo = (): void => {
      scrubbing.value = false;
    };
    for (const type of ['pointerup', 'pointercancel', 'blur']) {
      addEventListener(type, letGo, { signal: life.signal });
    }
    return () => {
      life.abort();
      letGo();
    };
  }, []);

  const point = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    pointed.value = range.firstTick + ((clientX - left) / width) * lengthOf(range);
  };
  const leave = (): void => {
    pointed.value = null;
  };
  const time = useComputed(() => clockTime(playback.tick.value - whole.firstTick));
  return (
    <div class="timeline" aria-busy={playback.waiting.value}>
      <time>{time}</time>
      <div class="timeline-track" onPointerMove={point} onPointerLeave={leave}>
        <Progress playback={playback} range={range} />
        {clip && <i class="timeline-clip" style={placed(clip, range)} />}
        {study && (
          <Marks
            study={study}
            range={range}
            seat={typeof following === 'number' ? following : null}
          />
        )}
        <Thumb playback={playback} range={range} />
        {clip && <End playback={playback} range={range} clip={clip} end="firstTick" />}
        {clip && <End playback={playback} range={range} clip={clip} end="lastTick" />}
        <Tip playback={playback} range={range} marks={study?.marks ?? []} pointed={pointed} />
      </div>
      <time>{clockTime(lengthOf(whole))}</time>
    </div>
  );
}

interface PartProps {
  playback: Playback;
  /** The stretch that the timeline shows. */
  range: Span;
}

function placed({ firstTick, lastTick }: Span, range: Span): Record<string, number> {
  return { '--from': shareOf(firstTick, range), '--to': shareOf(lastTick, range) };
}

/** The tick, to the slider's step, so that nothing is rendered more often than it can move. */
function useStepped({ tick }: Playback): number {
  return useComputed(() => Math.ceil(tick.value / STEP) * STEP).value;
}

function Progress({ playback, range }: PartProps): JSX.Element {
  const indexed = useComputed(() => shown.value?.playback?.indexedTick ?? 0).value;
  const style = {
    '--played': shareOf(useStepped(playback), range),
    '--indexed': shareOf(indexed, range),
  };
  return <i class="timeline-progress" style={style} />;
}

type SliderProps = PartProps & {
  label: string;
  tick: number;
  class: string;
  onMove(tick: number): void;
  onKeyDown?(event: KeyboardEvent): void;
};

function Slider({ playback, range, label, tick, onMove, ...rest }: SliderProps): JSX.Element {
  const { whole, scrubbing } = playback;
  const seconds = (at: number, round = Math.round): number =>
    (round((at - whole.firstTick) / STEP) * STEP) / TICK_RATE;
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={`${clockTime(tick - whole.firstTick)} of ${clockTime(lengthOf(whole))}`}
      min={seconds(range.firstTick, Math.floor)}
      max={seconds(range.lastTick, Math.ceil)}
      step={STEP / TICK_RATE}
      value={seconds(tick)}
      onPointerDown={() => {
        scrubbing.value = true;
      }}
      onInput={(event) => onMove(whole.firstTick + event.currentTarget.valueAsNumber * TICK_RATE)}
      {...rest}
    />
  );
}

function Thumb(props: PartProps): JSX.Element {
  const { playback } = props;
  const tick = useStepped(playback);
  return (
    <Slider
      {...props}
      class="timeline-thumb"
      label="Timeline"
      tick={tick}
      onMove={(to) => playback.seek(to)}
    />
  );
}

function End({ clip, end, ...props }: PartProps & { clip: Span; end: keyof Span }): JSX.Element {
  const { playback } = props;
  const move = (to: number): void => playback.seek(playback.trim(end, to)[end]);
  const nudge = (event: KeyboardEvent): void => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    playback.pause();
    move(clip[end] + way * NUDGE);
  };
  return (
    <Slider
      {...props}
      class="timeline-end"
      label={END_NAMES[end]}
      tick={clip[end]}
      onMove={move}
      onKeyDown={nudge}
    />
  );
}

/** The time under the pointer or the finger, and what happened then. */
function Tip(
  props: PartProps & { marks: Mark[]; pointed: { value: number | null } },
): JSX.Element | null {
  const { playback, range, marks, pointed } = props;
  const tick = playback.scrubbing.value ? playback.tick.value : pointed.value;
  if (tick === null) return null;
  const away = (mark: Mark): number => Math.abs(mark.tick - tick);
  const [near] = marks
    .filter((mark) => away(mark) < NEAR * lengthOf(range))
    .sort((a, b) => away(a) - away(b));
  const share = shareOf(tick, range);
  return (
    <p class="timeline-tip plate" style={{ '--at': share }} aria-hidden="true">
      <b>{clockTime(range.firstTick + share * lengthOf(range) - playback.whole.firstTick)}</b>
      {near?.text}
    </p>
  );
}
