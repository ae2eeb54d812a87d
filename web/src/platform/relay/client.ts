// The relay's HTTP side: the locker, the public room list and TURN credentials.

import {
  EXPIRES_HEADER,
  LIMITS,
  type Listing,
  ListingSchema,
  PATHS,
  RefusalSchema,
  TurnPassSchema,
} from '@tinfront/relay/protocol';
import * as v from 'valibot';
import { RelayError, relayUrl, siteConfig } from './config';

/** How long the relay may stay silent. */
const PATIENCE_MS = 10_000;
/** A download has nothing to fall back to, and can be cancelled. */
const DOWNLOAD_PATIENCE_MS = 60_000;
/** What a poor mobile link sends in a millisecond. A browser tells nothing of an upload's progress. */
const SLOWEST_UPLOAD = 20;

const UNREACHABLE = 'The relay cannot be reached. Check your connection.';
const IMPOSTOR =
  'Something other than the relay answered, such as a network’s sign-in page. Check your connection.';

export interface LockerEntry {
  bytes: Uint8Array<ArrayBuffer>;
  expires: Date;
}

/** Runs a request, which is given up once it has gone `patience` without calling `alive`. */
async function patiently<Result>(
  request: (signal: AbortSignal, alive: () => void) => Promise<Result>,
  cancel?: AbortSignal,
  patience = PATIENCE_MS,
): Promise<Result> {
  const life = new AbortController();
  const end = (): void => life.abort();
  let timer = setTimeout(end, patience);
  const alive = (): void => {
    clearTimeout(timer);
    timer = setTimeout(end, patience);
  };
  cancel?.addEventListener('abort', end);
  try {
    cancel?.throwIfAborted();
    return await request(life.signal, alive);
  } catch (error) {
    cancel?.throwIfAborted();
    throw error instanceof RelayError ? error : new RelayError('unreachable', UNREACHABLE);
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener('abort', end);
  }
}

async function ask(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(await relayUrl(path), init);
  if (response.ok) return response;
  const refusal = v.safeParse(RefusalSchema, await response.json().catch(() => null));
  if (!refusal.success) {
    throw new RelayError('unreachable', `The relay is not answering (HTTP ${response.status}).`);
  }
  throw new RelayError(response.status === 404 ? 'not-found' : 'refused', refusal.output.error);
}

function query<Answer>(path: string, schema: v.GenericSchema<unknown, Answer>): Promise<Answer> {
  return patiently(async (signal) => {
    const answer = v.safeParse(
      schema,
      await (await ask(path, { signal })).json().catch(() => null),
    );
    if (answer.success) return answer.output;
    throw new RelayError('unreachable', IMPOSTOR);
  });
}

/** Only the locker names an expiry. A sign-in page or a static host answers 200 with none. */
function expiryOf(response: Response): Date {
  const expires = new Date(response.headers.get(EXPIRES_HEADER) ?? '');
  if (Number.isNaN(expires.getTime())) throw new RelayError('unreachable', IMPOSTOR);
  return expires;
}

export function fitsLocker(bytes: Uint8Array): boolean {
  return bytes.length <= LIMITS.entryBytes;
}

/** Uploads an entry, and gives the time at which it expires unless someone opens it. */
export async function putInLocker(
  code: string,
  bytes: Uint8Array,
  cancel?: AbortSignal,
): Promise<Date> {
  if (!fitsLocker(bytes)) {
    throw new RelayError('refused', 'A short link holds at most 1 MB. Share the file instead.');
  }
  const upload = async (signal: AbortSignal): Promise<Date> =>
    expiryOf(await ask(`${PATHS.locker}/${code}`, { method: 'PUT', body: bytes.slice(), signal }));
  return patiently(upload, cancel, PATIENCE_MS + bytes.length / SLOWEST_UPLOAD);
}

/** Downloads an entry, which also renews it. The caller checks that it matches its code. */
export function takeFromLocker(
  code: string,
  cancel?: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<LockerEntry> {
  const download = async (signal: AbortSignal, alive: () => void): Promise<LockerEntry> => {
    const response = await ask(`${PATHS.locker}/${code}`, { signal });
    const expires = expiryOf(response);
    const length = Number(response.headers.get('Content-Length'));
    let received = 0;
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, out) {
        alive();
        received += chunk.length;
        if (length > 0) onProgress?.(Math.min(1, received / length));
        out.enqueue(chunk);
      },
    });
    const whole = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    return { bytes: new Uint8Array(whole), expires };
  };
  return patiently(download, cancel, DOWNLOAD_PATIENCE_MS);
}

/** The public rooms: those with a free seat first, and the fullest of them at the top. */
export function publicRooms(): Promise<Listing[]> {
  return query(PATHS.rooms, v.array(ListingSchema));
}

/**
 * The settings for a peer connection: the configured STUN servers and the relay's TURN server.
 * TURN credentials last two hours, so a room that stays open asks again for later arrivals.
 */
export async function rtcConfiguration(): Promise<RTCConfiguration> {
  const { relay, iceServers, iceTransportPolicy } = await siteConfig();
  if (!relay) return { iceServers, iceTransportPolicy };
  const turn = await query(PATHS.turn, TurnPassSchema);
  return { iceServers: [...iceServers, ...turn.iceServers], iceTransportPolicy };
}
