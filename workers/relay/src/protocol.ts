// What the page and the relay say to each other, and the limits on it. Both sides import this.

import { OBSERVERS, SEATS } from '@tinfront/sim-worker/limits';
import * as v from 'valibot';
import { codeOf } from './code';

/** Paths under the site's own address. */
export const PATHS = {
  /** GET: a `SiteConfig`. A plain file on a static host. */
  config: 'config.json',
  /** GET: 200 while the relay can reach its storage. */
  health: 'api/health',
  /** WebSocket: `Request`s up and `Delivery`s down, as JSON text. */
  signal: 'api/signal',
  /** GET: the public rooms, as `Listing`s. */
  rooms: 'api/rooms',
  /** GET: a `TurnPass`. */
  turn: 'api/turn',
  /** PUT and GET `api/locker/CODE`: an entry's bytes. Both answer with `EXPIRES_HEADER`. */
  locker: 'api/locker',
} as const;

/** When a locker entry will be removed unless it is opened again, as an ISO 8601 time. */
export const EXPIRES_HEADER = 'Locker-Expires';

export const LIMITS = {
  entryBytes: 1024 * 1024,
  entryDays: 30,
  messageBytes: 64 * 1024,
  topicsPerSocket: 16,
  roomsShown: 200,
  roomsPerAddress: 4,
} as const;

export const CodeSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{10}$/i), v.toUpperCase());

export const RoomKeySchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** A room's code is made from a key that only its members hold, so the key proves a listing theirs. */
export function codeOfKey(key: string): string {
  return codeOf(new TextEncoder().encode(`tinfront room ${key}`));
}

/**
 * Only the relay speaks on this topic. It tells a subscriber why its room is left out of the list,
 * in a sentence, and sends an empty message when that is over.
 */
export const UNLISTED_TOPIC = 'relay:unlisted';

const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const Topic = v.pipe(v.string(), v.nonEmpty(), v.maxLength(128));
const Seats = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEATS));

/** A public room. It holds ids and counts only, so the list cannot carry anyone's text. */
export const ListingSchema = v.object({
  code: CodeSchema,
  engineId: Id,
  mode: Id,
  arena: Id,
  rules: Id,
  /** People in seats; bots are not counted. */
  players: Seats,
  seats: Seats,
  observers: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(OBSERVERS)),
  playing: v.boolean(),
});
export type Listing = v.InferOutput<typeof ListingSchema>;

export const RequestSchema = v.variant('type', [
  v.object({ type: v.literal('subscribe'), topic: Topic }),
  v.object({ type: v.literal('unsubscribe'), topic: Topic }),
  v.object({
    type: v.literal('publish'),
    topic: v.pipe(Topic, v.notValue(UNLISTED_TOPIC)),
    message: v.string(),
  }),
  // A socket lists at most one room, which stays listed until it sends null or closes.
  v.object({
    type: v.literal('list'),
    room: v.nullable(ListingSchema),
    key: v.optional(RoomKeySchema),
  }),
]);
export type Request = v.InferOutput<typeof RequestSchema>;

/** A message that another socket published to a topic. */
export const DeliverySchema = v.object({ topic: v.string(), message: v.string() });
export type Delivery = v.InferOutput<typeof DeliverySchema>;

const IceServerSchema = v.object({
  urls: v.union([v.string(), v.array(v.string())]),
  username: v.exactOptional(v.string()),
  credential: v.exactOptional(v.string()),
});

export const SiteConfigSchema = v.object({
  /** The relay's address, which may be relative to the page; null where there is none. */
  relay: v.optional(v.nullable(v.string()), null),
  /** Nostr servers that introduce peers where there is no relay. */
  signalling: v.optional(v.array(v.pipe(v.string(), v.regex(/^wss?:\/\//))), []),
  iceServers: v.optional(v.array(IceServerSchema), []),
  /** With "relay", all traffic goes through TURN, and peers do not learn each other's address. */
  iceTransportPolicy: v.optional(v.picklist(['all', 'relay']), 'all'),
});
export type SiteConfig = v.InferOutput<typeof SiteConfigSchema>;

/** Short-lived TURN credentials. The list is empty when the relay has no TURN server. */
export const TurnPassSchema = v.object({ iceServers: v.array(IceServerSchema) });
export type TurnPass = v.InferOutput<typeof TurnPassSchema>;

/** The body of every refusal: a sentence that can be shown to the player. */
export const RefusalSchema = v.object({ error: v.string() });
