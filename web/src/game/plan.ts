// A plan is what a player or a host chooses for a match. It becomes a setup, with a seed, an arena
// and bots, each time a match starts.

import type { Catalog, ModeInfo, Setup } from '@tinfront/sim-worker';
import { MOST_LIMIT, MOST_SECONDS, MOST_TEAMS, SEATS } from '@tinfront/sim-worker/limits';
import * as v from 'valibot';
import { teamsIn } from './formats';
import { VIEWS } from './settings/views';

const id = v.pipe(v.string(), v.maxLength(64));
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const ScoreLineSchema = v.object({
  /** A bot has none. */
  name: v.optional(id),
  points: whole(0, 0xffff_ffff),
  kills: whole(0, 0xffff),
  deaths: whole(0, 0xffff),
  tally: whole(0, 0xffff),
});
export type ScoreLine = v.InferOutput<typeof ScoreLineSchema>;

const CheckpointSchema = v.object({
  /** The id of the run. */
  match: v.optional(whole(0, 0xffff_ffff)),
  stage: whole(0, MOST_LIMIT),
  score: whole(0, 0xffff_ffff),
  seconds: whole(0, 0xffff_ffff),
  weapons: v.pipe(v.array(id), v.maxLength(32)),
  seats: v.optional(v.pipe(v.array(ScoreLineSchema), v.maxLength(SEATS))),
});
/** The engine's checkpoint, with the id and names that tell whose it is. */
export type SavedCheckpoint = v.InferOutput<typeof CheckpointSchema>;

export const CoopSchema = v.object({
  difficulty: v.optional(id),
  twist: v.optional(id),
  endless: v.optional(v.boolean()),
  from: v.optional(CheckpointSchema),
});

/** A faction's id, or null for Random. */
export const FactionSchema = v.nullable(id);

/** What is chosen for one place among the armies. A bot with no level has the plan's. */
const ArmySchema = v.object({ faction: v.optional(FactionSchema), level: v.optional(id) });
export type ArmyChoice = v.InferOutput<typeof ArmySchema>;

/** What one does in a match that has soldiers beside its armies. */
export const ROLES = ['soldier', 'commander'] as const;
export type Role = (typeof ROLES)[number];

export const PlanSchema = v.object({
  mode: id,
  /** Null draws an arena at random for each match. */
  map: v.nullable(id),
  /** The chosen custom arena's place on the shelf, which outlasts its id. */
  shelfKey: v.optional(id),
  rules: id,
  /** The size of each team, or for a free-for-all just the number of soldiers. */
  format: v.pipe(v.array(whole(1, SEATS)), v.minLength(1), v.maxLength(MOST_TEAMS)),
  /** The level of the bots that fill the empty seats. Null leaves the seats empty. */
  level: v.nullable(id),
  /** Alone against soldiers, the bots go by the player's results instead of by `level`. */
  matched: v.optional(v.boolean()),
  /** Null, here and below, leaves the choice to the mode. */
  limit: v.nullable(whole(1, MOST_LIMIT)),
  seconds: v.nullable(whole(1, MOST_SECONDS)),
  friendlyFire: v.boolean(),
  killstreaks: v.boolean(),
  perks: v.boolean(),
  noKits: v.optional(v.boolean()),
  vision: v.object({
    fog: v.nullable(v.boolean()),
    range: v.nullable(whole(1, 255)),
    walls: v.nullable(v.boolean()),
    shared: v.nullable(v.boolean()),
    /** False hides the teammates whom a player cannot see for themselves. */
    teammates: v.optional(v.boolean()),
  }),
  /** The view that a room requires of its players. It is no part of the setup. */
  view: v.optional(v.picklist(VIEWS)),
  /** A suited plan has this if, and only if, its mode is played against creatures. */
  coop: v.optional(CoopSchema),
  /** A suited plan has this if, and only if, each of its seats commands an army. */
  commands: v.optional(v.literal(true)),
  /**
   * That of whoever plays it alone, or opens a room with it. A suited plan has this if, and only if,
   * each of its teams is one commander and some soldiers.
   */
  role: v.optional(v.picklist(ROLES)),
  /** By place, as `lineUp` counts them. It keeps those that only a larger format has. */
  armies: v.optional(v.pipe(v.array(ArmySchema), v.maxLength(SEATS))),
});

export type MatchPlan = v.InferOutput<typeof PlanSchema>;

export const USUAL_PLAN: MatchPlan = {
  mode: 'deathmatch',
  map: null,
  rules: 'arsenal',
  format: [6],
  level: 'normal',
  limit: null,
  seconds: null,
  friendlyFire: false,
  killstreaks: false,
  perks: true,
  vision: { fog: null, range: null, walls: null, shared: null },
};

export const USUAL_DIFFICULTY = 'normal';

/** A match of up to so many is drawn an arena for more only if no other suits it. */
export const SMALL_MATCH = 8;

/** The number of teams that a setup or an arena gives for co-op. */
export const CO_OP = 1;

/** Whether everyone in a match is on one side, against creatures. */
export function isCoop({ teams }: Pick<Setup, 'teams'>): boolean {
  return teams === CO_OP;
}

/** Whether a match has armies, with or without soldiers beside them. */
export function raisesArmies({ mode }: Pick<Setup, 'mode'>, { modes }: Catalog): boolean {
  return modes.some(({ id, commands }) => id === mode && commands);
}

/** Whether each seat of a mode commands an army, so that nobody has a soldier. */
export function isAllCommanders({ commands, soldiers }: ModeInfo): boolean {
  return commands && !soldiers;
}

/** Whether a suited plan has armies, with or without soldiers beside them. */
export function hasArmies({ commands, role }: MatchPlan): boolean {
  return Boolean(commands || role);
}

/** The number of teams as a setup counts them. */
export function teamsOf({ coop, format }: MatchPlan): number {
  return coop ? CO_OP : teamsIn(format);
}

/** The missions after the tutorial, in order. */
export function campaignOf(catalog: Catalog): Catalog['missions'] {
  return catalog.missions.filter(({ number }) => number > 0);
}

/** The modes that can be chosen. The others are in the catalog only so that their replays play. */
export function listedModes({ modes }: Catalog): ModeInfo[] {
  return modes.filter(({ listed }) => listed);
}

/** Whether a plan, played alone, has bots that go by the player's results. */
export function isMatched(plan: MatchPlan): boolean {
  return Boolean(plan.matched) && !plan.coop && !hasArmies(plan);
}

/** The entry with this id, or else the first, which a catalog makes its default. */
export function chosen<Entry extends { id: string }>(entries: Entry[], id: string | null): Entry {
  const entry = entries.find((each) => each.id === id) ?? entries[0];
  if (!entry) throw new Error(`This version of Tinfront has nothing in place of “${id}”.`);
  return entry;
}
