// Paints a room all the way round, out of focus. Its units are degrees: along the horizon, and up.

import { Chance } from '../../chance';
import { Brush } from '../../paint/brush';

export const ELEVATIONS = { lowest: -22, span: 90 };
/** Pixels to a degree, as sketched and as shown. Enlarging the sketch is what blurs it. */
const [SKETCHED, SHOWN] = [2, 5.6];

/** Paints something whose left edge is at zero. */
export type Furnishing = (brush: Brush, chance: Chance) => void;

/** A furnishing, and the bearings at which it stands. */
type Placed = readonly [Furnishing, ...number[]];

export interface Room {
  /** The wall or the sky: at the horizon, half-way up, and overhead. */
  wall: readonly [string, string, string];
  /** What lies below the table. */
  floor: string;
  haze: string;
  /** How much of the haze lies over everything, as two hex digits. */
  depth: string;
  furnishings: readonly Placed[];
  /** These are painted last and sharp, as bright lights stay when all else is blurred. */
  lights: readonly Placed[];
}

function inDegrees(scale: number, under?: Brush): Brush {
  const brush = new Brush(Math.round(360 * scale), Math.round(ELEVATIONS.span * scale));
  brush.context.imageSmoothingQuality = 'high';
  if (under) brush.overlay(under);
  brush.context.setTransform(scale, 0, 0, -scale, 0, (ELEVATIONS.span + ELEVATIONS.lowest) * scale);
  return brush;
}

/** A band right round the room, whose paints are spread evenly from its bottom to its top. */
function wash(brush: Brush, bottom: number, top: number, paints: readonly string[]): void {
  const gradient = brush.context.createLinearGradient(0, bottom, 0, top);
  for (const [at, paint] of paints.entries())
    gradient.addColorStop(at / (paints.length - 1), paint);
  brush.context.fillStyle = gradient;
  brush.context.fillRect(0, bottom, 360, top - bottom);
}

function furnish(brush: Brush, placed: readonly Placed[]): void {
  for (const [furnishing, ...bearings] of placed) {
    for (const bearing of bearings) {
      // The same strokes a turn to each side carry whatever crosses the seam.
      for (const turn of [-360, 0, 360]) {
        brush.context.save();
        brush.context.translate(bearing + turn, 0);
        furnishing(brush, new Chance(bearing));
        brush.context.restore();
      }
    }
  }
}

export function paintPanorama({ wall, floor, haze, depth, furnishings, lights }: Room): Brush {
  const { lowest, span } = ELEVATIONS;
  const sketch = inDegrees(SKETCHED);
  wash(sketch, 0, lowest + span, wall);
  furnish(sketch, furnishings);
  wash(sketch, 0, 44, [`${haze}d0`, haze + depth, haze + depth, haze + depth, `${haze}00`]);
  wash(sketch, lowest, 0.2, [floor, floor, haze]);
  const brush = inDegrees(SHOWN, sketch);
  furnish(brush, lights);
  // The top row is stretched to the zenith, so it must be one paint.
  wash(brush, 58, lowest + span, [`${wall[2]}00`, wall[2], wall[2]]);
  return brush;
}
