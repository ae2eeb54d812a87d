// Holds a solo match for a count of three whenever the player comes to it in mid-fight: on
// Continue, on a take-over, and after the engine or the picture was lost.

import { effect, useComputed } from '@preact/signals';
import type { MatchInfo } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shown } from '../game/shown';
import { openDialogs } from '../ui/Dialog';
import { pictureLost } from '../view/stage';
import type { MatchLoop } from './loop';
import './CountIn.css';

const BEATS = 3;
const BEAT_MILLISECONDS = 800;

interface CountInProps {
  client: SimClient;
  info: MatchInfo;
  loop: MatchLoop;
  caption: string;
}

export function CountIn({ client, info, loop, caption }: CountInProps): JSX.Element | null {
  const [count, setCount] = useState(0);
  const release = useRef<(() => void) | undefined>(undefined);
  const covered = useComputed(() => openDialogs.value.length > 0).value;

  useLayoutEffect(() => {
    if (info.kind !== 'solo') return;
    const begin = (): void => {
      // A match that is counting down by itself, or is over, needs no other count.
      if (shown.peek()?.frame.status.phase !== 'playing') return;
      // The hold cannot wait for a render, as the clock would run until then.
      release.current ??= loop.holdClock();
      setCount(BEATS);
    };
    const stopWatching = effect(() => void (loop.drawn.value && !pictureLost.value && begin()));
    const stopListening = client.on('replaced', begin);
    return () => {
      stopWatching();
      stopListening();
      release.current?.();
    };
  }, []);

  useEffect(() => {
    if (count === 0 || covered) return;
    const timer = setTimeout(() => {
      setCount(count - 1);
      if (count > 1) return;
      release.current?.();
      release.current = undefined;
    }, BEAT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [count, covered]);

  if (count === 0) return null;
  return (
    <p class="count-in plate" role="status">
      <b key={count}>{count}</b>
      {caption}
    </p>
  );
}
