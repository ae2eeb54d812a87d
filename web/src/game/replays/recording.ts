// Keeps every match in the library as it runs, and hands an interrupted one back to be continued.

import type { MatchInfo, Setup } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { type Release, tryLock } from '../../platform/storage/locks';
import { runKeyOf } from '../identity';
import { practising } from '../practice';
import { bytesOf, type Entry, findReplay, newId, storeReplay } from './library';

interface Recording {
  id: string;
  origin: Entry['origin'];
  lock?: Promise<Release | undefined>;
  bytes?: Uint8Array;
}

/** The entry that the next resumed match goes on in. */
let claimed: { recording: Recording; release: Release } | undefined;

function takeClaim(): Recording | undefined {
  if (!claimed) return undefined;
  const { recording, release } = claimed;
  claimed = undefined;
  recording.lock = Promise.resolve(release);
  return recording;
}

/** Someone who rejoins is sent the whole match again, which replaces the part that they had. */
export function onlineId(setup: Setup): string {
  // In a room, each part of a run has a seed of its own.
  return `${runKeyOf(setup)}/${setup.seed}`;
}

function recordingFor({ kind, setup }: MatchInfo): Recording | undefined {
  if (kind === 'replay') return undefined;
  if (kind === 'online') return { id: onlineId(setup), origin: 'played' };
  const id = newId();
  if (practising.peek()) return { id, origin: 'played' };
  return { id, origin: 'running', lock: tryLock(id) };
}

/** Call once. From then on, whatever `client` plays is stored. Gives a way to ask under which id. */
export function recordMatches(client: Pick<SimClient, 'on'>): () => string | undefined {
  let current: Recording | undefined;

  const keep = ({ bytes }: { bytes: Uint8Array }): void => {
    if (!current) return;
    current.bytes = bytes;
    void storeReplay(current.id, current.origin, bytes);
  };
  /** A match that was left on purpose is not offered again. */
  const close = async (left: boolean): Promise<void> => {
    const closed = current;
    current = undefined;
    if (left && closed?.bytes && closed.origin === 'running') {
      await storeReplay(closed.id, 'played', closed.bytes);
    }
    (await closed?.lock)?.();
  };

  client.on('started', ({ match, resumed }) => {
    // A worker that was replaced resumes the match that is already being recorded.
    if (resumed && current) return;
    void close(true);
    current = (resumed && match.kind === 'solo' && takeClaim()) || recordingFor(match);
  });
  client.on('recording', keep);
  client.on('finished', keep);
  client.on('stopped', () => void close(true));
  client.on('failed', () => void close(false));
  return () => current?.id;
}

/** Takes a replay's lock, or throws a message for the player. */
export async function lockReplay({ id }: Entry): Promise<Release> {
  const release = await tryLock(id);
  if (!release) throw new Error('That match is being played in another tab.');
  return release;
}

/** Starts an interrupted match again through `resume`, recording on into the same entry. */
export async function continueMatch(
  entry: Entry,
  resume: (bytes: Uint8Array) => Promise<unknown>,
): Promise<void> {
  const release = await lockReplay(entry);
  const claim: Recording = { id: entry.id, origin: 'running' };
  try {
    // Another tab may have played on since the offer was made.
    if ((await findReplay(entry.id))?.origin !== 'running') {
      throw new Error('That match has already been ended in another tab.');
    }
    claim.bytes = await bytesOf(entry);
    claimed = { recording: claim, release };
    await resume(claim.bytes);
  } catch (error) {
    release();
    throw error;
  } finally {
    if (claimed?.recording === claim) claimed = undefined;
    // The lock passes to the recording as its match starts, which a cancelled one never does.
    if (!claim.lock) release();
  }
}
