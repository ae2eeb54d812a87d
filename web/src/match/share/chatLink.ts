// Finds a link that a chat message can hold: the whole replay, a short link, or a highlight.

import { codeOf } from '@tinfront/relay/code';
import type { Catalog } from '@tinfront/sim-worker';
import type { Cue } from '../../game/replays/cue';
import type { Header } from '../../game/replays/header';
import { CHAT_LIMIT, fullLink, linkTo, shortAddress } from '../../game/replays/link';
import { isTimed } from '../../game/terms';
import { putInLocker } from '../../platform/relay/client';
import type { Report, Task } from '../../ui/waiting';
import type { HighlightClip } from './highlight/cut';

export type Way = 'whole' | 'short' | 'highlight' | 'none';

/** The way that the first share button takes. */
export function firstWay(can: { link: string; relay: boolean; highlight: boolean }): Way {
  if (can.link.length <= CHAT_LIMIT) return 'whole';
  if (can.relay) return 'short';
  return can.highlight ? 'highlight' : 'none';
}

/** A time trial is sent to be raced, and a highlight's ghost would last only seconds. */
export function isWholeTrial(header: Header, catalog: Catalog): boolean {
  return isTimed(header, catalog) && !header.clip && header.people.length + header.bots === 1;
}

/** What the player is waiting for, on the ways that take time. */
export const LABELS = { short: 'Uploading the replay', highlight: 'Cutting the highlight' };

/** A link to hand over, with the replay that it opens. */
export interface Offer {
  way: Exclude<Way, 'none'>;
  link: string;
  bytes: Uint8Array;
  /** Only a short link expires. */
  expires?: Date;
}

export interface Found {
  offer: Offer | null;
  /** What went wrong with the ways that were tried first, in words for the player. */
  troubles: string[];
}

export interface Wanted {
  bytes: Uint8Array;
  cue?: Cue | undefined;
  /** Whether to try the relay first. */
  short: boolean;
  /** Gives null where a highlight will not do, or none fits. */
  highlight: Task<HighlightClip | null>;
}

/** Takes the first way that works. It rejects only for `signal`. */
export async function findChatLink(
  wanted: Wanted,
  signal: AbortSignal,
  report: Report,
): Promise<Found> {
  const { bytes, cue } = wanted;
  const troubles: string[] = [];
  const note = (error: Error): null => {
    signal.throwIfAborted();
    troubles.push(error.message);
    return null;
  };
  const expires = wanted.short && (await putInLocker(codeOf(bytes), bytes, signal).catch(note));
  if (expires) {
    const link = linkTo(shortAddress(bytes, cue));
    return { offer: { way: 'short', link, bytes, expires }, troubles };
  }
  const link = fullLink(bytes, cue);
  if (link.length <= CHAT_LIMIT) return { offer: { way: 'whole', link, bytes }, troubles };
  report(undefined, LABELS.highlight);
  const clip = await wanted.highlight(signal, report).catch(note);
  return { offer: clip && { way: 'highlight', link: clip.link, bytes: clip.bytes }, troubles };
}
