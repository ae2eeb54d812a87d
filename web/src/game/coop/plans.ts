// Plans for Survival and missions: where each is saved, how it is taken up, and how it is described.

import type { Catalog, MissionInfo, Setup } from '@tinfront/sim-worker';
import { chosen, type MatchPlan, type SavedCheckpoint, USUAL_DIFFICULTY } from '../plan';
import { usualLimit } from '../planChoices';
import { defaultPlan, withMode } from '../suitPlan';
import { missionOf } from '../wording';

export const SURVIVAL = 'survival';
const MISSION = 'mission';

/** Games played alone and in rooms are saved apart. */
export type Company = 'alone' | 'together';

/** Where the results of a run or a mission lead. */
export interface Onward {
  label: string;
  plan: MatchPlan;
  /** A run keeps its seed when it is taken up alone. In a room every match needs a new one. */
  seed?: number;
  /** Whether it is the same run going on, which waits for no press. */
  atOnce?: boolean;
}

export function survivalPlan(catalog: Catalog): MatchPlan {
  return withMode(defaultPlan(catalog), catalog, SURVIVAL);
}

/** The first of the campaign, unless another is given. */
export function missionPlan(catalog: Catalog, mission?: MissionInfo): MatchPlan {
  const plan = withMode(defaultPlan(catalog), catalog, MISSION);
  return { ...plan, map: mission?.id ?? plan.map };
}

/** The plan that plays a co-op setup again from its beginning. */
export function planOf(setup: Setup, catalog: Catalog): MatchPlan {
  const { mode, map, rules, players, bots, limit, seconds, options } = setup;
  const { difficulty = USUAL_DIFFICULTY, twist, endless = false } = options?.coop ?? {};
  const { fog, range, walls, shared } = options?.vision ?? {};
  return {
    ...defaultPlan(catalog),
    ...{ mode, map, rules, limit: limit ?? null, seconds: seconds ?? null },
    format: [players.length + bots.length],
    level: bots[0]?.level ?? null,
    perks: !options?.noPerks,
    noKits: options?.noKits || undefined,
    vision: {
      fog: fog ?? null,
      range: range ?? null,
      walls: walls ?? null,
      shared: shared ?? null,
    },
    coop: { difficulty, twist, endless },
  };
}

export function takenUp(plan: MatchPlan, from: SavedCheckpoint | undefined): MatchPlan {
  return { ...plan, coop: plan.coop && { ...plan.coop, from } };
}

export function afresh(plan: MatchPlan): MatchPlan {
  return takenUp(plan, undefined);
}

/** A run or mission as it was, for a room's present people, bots and view. */
export function inRoom(plan: MatchPlan, { format, level, view }: MatchPlan): MatchPlan {
  return { ...plan, format, level, view };
}

/** Where its checkpoints are kept. The tutorial and a run with a twist have none. */
export function slotOf(plan: MatchPlan, catalog: Catalog, company: Company): string | undefined {
  const mission = missionOf(catalog, plan);
  if (!plan.coop || plan.coop.twist || mission?.number === 0) return undefined;
  return `${company}/${mission?.id ?? plan.mode}`;
}

/** "Hard", "10 waves". */
export function questFacts(plan: MatchPlan, catalog: Catalog): string[] {
  const { name } = chosen(catalog.difficulties, plan.coop?.difficulty ?? USUAL_DIFFICULTY);
  if (missionOf(catalog, plan)) return [name];
  return [
    name,
    plan.coop?.endless ? 'Endless' : `${plan.limit ?? usualLimit(plan, catalog)} waves`,
  ];
}

/** Where a saved plan takes up: "Wave 4 · Meadow · Hard · 10 waves". */
export function describeSave(plan: MatchPlan, catalog: Catalog): string {
  const next = (plan.coop?.from?.stage ?? 0) + 1;
  const mission = missionOf(catalog, plan);
  const arena = catalog.arenas.find(({ id }) => id === plan.map);
  const where = mission ? [`Order ${next}`, mission.name] : [`Wave ${next}`, arena?.name];
  return [...where, ...questFacts(plan, catalog)].filter(Boolean).join(' · ');
}
