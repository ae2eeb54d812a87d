// What is laid over the battlefield itself: the box, the gamepad's cursor, and the ghost's label.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMover, useScene } from '../../hud/scene';
import type { Point } from '../../render/types';
import { isAtBase } from '../sites';
import { useDesk } from './context';

/** What is pinned keeps this share of the screen from each edge, where the plates are. */
const CLEAR = { side: 0.12, top: 0.12, bottom: 0.26 };

export function Box(): JSX.Element | null {
  const box = useDesk().cursor.box.value;
  if (!box) return null;
  const [from, to] = box;
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return (
    <div
      class="command-box"
      style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}
    />
  );
}

interface PinProps {
  /** Asked on every frame. `up` is in tiles above the floor. */
  locate(): (Point & { up: number }) | null | undefined;
  class: string;
  children?: ComponentChildren;
}

/** Keeps over a place in the arena. Out of view, it waits at the edge with `--way` turned toward it. */
export function Pin({ locate, class: name, children }: PinProps): JSX.Element {
  const { renderer } = useScene();
  const { picture } = useDesk().commander;
  const box = useRef<HTMLDivElement>(null);
  // Measured once for each render, as measuring on every frame would force a layout.
  const halfWidth = useRef(0);
  useLayoutEffect(() => {
    halfWidth.current = (box.current?.firstElementChild?.clientWidth ?? 0) / 2;
  });
  useMover(() => {
    const [element, place] = [box.current, locate()];
    if (!element) return;
    element.style.visibility = place ? '' : 'hidden';
    if (!place) return;
    const at = { x: 0, y: 0 };
    renderer.project(place.x, place.y, renderer.floorAt(place.x, place.y) + place.up, at);
    const { width, height } = picture.size();
    const side = Math.max(width * CLEAR.side, halfWidth.current);
    const x = Math.round(Math.min(Math.max(at.x, side), width - side));
    const y = Math.round(Math.min(Math.max(at.y, height * CLEAR.top), height * (1 - CLEAR.bottom)));
    const away = Math.hypot(at.x - x, at.y - y) > 1;
    element.style.translate = `${x}px ${y}px`;
    element.dataset.away = String(away);
    element.style.setProperty(
      '--way',
      `${away ? Math.atan2(at.y - y, at.x - x).toFixed(2) : Math.PI / 2}rad`,
    );
  });
  return (
    <div class={`command-pin ${name}`} ref={box}>
      {children}
    </div>
  );
}

/** The name of the building in hand, and why it does not fit. */
export function GhostLabel(): JSX.Element | null {
  const { blueprint, view, census } = useDesk().commander;
  const [kind, fit] = [blueprint.kind.value, blueprint.fit.value];
  if (!kind || !fit) return null;
  return (
    <Pin
      class="is-ghost"
      locate={() => view.ghost && { ...view.ghost, y: view.ghost.y - kind.radius, up: kind.height }}
    >
      <p class={`hud-pill ${fit.refusal ? 'is-refusal' : ''}`} role="status">
        {fit.refusal || kind.name}
        {!fit.refusal && isAtBase(census.peek(), fit) && (
          <span class="command-away">at your base</span>
        )}
      </p>
    </Pin>
  );
}

/** It stays in the middle, and the battlefield moves under it. */
export function PadCursor(): JSX.Element {
  const brush = useDesk().cursor.brush.value;
  return <div class="command-cursor">{brush > 0 && <i style={{ width: `${2 * brush}px` }} />}</div>;
}
