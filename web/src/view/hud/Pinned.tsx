// Keeps an element over a place in the arena, or at the screen's edge with an arrow toward it.

import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../render/types';
import { isCovered, isOnScreen } from './edge';
import { isViewer, useMover, useScene } from './scene';

/** In tiles. `top` is the height and `z` that of the base, as on a drawn body. */
export interface Place {
  x: number;
  y: number;
  z?: number;
  top: number;
}

/** The height that is a share of the way up from a place's base. */
export function partWayUp({ z = 0, top }: Place, share: number): number {
  return z + (top - z) * share;
}

interface Props {
  /** Asked on every frame. */
  locate(): Place | undefined;
  /** Whether to stay at the edge when the place is off the screen or under a plate. */
  pointing?: boolean;
  /** Whether it goes when a wall stands between the camera and the place. */
  walled?: boolean;
  class: string;
  style?: Record<string, string>;
  children?: ComponentChildren;
}

/** Walls are tried at this share of a place's height, which for a soldier's tag is its chest. */
const SEEN_AT = 0.5;

const point = { x: 0, y: 0 };
const waist = { x: 0, y: 0 };

export function Pinned({
  locate,
  pointing = false,
  walled = false,
  class: name,
  style,
  children,
}: Props): JSX.Element {
  const scene = useScene();
  const { renderer, rim } = scene;
  const box = useRef<HTMLDivElement>(null);
  const arrow = useRef<HTMLElement>(null);
  const last = useRef({ where: '', transform: '' }).current;
  const put = (element: HTMLElement, where: string, { x, y }: Point): void => {
    if (where !== last.where) element.dataset.where = last.where = where;
    if (where === 'nowhere') return;
    const transform = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px)`;
    if (transform !== last.transform) element.style.transform = last.transform = transform;
  };
  // A soldier whose tag alone is under a plate can be seen, and a marker would only hide it.
  const isHidden = (place: Place): boolean =>
    pointing &&
    isCovered(point, rim) &&
    isCovered(renderer.project(place.x, place.y, partWayUp(place, SEEN_AT), waist), rim);
  useMover(() => {
    const [element, place] = [box.current, locate()];
    if (!element) return;
    rim.withdraw(element);
    if (!place || rim.width === 0 || isViewer(scene, place)) return put(element, 'nowhere', point);
    const { x, y } = renderer.project(place.x, place.y, place.top, point);
    if (walled && renderer.hides(place.x, place.y, partWayUp(place, SEEN_AT))) {
      return put(element, 'nowhere', point);
    }
    if (isOnScreen(point, rim) && !isHidden(place)) return put(element, 'arena', point);
    if (!pointing) return put(element, 'nowhere', point);
    rim.ask(element, { x, y }, (spot) => {
      const way = Math.atan2(y - spot.y, x - spot.x);
      if (arrow.current) arrow.current.style.rotate = `${way.toFixed(2)}rad`;
      put(element, 'edge', spot);
    });
  });
  return (
    <div class={`hud-pinned ${name}`} style={style} ref={box}>
      {pointing && <i class="hud-arrow" ref={arrow} />}
      {children}
    </div>
  );
}
