// The minimap's dots for creatures and armies. Hundreds of them share one canvas.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isInCrowd } from '../../game/readings';
import { PREVIEW_MARGIN } from '../art/ArenaPreview';
import { colourOf } from '../art/colours';
import { useMover, useScene } from './scene';

/** The dots move once in this many ticks. */
const DOT_TICKS = 6;
/** The canvas's longer side, in pixels. */
const PIXELS = 384;
/** A dot's width, as a part of the arena's longer side. */
const WIDTH = { creature: 1 / 32, boss: 2.4 / 32, unit: 1 / 64 };
const CREATURE_PAINT = '#ff3d2e';

export function Crowd(): JSX.Element {
  const { catalog, shown, match } = useScene();
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef(-1);
  const [across, down] = [match.arena.width, match.arena.height];
  const scale = PIXELS / (Math.max(across, down) + 2 * PREVIEW_MARGIN);
  const pixels = (tiles: number): number => Math.round((tiles + 2 * PREVIEW_MARGIN) * scale);
  useMover(() => {
    const { frame } = shown.peek();
    const beat = Math.floor(frame.status.tick / DOT_TICKS);
    const pen = beat !== drawn.current && canvas.current?.getContext('2d');
    if (!pen) return;
    drawn.current = beat;
    pen.setTransform(scale, 0, 0, scale, PREVIEW_MARGIN * scale, PREVIEW_MARGIN * scale);
    pen.clearRect(-PREVIEW_MARGIN, -PREVIEW_MARGIN, PIXELS / scale, PIXELS / scale);
    paintDots(pen, frame, catalog, Math.max(across, down));
  });
  return <canvas class="hud-crowd" ref={canvas} width={pixels(across)} height={pixels(down)} />;
}

/** Neighbouring rows of one colour are filled together. */
function paintDots(
  pen: CanvasRenderingContext2D,
  { bodies }: Frame,
  catalog: Catalog,
  side: number,
): void {
  let paint = '';
  pen.beginPath();
  for (const body of bodies) {
    if (!isInCrowd(body, catalog)) continue;
    const { x, y, colour } = body;
    const wanted = colour === undefined ? CREATURE_PAINT : colourOf(colour).paint;
    if (wanted !== paint) {
      pen.fill();
      pen.beginPath();
      pen.fillStyle = paint = wanted;
    }
    const tier = catalog.kinds[body.kind]?.tier;
    const radius = (side * WIDTH[tier === 'boss' ? tier : tier ? 'creature' : 'unit']) / 2;
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  pen.fill();
}
