// A plan is what a player or a host chooses for a match. It becomes a setup, with a seed, an arena
// and bots, each time a match starts.

import type { ArenaInfo, Bot, Catalog, ModeInfo, Player, Setup } from '@tinfront/sim-worker';
import {
  MOST_LIMIT,
  MOST_SECONDS,
  MOST_TEAMS,
  SEATS,
  SQUAD_SEATS,
  VERSUS_SEATS,
} from '@tinfront/sim-worker/limits';
import * as v from 'valibot';
import { customArena, customArenas, wantedMap } from './arenas/custom';
import { seatCheckpoint } from './coop/scoreboard';
import { ARMY_FORMATS, between, dealFormat, formatsFor, seatsIn, teamsIn } from './formats';
import { newMatchId, randomSeed } from './identity';
import { type Entrant, seatArmies } from './lineUp';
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
  /** By place, as `lineUp` counts them. It keeps those that only a larger format has. */
  armies: v.optional(v.pipe(v.array(ArmySchema), v.maxLength(SEATS))),
});

export type MatchPlan = v.InferOutput<typeof PlanSchema>;

const USUAL_PLAN: MatchPlan = {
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

/** An arena with fewer tiles than this for each seat is played only if it is asked for. */
const TILES_A_SEAT = 60;

/** A match of up to so many is drawn an arena for more only if no other suits it. */
export const SMALL_MATCH = 8;

/** The number of teams that a setup or an arena gives for co-op. */
export const CO_OP = 1;

/** Whether everyone in a match is on one side, against creatures. */
export function isCoop({ teams }: Pick<Setup, 'teams'>): boolean {
  return teams === CO_OP;
}

/** Whether each seat of a match commands an army. */
export function isCommand({ mode }: Pick<Setup, 'mode'>, { modes }: Catalog): boolean {
  return modes.some(({ id, commands }) => id === mode && commands);
}

/** The most seats that a mode takes, outside co-op. */
export function mostSeats({ seats }: ModeInfo): number {
  return Math.min(seats[1], VERSUS_SEATS);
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

/** The match that an address or a room starts from. */
export function defaultPlan(catalog: Catalog): MatchPlan {
  return suitPlan(USUAL_PLAN, catalog);
}

/** The match that Play starts. */
export function playPlan(catalog: Catalog): MatchPlan {
  return { ...defaultPlan(catalog), matched: true };
}

/** Whether a plan, played alone, has bots that go by the player's results. */
export function isMatched({ matched, coop, commands }: MatchPlan): boolean {
  return Boolean(matched) && !coop && !commands;
}

/** The entry with this id, or else the first, which a catalog makes its default. */
export function chosen<Entry extends { id: string }>(entries: Entry[], id: string | null): Entry {
  const entry = entries.find((each) => each.id === id) ?? entries[0];
  if (!entry) throw new Error(`This version of Tinfront has nothing in place of “${id}”.`);
  return entry;
}

/** The arenas that suit a mode, and a number of teams if one is given. Custom ones come last. */
export function arenasFor(catalog: Catalog, mode: ModeInfo, teams?: number): ArenaInfo[] {
  if (mode.scripted) return catalog.missions.map(({ arena }) => arena);
  return [...catalog.arenas, ...customArenas.value.map(({ info }) => info)].filter(
    (arena) =>
      arena.modes.includes(mode.id) && (teams === undefined || arena.teams.includes(teams)),
  );
}

/** The arenas that suit a plan's mode and rules, and a number of teams if one is given. */
function arenasUnder(plan: MatchPlan, catalog: Catalog, teams?: number): ArenaInfo[] {
  return arenasFor(catalog, chosen(catalog.modes, plan.mode), teams).filter(({ rulesets }) =>
    rulesets.includes(plan.rules),
  );
}

/** The arenas that suit a plan's mode, rules and teams, and have room for each of its seats. */
export function arenasOf(plan: MatchPlan, catalog: Catalog): ArenaInfo[] {
  return arenasUnder(plan, catalog, teamsOf(plan)).filter(
    ({ starts, seats }) => (plan.commands ? (starts?.length ?? 0) : seats) >= seatsIn(plan.format),
  );
}

/** The most seats that an arena can be found for, under a plan's mode and rules. */
export function mostSeatsOf(plan: MatchPlan, catalog: Catalog, teams?: number): number {
  const rooms = arenasUnder(plan, catalog, teams).map(({ seats }) => seats);
  return Math.min(mostSeats(chosen(catalog.modes, plan.mode)), Math.max(0, ...rooms));
}

/** How many can play in a plan: on its arena, or on the largest that could be drawn for it. */
export function capacityOf(plan: MatchPlan, catalog: Catalog): number {
  const arena = arenasOf(plan, catalog).find(({ id }) => id === plan.map);
  return Math.min(arena?.seats ?? SEATS, mostSeatsOf(plan, catalog));
}

/** The even formats that an arena can be found for, those of the usual number of teams first. */
export function formatsOf(plan: MatchPlan, catalog: Catalog): number[][] {
  return teamCountsOf(plan, catalog).flatMap((teams) =>
    formatsFor([teams], mostSeatsOf(plan, catalog, teams)),
  );
}

/** The format that a plan's mode and rules are usually played in. Vehicles fill their arena. */
export function usualFormat(plan: MatchPlan, catalog: Catalog, teams = teamsOf(plan)): number[] {
  const most = mostSeatsOf(plan, catalog, teams);
  const byRules = hasVehicles(plan, catalog) ? most : seatsIn(USUAL_PLAN.format);
  const usual = chosen(catalog.modes, plan.mode).usualSeats ?? byRules;
  const seats = Math.min(Math.max(usual, 2 * teams), most);
  return dealFormat(seats - (seats % (teams || 1)), teams);
}

/** The rulesets of a mode that an arena suits, the usual one first. */
export function rulesetsFor(catalog: Catalog, mode: ModeInfo): ModeInfo['rulesets'] {
  const arenas = arenasFor(catalog, mode);
  const suited = mode.rulesets.filter(({ id }) => arenas.some((it) => it.rulesets.includes(id)));
  return suited.length > 0 ? suited : mode.rulesets;
}

/** The formats that an arena can be found for, in a plan whose seats command armies. */
export function armyFormatsOf(plan: MatchPlan, catalog: Catalog): number[][] {
  return ARMY_FORMATS.filter((format) => arenasOf({ ...plan, format }, catalog).length > 0);
}

/** The numbers of teams that the mode takes and an arena has room for, the usual one first. */
export function teamCountsOf(plan: MatchPlan, catalog: Catalog): number[] {
  const { teams } = chosen(catalog.modes, plan.mode);
  return teams.filter((count) => arenasUnder(plan, catalog, count).length > 0);
}

/** The nearest plan that can be played by this many people. A plan that can is left as it is. */
export function suitPlan(plan: MatchPlan, catalog: Catalog, people = 1): MatchPlan {
  const mode = chosen(listedModes(catalog), plan.mode);
  const coop = mode.coop ? suitCoop(plan.coop, catalog) : undefined;
  const rules = chosen(rulesetsFor(catalog, mode), plan.rules).id;
  const moved = { ...plan, mode: mode.id, rules, coop, commands: mode.commands || undefined };
  const format = coop
    ? [Math.min(Math.max(seatsIn(plan.format), people), SQUAD_SEATS)]
    : mode.commands
      ? suitArmyFormat(plan.format, armyFormatsOf(moved, catalog), people)
      : suitFormat(moved, catalog, people);
  const arenas = arenasOf({ ...moved, format }, catalog);
  // No army is left without a commander.
  const leads = catalog.levels.some(({ id, commands }) => id === plan.level && commands);
  const level = mode.commands && !leads ? USUAL_PLAN.level : plan.level;
  // A mission is never drawn at random.
  const usualMap = mode.scripted ? chosen(campaignOf(catalog), null).id : null;
  const map = wantedMap(plan);
  return {
    ...moved,
    format,
    map: arenas.some((arena) => arena.id === map) ? map : usualMap,
    level: level && chosen(catalog.levels, level).id,
    limit: mode.limits.length > 0 ? plan.limit : null,
    ...(mode.commands ? { view: undefined } : { armies: undefined }),
  };
}

function suitCoop(coop: MatchPlan['coop'], catalog: Catalog): MatchPlan['coop'] {
  const known = catalog.difficulties.some(({ id }) => id === coop?.difficulty);
  return known ? coop : { ...coop, difficulty: USUAL_DIFFICULTY };
}

/** One that was chosen stands, and those whom it has no seat for watch. */
function suitArmyFormat(format: number[], formats: number[][], people: number): number[] {
  if (formats.some((other) => other.join() === format.join())) return format;
  return formats.find((other) => seatsIn(other) >= people) ?? formats[1] ?? formats[0] ?? format;
}

function suitFormat(plan: MatchPlan, catalog: Catalog, people: number): number[] {
  const { format } = plan;
  const [seats, teams] = [seatsIn(format), teamsIn(format)];
  const mode = chosen(catalog.modes, plan.mode);
  const wanted = Math.min(people, mostSeatsOf(plan, catalog));
  const fits =
    seats >= Math.max(wanted, mode.seats[0]) && seats <= mostSeatsOf(plan, catalog, teams);
  if (mode.teams.includes(teams) && fits) return format;

  const roomy = formatsOf(plan, catalog)
    .filter((other) => seatsIn(other) >= wanted)
    .sort((a, b) => Number(teamsIn(b) === teams) - Number(teamsIn(a) === teams));
  const alike = roomy.filter((other) => other.length === roomy[0]?.length);
  return alike.find((other) => seatsIn(other) >= seats) ?? alike.at(-1) ?? format;
}

/** The plan moved to another mode, whose own limit and clock then apply. */
export function withMode(plan: MatchPlan, catalog: Catalog, mode: string, people = 1): MatchPlan {
  if (mode === plan.mode) return plan;
  const next = chosen(catalog.modes, mode);
  const coop = { difficulty: plan.coop?.difficulty };
  // Only rules that the player chose go with them.
  const { rulesets } = chosen(catalog.modes, plan.mode);
  const rules = plan.rules === rulesets[0]?.id ? chosen(next.rulesets, null).id : plan.rules;
  const moved = { ...plan, mode, rules, limit: null, seconds: null, coop };
  const isAlike = !next.coop && !plan.coop && !next.commands && !plan.commands;
  if (isAlike) return resized(plan, moved, catalog, people);
  // A run starts with someone to wind the player up again. A mission may call for stealth.
  const format = next.coop ? [next.scripted ? 1 : 2] : USUAL_PLAN.format;
  const fresh = { ...moved, format, level: USUAL_PLAN.level };
  return resized(defaultPlan(catalog), fresh, catalog, people);
}

/** The plan under other rules. */
export function withRules(plan: MatchPlan, catalog: Catalog, rules: string, people = 1): MatchPlan {
  return resized(plan, { ...plan, rules }, catalog, people);
}

/** Suits a changed plan. One that had its usual number of seats, or of teams too, has the new one. */
function resized(before: MatchPlan, plan: MatchPlan, catalog: Catalog, people: number): MatchPlan {
  const suited = suitPlan(plan, catalog, people);
  const seats = seatsIn(before.format);
  const wasUsual = seats === 1 || seats === seatsIn(usualFormat(before, catalog));
  if (suited.coop || suited.commands || !wasUsual) return suited;
  const hadUsualTeams = teamsOf(before) === teamCountsOf(before, catalog)[0];
  const teams = hadUsualTeams ? teamCountsOf(suited, catalog)[0] : undefined;
  return suitPlan({ ...plan, format: usualFormat(suited, catalog, teams) }, catalog, people);
}

/** The score that wins when the plan names none. */
export function usualLimit(plan: MatchPlan, catalog: Catalog): number {
  const rules = chosen(chosen(catalog.modes, plan.mode).rulesets, plan.rules);
  return teamsIn(plan.format) ? rules.teamLimit : rules.limit;
}

/** What decides how much of a loadout counts. */
export type Terms = Pick<MatchPlan, 'mode' | 'rules' | 'perks' | 'noKits'>;

export function termsOf({ mode, rules, options }: Setup): Terms {
  return { mode, rules, perks: !options?.noPerks, noKits: options?.noKits };
}

/** Whether a match has vehicles, for all or to climb into. */
export function hasVehicles({ rules }: Pick<Terms, 'rules'>, catalog: Catalog): boolean {
  return Boolean(chosen(catalog.rulesets, rules).vehicles);
}

/** Whether everyone in a match is a vehicle. */
export function issuesVehicles({ rules }: Pick<Terms, 'rules'>, catalog: Catalog): boolean {
  return chosen(catalog.rulesets, rules).vehicles === 'issued';
}

/** Whether each player chooses which. */
export function picksVehicle(plan: Terms, catalog: Catalog): boolean {
  return issuesVehicles(plan, catalog) && !chosen(catalog.modes, plan.mode).vehicle;
}

/** Whether a match's results are times. */
export function isTimed({ mode }: Pick<Setup, 'mode'>, { modes }: Catalog): boolean {
  return modes.some(({ id, timed }) => id === mode && timed);
}

/** Whether a match is one player against the clock. */
export function isTimeTrial(setup: Setup, catalog: Catalog): boolean {
  return isTimed(setup, catalog) && setup.players.length + setup.bots.length === 1;
}

/** Whether perks count in a match: its rules may have none, and its host may turn them off. */
export function hasPerks(plan: Terms, catalog: Catalog): boolean {
  const { rulesets, commands } = chosen(catalog.modes, plan.mode);
  return plan.perks && !commands && chosen(rulesets, plan.rules).perks;
}

/** Whether kits count in a match, likewise. Those of version 1.0 had none. */
export function hasKits(plan: Terms, catalog: Catalog): boolean {
  const { rulesets, commands } = chosen(catalog.modes, plan.mode);
  return !plan.noKits && !commands && catalog.kits.length > 0 && chosen(rulesets, plan.rules).kits;
}

/** The plan's arena, or a roomy built-in one by the seed: never the last while there is another. */
export function drawArena(
  plan: MatchPlan,
  catalog: Catalog,
  lastMap: string | null,
  seed: number,
): ArenaInfo {
  const suited = arenasOf(plan, catalog);
  const least = TILES_A_SEAT * seatsIn(plan.format);
  const small = suited.filter(({ id, seats }) => seats <= SMALL_MATCH && !customArena(id));
  // Lifts would lose a newcomer.
  const isFirstPlay = isMatched(plan) && lastMap === null;
  const pool = small.length > 0 ? small : suited;
  const fresh = pool
    .filter(
      ({ id, width, height }) => id !== lastMap && !customArena(id) && width * height >= least,
    )
    .filter(({ floors }) => !(isFirstPlay && floors));
  return chosen(suited, plan.map ?? (fresh[seed % fresh.length] ?? pool[0])?.id ?? null);
}

/** The setup of one match of a suited plan. */
export function setupFor(
  plan: MatchPlan,
  catalog: Catalog,
  players: Entrant[],
  lastMap: string | null,
  seed = randomSeed(),
): Setup {
  const teams = teamsOf(plan);
  const rules = chosen(chosen(catalog.modes, plan.mode).rulesets, plan.rules);
  // Armies see by their own rules, so only the fog can be chosen.
  const { fog, range, walls, shared, teammates } = plan.commands
    ? { ...USUAL_PLAN.vision, fog: plan.vision.fog }
    : plan.vision;
  const map = drawArena(plan, catalog, lastMap, seed).id;
  const seated = plan.commands
    ? seatArmies(plan, catalog, players, seed)
    : fillSeats(
        plan,
        players.map(({ faction: _, ...player }) => player),
      );
  const from = plan.coop?.from;
  return {
    id: from?.match ?? newMatchId(),
    seed,
    mode: plan.mode,
    map,
    customMap: customArena(map)?.text,
    rules: plan.rules,
    teams,
    ...seated,
    limit: plan.limit ?? undefined,
    seconds: plan.seconds ?? undefined,
    options: {
      friendlyFire: plan.friendlyFire && teams > 1 && !plan.commands,
      killstreaks: plan.killstreaks && rules.killstreaks && !plan.commands,
      noPerks: !plan.perks,
      noKits: plan.noKits ?? false,
      ...(plan.coop && { coop: { ...plan.coop, from: from && seatCheckpoint(from, seated) } }),
      vision: {
        fog: fog ?? undefined,
        range: range ?? undefined,
        walls: walls ?? undefined,
        shared: shared ?? undefined,
        teammates: teams > CO_OP ? teammates : undefined,
      },
    },
  };
}

function fillSeats(
  { format, level }: MatchPlan,
  people: Player[],
): Pick<Setup, 'players' | 'bots'> {
  const empty = Math.max(seatsIn(format) - people.length, 0);
  const bots: Bot[] = level ? Array.from({ length: empty }, () => ({ level })) : [];
  // The sim deals even teams by itself, so only uneven ones need their places given out.
  if (format.every((size) => size === format[0])) return { players: people, bots };

  const free = format.flatMap((size, team) =>
    between(1, size)
      .slice(people.filter((one) => one.team === team).length)
      .map((rank) => ({ team, rank })),
  );
  // With bots, people fill the first team first. Without, each team needs one of them.
  if (!level) free.sort((a, b) => a.rank - b.rank);
  const places = free.map(({ team }) => team);
  return {
    players: people.map((player) => ({ ...player, team: player.team ?? places.shift() })),
    bots: bots.map((bot) => ({ ...bot, team: places.shift() })),
  };
}
