// A mark on the minimap that follows a place in the arena.

import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { PREVIEW_MARGIN } from '../art/ArenaPreview';
import type { Point } from '../render/types';
import { useMover, useScene } from './scene';

interface Props {
  locate(): Point | undefined;
  class: string;
  style?: Record<string, string>;
  children?: ComponentChildren;
}

/** A dot is as large as the map, so that it can move by percentages without measuring anything. */
export function MapDot({ locate, class: name, style, children }: Props): JSX.Element {
  const { arena } = useScene().match;
  const box = useRef<HTMLDivElement>(null);
  const last = useRef('');
  const percent = (at: number, size: number): number =>
    Math.round(((at + PREVIEW_MARGIN) / (size + 2 * PREVIEW_MARGIN)) * 200) / 2;
  useMover(() => {
    const at = locate();
    if (!at || !box.current) return;
    const transform = `translate(${percent(at.x, arena.width)}%,${percent(at.y, arena.height)}%)`;
    if (transform !== last.current) box.current.style.transform = last.current = transform;
  });
  return (
    <div class={`hud-dot ${name}`} style={style} ref={box}>
      {children}
    </div>
  );
}
