// What a first-person video has in front of the soldier's eyes: a crosshair or a scope, and the
// frame of the drone's picture.

import { CREAM, INK } from '../art/colours';
import { EYEPIECE, SURROUND } from '../art/eyepiece';
import type { Box, Size } from '../render/types';
import { type HudPainter, YELLOW } from './hudPainter';

/** `mark` is the newest hit that is still shown. */
export function paintCrosshair(
  sign: HudPainter,
  { width, height }: Size,
  mark: { kill: boolean } | undefined,
): void {
  const [x, y] = [width / 2, height / 2];
  const paint = mark ? YELLOW : CREAM;
  const reach = mark?.kill ? 22 : 14;
  for (const side of [-reach, reach]) {
    sign.gauge(x + side, y, 12, 4, 1, paint);
    sign.gauge(x, y + side, 4, 12, 1, paint);
  }
}

export function paintEyepiece({ pen }: HudPainter, { width, height }: Size, opacity: number): void {
  const radius = Math.min(width, height) / 2;
  pen.save();
  pen.globalAlpha = opacity;
  pen.translate(width / 2, height / 2);
  const surround = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [at, paint] of SURROUND) surround.addColorStop(at, paint);
  pen.fillStyle = surround;
  pen.fillRect(-width / 2, -height / 2, width, height);
  pen.scale(radius / 100, radius / 100);
  for (const { path, paint, width: lineWidth, dashes = [] } of EYEPIECE) {
    Object.assign(pen, { strokeStyle: paint, lineWidth, lineCap: 'butt' });
    pen.setLineDash(dashes);
    pen.stroke(new Path2D(path));
  }
  pen.restore();
}

export function paintDroneFrame(
  sign: HudPainter,
  { x, y, width, height }: Box,
  em: number,
  { look, name }: { look: string; name: string },
): void {
  const { pen } = sign;
  for (const [strokeStyle, lineWidth] of [
    [INK, 11],
    [CREAM, 5],
  ] as const) {
    Object.assign(pen, { strokeStyle, lineWidth, lineJoin: 'round' });
    pen.strokeRect(x, y, width, height);
  }
  const label = [{ weapon: look }, { text: name }];
  sign.line(label, x + 0.7 * em, y + height, { em, anchor: 0, plate: CREAM });
}
