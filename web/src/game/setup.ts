// Turns a plan and its people into the setup of one match: an arena, a seed and the seats.

import type { ArenaInfo, Bot, Catalog, Player, Setup } from '@tinfront/sim-worker';
import { customArena } from './arenas/custom';
import { seatCheckpoint } from './coop/scoreboard';
import { between, seatsIn } from './formats';
import { newMatchId, randomSeed } from './identity';
import { type Entrant, seatArmies } from './lineUp';
import {
  CO_OP,
  chosen,
  hasArmies,
  isMatched,
  type MatchPlan,
  SMALL_MATCH,
  teamsOf,
  USUAL_PLAN,
} from './plan';
import { arenasOf } from './planChoices';

/** An arena with fewer tiles than this for each seat is played only if it is asked for. */
const TILES_A_SEAT = 60;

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
  const armed = hasArmies(plan);
  // Armies see by their own rules, so only the fog can be chosen.
  const { fog, range, walls, shared, teammates } = armed
    ? { ...USUAL_PLAN.vision, fog: plan.vision.fog }
    : plan.vision;
  const map = drawArena(plan, catalog, lastMap, seed).id;
  const seated = armed
    ? seatArmies(plan, catalog, players, seed)
    : fillSeats(
        plan,
        players.map(({ faction: _, commands: __, ...player }) => player),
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
      friendlyFire: plan.friendlyFire && teams > 1 && !armed,
      killstreaks: plan.killstreaks && rules.killstreaks && !armed,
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
