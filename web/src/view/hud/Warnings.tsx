// A glow and a sign at the screen's edge, on the side that a long shot came from.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../ui/Icon';
import type { Point } from '../render/types';
import { useMover, useScene } from './scene';

/** In pixels: far enough that the rim's middle and the soldier are as one place. */
const FAR = 1e4;

export function Warnings(): JSX.Element[] {
  return useScene().news.longShots.items.value.map(({ key, from }) => (
    <Warning key={key} from={from} />
  ));
}

function moveTo({ style }: HTMLElement, { x, y }: Point): void {
  style.transform = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px)`;
}

/** It gives only a direction, as the sound does, so it never shows where someone hides. */
function Warning({ from }: { from: number }): JSX.Element {
  const { renderer, rim } = useScene();
  const box = useRef<HTMLDivElement>(null);
  const glow = useRef<HTMLElement>(null);
  useMover(() => {
    const element = box.current;
    if (!element || !glow.current) return;
    const { view, yaw, pitch } = renderer.camera;
    // Through a soldier's eyes, up is ahead. From above, the tilt shortens north and south.
    const way =
      view === 'above'
        ? Math.atan2(Math.sin(from) * Math.sin(-pitch), Math.cos(from))
        : from - yaw - Math.PI / 2;
    const [across, down] = [Math.cos(way), Math.sin(way)];
    const run = Math.min(rim.width / Math.abs(across), rim.height / Math.abs(down)) / 2;
    moveTo(glow.current, { x: rim.width / 2 + across * run, y: rim.height / 2 + down * run });
    rim.ask(element, { x: across * FAR, y: down * FAR }, (spot) => {
      moveTo(element, spot);
      element.style.setProperty('--way', `${way.toFixed(2)}rad`);
    });
  });
  return (
    <>
      <i class="hud-warning-glow" ref={glow} />
      <div class="hud-pinned hud-warning" data-where="edge" ref={box}>
        <i class="hud-arrow" />
        <b>
          <Icon name="warning" />
        </b>
      </div>
    </>
  );
}
