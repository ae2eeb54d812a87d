// Everything that peers say to each other about a room, and the check that all of it passes.

import { OBSERVERS, SEATS } from '@tinfront/sim-worker/limits';
import * as v from 'valibot';
import { LoadoutSchema } from '../../game/loadout';
import { FactionSchema } from '../../game/plan';
import {
  CountSchema,
  IdSchema,
  list,
  NameSchema,
  RoomStateSchema,
  TeamSchema,
  text,
  whole,
} from './state';

/** Raised whenever a message below or a netplay packet changes. `hello` must stay as it is. */
export const PROTOCOL = 10;
/** A round trip is told in steps of so many milliseconds, so that noise sends no news. */
export const LAG_STEP = 50;
export const CHAT_LIMIT = 200;
/** An arena's text goes in parts of this length, which fit a message even when escaped. */
export const PART_LENGTH = 2500;

const CALLOUTS = [
  'look',
  'enemy',
  'attack',
  'defend',
  'help',
  'follow',
  'thanks',
  'nice',
  'sorry',
] as const;

const Hello = v.object({
  type: v.literal('hello'),
  version: text(64),
  /** Whether the sender is in a room, as opposed to looking for one. */
  inside: v.boolean(),
});

const ProfileSchema = v.object({
  name: NameSchema,
  loadout: LoadoutSchema,
  /** The faction to be admitted with. */
  faction: v.optional(FactionSchema),
  /** Whether to be admitted as one who asks for a chair. */
  commands: v.optional(v.boolean()),
  /** Whether to be admitted as an observer. */
  watch: v.boolean(),
  handheld: v.boolean(),
  /** The round trip to the slowest peer, in steps of `LAG_STEP`. */
  lag: whole(255),
  /** The seed of the match that the sender's engine has entered. */
  entered: v.nullable(CountSchema),
  /** Whether that engine holds the world, as opposed to waiting for a snapshot. */
  running: v.boolean(),
});

const PresenceSchema = v.object({
  type: v.literal('presence'),
  profile: ProfileSchema,
  /** The host that the sender can reach and follows, which is itself if it hosts. */
  host: v.nullable(IdSchema),
  /** The age of the sender's copy of the room, if it has one. */
  copy: v.nullable(v.object({ term: CountSchema, played: CountSchema, moves: CountSchema })),
  links: whole(255),
  /** Whether the sender wants a link to everyone. */
  hub: v.boolean(),
});

/** What a member may ask for itself, and the host may set for anyone. */
const WishSchema = v.partial(
  v.object({
    watching: v.boolean(),
    team: TeamSchema,
    faction: FactionSchema,
    commands: v.boolean(),
    ready: v.boolean(),
  }),
);

const Tile = v.pipe(v.number(), v.minValue(-256), v.maxValue(256));

const TalkSchema = v.variant('type', [
  v.object({ type: v.literal('chat'), team: v.boolean(), text: text(CHAT_LIMIT) }),
  v.object({
    type: v.literal('callout'),
    team: v.boolean(),
    callout: v.picklist(CALLOUTS),
    spot: v.nullable(v.object({ x: Tile, y: Tile })),
  }),
]);

const MEMBERS = SEATS + OBSERVERS;

const MessageSchema = v.variant('type', [
  Hello,
  PresenceSchema,
  TalkSchema,
  /** Asks the host to pass talk on to those whom the sender has no link to. */
  v.object({ type: v.literal('pass'), to: list(IdSchema, MEMBERS), talk: TalkSchema }),
  v.object({ type: v.literal('passed'), from: IdSchema, talk: TalkSchema }),
  /** The host's round trip to each member in turn, for a spoke, which can time few of them. */
  v.object({ type: v.literal('pings'), trips: list(v.nullable(CountSchema), MEMBERS) }),
  v.object({ type: v.literal('state'), state: RoomStateSchema }),
  v.object({
    type: v.literal('arena'),
    part: v.pipe(v.string(), v.maxLength(PART_LENGTH)),
    first: v.boolean(),
    last: v.boolean(),
  }),
  v.object({ type: v.literal('wish'), wish: WishSchema }),
  v.object({
    type: v.literal('refuse'),
    why: v.picklist(['full', 'onlySeats', 'kicked', 'private']),
  }),
  v.object({ type: v.literal('bye') }),
]);

export type Callout = (typeof CALLOUTS)[number];
export type Profile = v.InferOutput<typeof ProfileSchema>;
export type Presence = v.InferOutput<typeof PresenceSchema>;
export type Wish = v.InferOutput<typeof WishSchema>;
export type Talk = v.InferOutput<typeof TalkSchema>;
export type Message = v.InferOutput<typeof MessageSchema>;
export type Refusal = Extract<Message, { type: 'refuse' }>['why'];

const Wire = v.pipe(v.string(), v.parseJson(), MessageSchema);

/** The message in `wire`, or null if it is malformed. */
export function readMessage(wire: string): Message | null {
  const read = v.safeParse(Wire, wire, { abortEarly: true });
  return read.success ? read.output : null;
}
