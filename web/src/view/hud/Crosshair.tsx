// Hit marks and the reload ring around the mouse. The crosshair itself is the cursor, which never lags.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { openDialogs } from '../../ui/Dialog';
import './Crosshair.css';
import { ReloadRing } from './Ring';
import { useScene } from './scene';

const MARK = 'M-15-15l7 7M15-15l-7 7M-15 15l7-7M15 15l-7-7';

export function Crosshair(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      if (box.current) box.current.style.transform = `translate(${clientX}px,${clientY}px)`;
    };
    // A mouse that has not moved since Play was pressed makes itself known by `pointerover`.
    const stop = new AbortController();
    for (const type of ['pointermove', 'pointerover'] as const) {
      addEventListener(type, follow, { capture: true, passive: true, signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  return (
    <div class="hud-crosshair" ref={box} hidden={openDialogs.value.length > 0} aria-hidden="true">
      <HitMarks />
      <ReloadRing />
    </div>
  );
}

export function HitMarks(): JSX.Element[] {
  return useScene().news.marks.items.value.map(({ key, kill }) => (
    <svg
      key={key}
      class={kill ? 'hud-mark is-kill' : 'hud-mark'}
      viewBox="-24 -24 48 48"
      stroke-linecap="round"
      aria-hidden="true"
    >
      <path d={MARK} stroke="var(--ink)" stroke-width="6.5" />
      <path d={MARK} stroke="currentColor" stroke-width="3" />
    </svg>
  ));
}
