// A canvas over a minimap, which is painted afresh every so often.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { PREVIEW_MARGIN } from '../art/ArenaPreview';
import { useMover, useScene } from './scene';

/** The canvas's pixels to a tile. */
const SCALE = 3;
/** Milliseconds between paintings. Neither divides the other, so they seldom share a frame. */
export const REPAINT = { armies: 140, ground: 450 };

interface Props {
  every: number;
  /** The pen draws in tiles. */
  paint(pen: CanvasRenderingContext2D): void;
}

export function MapLayer({ every, paint }: Props): JSX.Element {
  const { arena } = useScene().match;
  const pixels = (tiles: number): number => (tiles + 2 * PREVIEW_MARGIN) * SCALE;
  const [width, height] = [pixels(arena.width), pixels(arena.height)];
  const canvas = useRef<HTMLCanvasElement>(null);
  const due = useRef(0);
  useMover(() => {
    const now = performance.now();
    const pen = now >= due.current && canvas.current?.getContext('2d');
    if (!pen) return;
    due.current = now + every;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(SCALE, 0, 0, SCALE, PREVIEW_MARGIN * SCALE, PREVIEW_MARGIN * SCALE);
    paint(pen);
  });
  return <canvas ref={canvas} width={width} height={height} />;
}
