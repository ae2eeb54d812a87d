// What the locker takes: a whole replay, or an arena's file. It is no store for anything else.

import { ARENA_BYTES } from '@tinfront/sim-worker/limits';
import { parse as parseToml } from 'smol-toml';
import * as v from 'valibot';
import { readHeader, SIGNATURE } from '../../../web/src/game/replays/header';
import { Refusal } from './refusal';

/** The fields that every arena has. Whether it can be played is for an engine to say. */
const ArenaSchema = v.object({
  name: v.string(),
  modes: v.array(v.string()),
  teams: v.array(v.number()),
  tiles: v.string(),
  spawns: v.array(v.tuple([v.number(), v.number()])),
});

function isArena(content: Uint8Array): boolean {
  if (content.length > ARENA_BYTES) return false;
  try {
    return v.is(ArenaSchema, parseToml(new TextDecoder('utf-8', { fatal: true }).decode(content)));
  } catch {
    return false;
  }
}

/** Throws a `Refusal` unless the bytes are one of Tinfront's own files. */
export function checkUpload(content: Buffer): void {
  if (content.toString('latin1', 0, SIGNATURE.length) === SIGNATURE) {
    try {
      readHeader(content);
    } catch (fault) {
      throw new Refusal(415, (fault as Error).message);
    }
  } else if (!isArena(content)) {
    throw new Refusal(415, 'The locker takes only Tinfront replays and arenas.');
  }
}
