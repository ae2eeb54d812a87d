// Gets each replay's thumbnail: from storage, or else drawn, one at a time, and stored.

import * as v from 'valibot';
import { isEngineHere, withReader } from '../../../game/replays/engines';
import { bytesOf, type Entry } from '../../../game/replays/library';
import { database, RECORD_VERSION } from '../../../platform/storage/database';
import { createOffscreen } from '../../../view/render/offscreen';
import type { Offscreen } from '../../../view/render/types';
import { photograph } from './photograph';

const SIZE = { width: 480, height: 270 };
const TYPE = 'image/jpeg';
const JPEG_QUALITY = 0.8;

/** It holds bytes, as Safari's private windows cannot store a Blob. */
const PictureSchema = v.object({
  version: v.literal(RECORD_VERSION),
  /** A recording that has grown since has another code, and is drawn again. */
  code: v.string(),
  bytes: v.instance(ArrayBuffer),
});

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
let offscreen: Promise<Offscreen> | undefined;

/** Gives nothing if there is none to be had. The library does without, so that is no error. */
export async function pictureOf(entry: Entry, signal: AbortSignal): Promise<Blob | undefined> {
  try {
    const stored = await (await database()).get('replayPictures', entry.id);
    if (v.is(PictureSchema, stored) && stored.code === entry.code) {
      return new Blob([stored.bytes], { type: TYPE });
    }
    // Nobody asked for a frozen engine to be downloaded, only for a list.
    if (!(await isEngineHere(entry.header))) return undefined;
    const picture = await inTurn(() => draw(entry, signal));
    await keep(entry, picture).catch(() => {});
    return picture;
  } catch {
    return undefined;
  }
}

/** The canvas is shared while there is work, and then gives its graphics memory back. */
function inTurn(work: () => Promise<Blob>): Promise<Blob> {
  waiting++;
  const turn = queue.then(work).finally(async () => {
    if (--waiting > 0) return;
    const done = offscreen;
    offscreen = undefined;
    (await done)?.dispose();
  });
  queue = turn.catch(() => {});
  return turn;
}

async function draw(entry: Entry, signal: AbortSignal): Promise<Blob> {
  signal.throwIfAborted();
  return withReader(await bytesOf(entry), signal, async (reader, catalog) => {
    offscreen ??= createOffscreen(SIZE, { quality: 'high', reducedMotion: false });
    const canvas = await photograph(await offscreen, reader, catalog);
    const picture = await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, TYPE, JPEG_QUALITY),
    );
    if (!picture) throw new Error('The picture could not be encoded.');
    return picture;
  });
}

async function keep({ id, code }: Entry, picture: Blob): Promise<void> {
  const bytes = await picture.arrayBuffer();
  const stores = (await database()).transaction(['replays', 'replayPictures'], 'readwrite');
  const write = async (): Promise<unknown> =>
    // Its replay may have been deleted meanwhile.
    (await stores.objectStore('replays').getKey(id)) &&
    stores.objectStore('replayPictures').put({ version: RECORD_VERSION, code, bytes }, id);
  await Promise.all([write(), stores.done]);
}
