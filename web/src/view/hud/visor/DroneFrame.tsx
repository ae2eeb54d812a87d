// The frame round the drone's picture. The renderer draws that, in the box that this gives it.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { readDrone } from '../../../game/readings';
import { WeaponIcon } from '../../art/WeaponIcon';
import { useMover, useReading, useScene } from '../scene';

export function DroneFrame(): JSX.Element {
  const { renderer, catalog } = useScene();
  const { look, name } = useReading((frame) => readDrone(frame, catalog));
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The whole visor is watched, since a turned phone moves the frame without resizing it.
    const observer = new ResizeObserver(() =>
      renderer.showInset(box.current?.getBoundingClientRect() ?? null),
    );
    if (box.current?.parentElement) observer.observe(box.current.parentElement);
    return () => {
      observer.disconnect();
      renderer.showInset(null);
    };
  }, [renderer]);
  useMover(() => box.current?.toggleAttribute('data-live', renderer.hasInset));
  return (
    <div class="hud-drone" ref={box}>
      <p class="hud-pill">
        <WeaponIcon weapon={look} /> {name}
      </p>
    </div>
  );
}
