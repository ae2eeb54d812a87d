// What every peer knows about a room. The host writes it, and sends it whole on each change.

import { CodeSchema, RoomKeySchema } from '@tinfront/relay/protocol';
import type { Setup } from '@tinfront/sim-worker';
import { MOST_TEAMS, NAME_LIMIT, OBSERVERS, SEATS } from '@tinfront/sim-worker/limits';
import * as v from 'valibot';
import { LoadoutSchema } from '../../game/loadout';
import { CoopSchema, FactionSchema, PlanSchema } from '../../game/plan';
import { lengthOf } from '../../platform/text/characters';

/** How many kicks, and how many people's wins, a room remembers. */
export const MEMORY = 32;

export const IdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
export const CountSchema = whole(0xffff_ffff);
export const TeamSchema = v.nullable(whole(MOST_TEAMS - 1));
export const NameSchema = text(NAME_LIMIT);
const Word = text(64);

/** A whole number from 0 to `most`. */
export function whole(most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
}

/** Text of at most `limit` characters, counted as the engine counts them. */
export function text(limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((value) => !/\p{Cs}/u.test(value) && lengthOf(value) <= limit),
  );
}

export function list<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

const SIDE = {
  team: v.optional(whole(MOST_TEAMS - 1)),
  faction: v.optional(Word),
  commands: v.optional(v.boolean()),
};

/** Only the shape is checked here. The engine decides whether it makes a match. */
const SetupSchema: v.GenericSchema<unknown, Setup> = v.object({
  id: v.optional(CountSchema),
  seed: CountSchema,
  mode: Word,
  map: Word,
  rules: Word,
  teams: whole(MOST_TEAMS),
  players: list(v.object({ name: NameSchema, ...SIDE, loadout: v.optional(LoadoutSchema) }), SEATS),
  bots: list(v.object({ level: Word, chairLevel: v.optional(Word), ...SIDE }), SEATS),
  limit: v.optional(whole(0xffff)),
  seconds: v.optional(whole(0xffff)),
  options: v.optional(
    v.object({
      friendlyFire: v.optional(v.boolean()),
      killstreaks: v.optional(v.boolean()),
      noPerks: v.optional(v.boolean()),
      noKits: v.optional(v.boolean()),
      keepSides: v.optional(v.boolean()),
      coop: v.optional(CoopSchema),
      vision: v.optional(
        v.object({
          fog: v.optional(v.boolean()),
          range: v.optional(whole(0xff)),
          walls: v.optional(v.boolean()),
          shared: v.optional(v.boolean()),
          teammates: v.optional(v.boolean()),
        }),
      ),
    }),
  ),
});

const MemberSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  watching: v.boolean(),
  /** A chosen team. Those with none are dealt. */
  team: TeamSchema,
  /** What they would command. A room that 1.0 kept over a reload has none. */
  faction: v.optional(FactionSchema),
  /** They ask for the chair, where a team has one commander among its soldiers. */
  commands: v.optional(v.boolean()),
  /** They watch only for want of a seat, and so get one when a plan with more is chosen. */
  waiting: v.optional(v.boolean()),
  ready: v.boolean(),
  /** They are on a phone or a tablet, which makes a poor referee. */
  handheld: v.optional(v.boolean()),
  /** The link is down, and the place is being kept. */
  away: v.boolean(),
  /** The name that their soldier keeps, if they have changed theirs in this match. */
  playingAs: v.optional(NameSchema),
  /** The code that they know, until they have learnt the room's new one. */
  oldCode: v.optional(CodeSchema),
});

const CandidateSchema = v.object({
  id: IdSchema,
  links: whole(255),
  desktop: v.boolean(),
  ping: CountSchema,
});

const MatchSchema = v.object({
  setup: SetupSchema,
  /** How many can play on the arena that it was drawn. */
  seats: v.optional(whole(SEATS)),
  /** Those present at the start. Players come first, in the order of their seats. */
  starters: list(IdSchema, SEATS + OBSERVERS),
  /** Those who could referee its start. A room that 1.0 kept over a reload has none. */
  candidates: v.optional(list(CandidateSchema, SEATS), []),
  over: v.boolean(),
});

export const RoomStateSchema = v.object({
  code: CodeSchema,
  /** What the code was made from. A room that was opened again from a bare code has none. */
  key: v.optional(RoomKeySchema),
  /** How many times the code has changed. */
  moves: CountSchema,
  /** How many times the host's role has passed on. */
  term: CountSchema,
  plan: PlanSchema,
  /** How many can play in the plan's contest. A room that 1.0 kept over a reload has none. */
  seats: v.optional(whole(SEATS)),
  listed: v.boolean(),
  /** In order of arrival, which is the order in which they become host. */
  members: list(MemberSchema, SEATS + OBSERVERS),
  kicked: list(IdSchema, MEMORY),
  /** How many matches have been started. */
  played: CountSchema,
  /** The match being played, or the last one. */
  match: v.nullable(MatchSchema),
  /** Matches won, best first. It outlasts a member's leaving. */
  record: list(v.object({ id: IdSchema, name: NameSchema, wins: CountSchema }), MEMORY),
});

export type RoomAddress = Pick<RoomState, 'code' | 'key'>;
export type Member = v.InferOutput<typeof MemberSchema>;
export type RoomMatch = v.InferOutput<typeof MatchSchema>;
export type RoomState = v.InferOutput<typeof RoomStateSchema>;
