// Draws the picture that stands for a replay: its best moment, from close by.

import { type Catalog, type Frame, type Shown, TICK_RATE } from '@tinfront/sim-worker';
import type { ReplayReader } from '@tinfront/sim-worker/client';
import { bodyOf, seatedBodies } from '../../../game/readings';
import type { CommandView, Offscreen, Point, Viewpoint } from '../../../view/render/types';

/** Ticks around the deed at which it draws, so that the last picture has sparks in the air. */
const EXPOSURES = [-6, 5];
/** Steep enough to see over walls. */
const PITCH = -0.85;
const DISTANCE = { least: 4.2, most: 8, perTileApart: 0.55 };
/** The tiles from the middle of a fight between armies to the picture's nearer edge. */
const ARMY_REACH = 4.5;

/** Looks north, as the view from above does, at a soldier and whoever they have just toppled. */
function viewpointOn(star: Point, other: Point): Viewpoint {
  const apart = Math.hypot(other.x - star.x, (other.y - star.y) * 1.6);
  const wanted = DISTANCE.least + apart * DISTANCE.perTileApart;
  // Of two who are too far apart for one picture, it shows the star.
  const [distance, share] = wanted > DISTANCE.most ? [DISTANCE.least, 0] : [wanted, 0.5];
  return {
    x: star.x + (other.x - star.x) * share,
    y: star.y + (other.y - star.y) * share + distance * Math.cos(PITCH),
    z: 0.6 - distance * Math.sin(PITCH),
    yaw: -Math.PI / 2,
    pitch: PITCH,
  };
}

function viewOf(frame: Frame, seat: number | undefined): Viewpoint | 'above' {
  if (frame.armies.length > 0) return 'above';
  const star = bodyOf(frame, seat) ?? seatedBodies(frame)[0];
  const kill = frame.events.findLast(
    (event) => event.kind === 'kill' && event.target !== undefined && event.seat === star?.seat,
  );
  return star ? viewpointOn(star, kill ?? star) : 'above';
}

/** A commander's view with nothing picked out in it. */
function closeOn(place: Point): CommandView {
  const nothing = { hovered: undefined, ghost: null, aim: null, line: null, marks: [] };
  return { ...nothing, selected: new Set(), camera: { ...place, reach: ARMY_REACH } };
}

export async function photograph(
  { match, canvas }: Offscreen,
  reader: ReplayReader,
  catalog: Catalog,
): Promise<HTMLCanvasElement> {
  const { firstTick, lastTick } = reader;
  const [best] = (await reader.study()).highlights;
  const peak = best?.peakTick ?? Math.round((firstTick + 3 * lastTick) / 4);
  const exposures: Shown[] = [];
  for (const offset of EXPOSURES) {
    const tick = Math.min(Math.max(peak + offset, firstTick), lastTick);
    exposures.push(await reader.frameAt(tick, null));
  }
  const { frame: last, focus } = exposures.at(-1) ?? {};
  match.show(reader.match.arena, catalog);
  if (last)
    await Promise.all([
      match.loadFor(last),
      match.loadKits(),
      match.setView(viewOf(last, best?.seat ?? 0)),
    ]);
  if (focus) match.setCommandView(closeOn(focus));
  for (const { frame } of exposures) {
    const now = (1000 * frame.status.tick) / TICK_RATE;
    match.push(frame, 0, now);
    match.draw(now, null);
  }
  return canvas;
}
