// Scrolls the camera while the mouse is at the screen's edge.

import { CENTRED, type Stick } from '../../input/stick';
import type { Point, Size } from '../../render/types';

/** The width of the band along each edge, in pixels. */
const BAND = 8;
/** A mouse that has left the window pushes on for this long, in milliseconds: it overshot. */
const OVERSHOOT = 700;

/** `leftFor` is how long ago the mouse left the window at `at`, or null while it is inside. */
export function edgePush(at: Point, { width, height }: Size, leftFor: number | null): Stick {
  if (leftFor !== null && leftFor > OVERSHOOT) return CENTRED;
  const along = (place: number, side: number): number =>
    Number(place >= side - BAND) - Number(place < BAND);
  return { x: along(at.x, width), y: along(at.y, height) };
}
