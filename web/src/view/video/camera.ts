// Draws a replay's frames for a video: the arena on a canvas off the page, and the overlay on top.

import { type ArenaInfo, type Following, type Frame, TICK_RATE } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { isAtTable } from '../../game/chair';
import { createOffscreen } from '../render/offscreen';
import type { CameraPose, View, Viewpoint } from '../render/types';
import { renderOptions } from '../stage';
import { FONT } from './hudPainter';
import { Overlay } from './overlay';

/** In ms. The moments just before the span need a time above zero too. */
const CLOCK_START = 10_000;

/** A span of a replay, and how to look at it. */
export interface Shot {
  /** A client of the engine that plays this replay. */
  client: SimClient;
  bytes: Uint8Array;
  /** In ticks. */
  from: number;
  to: number;
  following: Following;
  /** A viewpoint is the free camera, which stands still. */
  view: View | Readonly<Viewpoint>;
}

export interface Camera {
  readonly arena: ArenaInfo;
  /** Where it stood for the last picture. */
  readonly pose: Readonly<CameraPose>;
  /** Draws the moment this many seconds into the span, and gives its frame. Go forward only. */
  expose(seconds: number): Promise<Frame>;
}

/** Sets a camera up to draw on `canvas`, for as long as `work` takes. */
export async function withCamera<Result>(
  { client, bytes, from, following, view }: Shot,
  canvas: HTMLCanvasElement,
  work: (camera: Camera) => Promise<Result>,
): Promise<Result> {
  const pen = canvas.getContext('2d', { alpha: false });
  if (!pen) throw new Error('There is not enough memory for a video this size.');
  // Nothing here has to keep up with a display, so only a player's own choice lowers the quality.
  const options = renderOptions.peek();
  const quality = options.quality === 'low' ? 'low' : 'high';
  const size = { width: canvas.width, height: canvas.height };
  const reader = await client.openReader(bytes);
  try {
    const offscreen = await createOffscreen(size, { ...options, quality });
    try {
      offscreen.match.show(reader.match.arena, client.catalog);
      const { frame: opening } = await reader.frameAt(reader.firstTick, following);
      await Promise.all([
        offscreen.match.loadFor(opening),
        offscreen.match.loadKits(),
        offscreen.match.setView(view),
        document.fonts.load(`1em ${FONT}`),
      ]);
      const overlay = new Overlay(pen, reader.match, client.catalog);
      offscreen.match.showInset(overlay.inset);
      const expose = async (seconds: number): Promise<Frame> => {
        const tick = Math.max(reader.firstTick, from + Math.round(seconds * TICK_RATE));
        const { frame, focus } = await reader.frameAt(tick, following);
        const now = CLOCK_START + 1000 * seconds;
        // The renderer draws a tick behind what it is told, and a full lead makes that up.
        offscreen.match.push(frame, 1, now, isAtTable(frame) ? focus : null);
        offscreen.match.draw(now, null);
        if (offscreen.canvas.getContext('webgl2')?.isContextLost()) {
          throw new Error('The graphics card gave up on the video. Try a smaller size.');
        }
        pen.drawImage(offscreen.canvas, 0, 0);
        overlay.hear(frame, now);
        overlay.paint(frame, offscreen.match);
        return frame;
      };
      return await work({
        arena: reader.match.arena,
        pose: offscreen.match.camera,
        expose,
      });
    } finally {
      offscreen.dispose();
    }
  } finally {
    await reader.close();
  }
}
