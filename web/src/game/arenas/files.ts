// Arenas as files: the same TOML as in `game-data/maps`.

import { ARENA_BYTES } from '@tinfront/sim-worker/limits';
import { saveFile } from '../replays/files';
import { type Comment, withComments } from './comments';
import { TOO_LARGE } from './link';

/** What else a player may choose by mistake, by the start of the type that the browser gives it. */
const OTHER_KINDS = {
  'image/': 'a picture',
  'video/': 'a video',
  'audio/': 'a sound',
  'application/pdf': 'a PDF',
};
const ADVICE = 'An arena is a .toml file, such as Save file gives.';

export function exportArena(name: string, text: string, comments?: readonly Comment[]): void {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'arena';
  saveFile(new File([withComments(text, comments)], `${stem}.toml`, { type: 'application/toml' }));
}

/** Rejects with a message for the player. An oversized file is read only up to the limit. */
export async function readArenaFile(file: Blob): Promise<string> {
  const kind = Object.entries(OTHER_KINDS).find(([type]) => file.type.startsWith(type))?.[1];
  if (kind) throw new Error(`This is ${kind}, not an arena. ${ADVICE}`);
  const text = await file.slice(0, ARENA_BYTES).text();
  // Text in UTF-16 has zero bytes too, but they alternate with its letters from the start.
  if (text.includes('\0') && !/^\uFFFD{0,2}\0?[^\0]\0[^\0]\0/.test(text)) {
    throw new Error(`This is not text, so it is not an arena. ${ADVICE}`);
  }
  if (text.startsWith('{\\rtf')) throw new Error('This is rich text. Save it as plain text.');
  const refusal = (at: number, cause: string): Error =>
    new Error(`line ${text.slice(0, at).split('\n').length}: ${cause}`);
  if (file.size > ARENA_BYTES) throw refusal(text.length, TOO_LARGE);
  const stray = text.search(/[\uFFFD\0]/);
  if (stray >= 0) throw refusal(stray, 'this is not UTF-8 text. Save the file as UTF-8.');
  if (!text.trim()) throw new Error(`This file is empty. ${ADVICE}`);
  return text;
}
