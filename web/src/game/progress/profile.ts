// The player's profile: experience, records by mode and weapon statistics, alone and together.

import { computed } from '@preact/signals';
import * as v from 'valibot';
import { VersionedTable } from '../../platform/storage/versionedTable';
import { totalOf } from '../figures';
import { isSameCourse } from '../race/times';
import { creditFor } from './credit';
import { experienceFor, levelAt, TUTORIAL_EXPERIENCE } from './experience';
import type { MatchResult } from './matchResult';

/** So many of the latest runs, and as many other matches, are known again when they come back. */
const REMEMBERED = 200;
const REMEMBERED_ENDINGS = 8;
const NAME = 'player';

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e12));
const id = v.pipe(v.string(), v.maxLength(256));

const ModeRecordSchema = v.object({
  played: amount,
  won: amount,
  kills: amount,
  deaths: amount,
  seconds: amount,
  bestScore: amount,
  /** The most waves or stages in one run. */
  furthest: amount,
});
export type ModeRecord = v.InferOutput<typeof ModeRecordSchema>;

/** What a match has been given so far. */
const CountedSchema = v.object({
  match: id,
  /** The recordings in which it has ended, the newest first. */
  endings: v.array(id),
  experience: amount,
  won: v.boolean(),
  upTo: v.nullable(
    v.object({
      stage: amount,
      totals: v.object({ stages: amount, kills: amount, deaths: amount, seconds: amount }),
    }),
  ),
});
type CountedMatch = v.InferOutput<typeof CountedSchema>;

/** The best time trial on a course. */
const BestTimeSchema = v.object({
  mode: id,
  map: id,
  laps: amount,
  seconds: amount,
  /** The code of its replay, which is its ghost. */
  replay: id,
});
export type BestTime = v.InferOutput<typeof BestTimeSchema>;

const ProfileSchema = v.object({
  experience: amount,
  modes: v.record(id, ModeRecordSchema),
  weapons: v.record(
    id,
    v.object({
      weapon: id,
      shots: amount,
      hits: amount,
      headHits: amount,
      damage: amount,
      kills: amount,
    }),
  ),
  /** The newest first. */
  counted: v.array(CountedSchema),
  /** Whether the tutorial has been paid for. */
  trained: v.boolean(),
  times: v.array(BestTimeSchema),
});
export type Profile = v.InferOutput<typeof ProfileSchema>;

const UNPLAYED: ModeRecord = {
  played: 0,
  won: 0,
  kills: 0,
  deaths: 0,
  seconds: 0,
  bestScore: 0,
  furthest: 0,
};

/** Version 1 knew an ending by its checksum, and a match by what is still the key of its save. */
function fromVersionOne(older: unknown): unknown {
  const entry = v.looseObject({ match: id, checksum: id });
  const profile = v.parse(v.looseObject({ counted: v.array(entry) }), older);
  return {
    ...profile,
    counted: profile.counted.map((it) => ({ ...it, endings: [it.checksum], upTo: null })),
    trained: profile.counted.some(({ match }) => match.startsWith('mission/tutorial/')),
  };
}

export const profileTable = new VersionedTable<Profile>({
  id: 'profile',
  schema: ProfileSchema,
  blank: { experience: 0, modes: {}, weapons: {}, counted: [], trained: false, times: [] },
  upgrades: [fromVersionOne, (older) => ({ ...(older as object), times: [] })],
});

/** Blank until the versioned table has been synced. */
export const profile = computed(() => profileTable.get(NAME));
export const level = computed(() => levelAt(profile.value.experience).level);

/** How many of a run's waves or stages the profile has taken in. */
export function countedStage({ counted }: Profile, match: string): number {
  return counted.find((each) => each.match === match)?.upTo?.stage ?? 0;
}

/** A match that has counted before adds only the experience by which it betters itself. */
export function withResult(before: Profile, result: MatchResult): Profile {
  const { match, recording, mode, tutorial, run } = result;
  if (before.counted.some(({ endings }) => endings.includes(recording))) return before;
  const earlier = before.counted.find((each) => each.match === match);
  const { fresh, whole, counted: upTo } = creditFor(result, earlier?.upTo);
  const graduates = tutorial && result.won && !before.trained;
  const worth = tutorial
    ? Number(graduates) * TUTORIAL_EXPERIENCE
    : experienceFor({ ...whole, mode, won: result.won, stages: run && whole.stages });
  const experience = Math.max(worth, earlier?.experience ?? 0);
  const won = result.won || Boolean(earlier?.won);
  const endings = [recording, ...(earlier?.endings ?? [])].slice(0, REMEMBERED_ENDINGS);
  const record = before.modes[mode] ?? UNPLAYED;
  const weapons = { ...before.weapons };
  for (const use of fresh.weapons) {
    weapons[use.weapon] = totalOf([weapons[use.weapon] ?? [], use].flat(), use.weapon);
  }
  return {
    experience: before.experience + experience - (earlier?.experience ?? 0),
    modes: {
      ...before.modes,
      [mode]: {
        played: record.played + Number(!earlier),
        won: record.won + Number(won && !earlier?.won),
        kills: record.kills + fresh.kills,
        deaths: record.deaths + fresh.deaths,
        seconds: record.seconds + fresh.seconds,
        bestScore: Math.max(record.bestScore, result.score),
        furthest: Math.max(record.furthest, run?.reached ?? 0),
      },
    },
    weapons,
    counted: remembered([
      { match, endings, experience, won, upTo },
      ...before.counted.filter((each) => each !== earlier),
    ]),
    trained: before.trained || graduates,
    times: result.time ? withTime(before.times, result.time) : before.times,
  };
}

function withTime(times: BestTime[], time: BestTime): BestTime[] {
  const held = times.find((each) => isSameCourse(each, time));
  if (held && held.seconds <= time.seconds) return times;
  return [time, ...times.filter((each) => each !== held)];
}

/** A run may be taken up months later, so other matches do not crowd it out. */
function remembered(counted: CountedMatch[]): CountedMatch[] {
  const seen = { runs: 0, others: 0 };
  return counted.filter(({ upTo }) => seen[upTo?.stage === 0 ? 'others' : 'runs']++ < REMEMBERED);
}

/** The profile's experience on either side of a match. */
export interface Earning {
  before: number;
  after: number;
  saved: boolean;
}

export async function addResult(result: MatchResult): Promise<Earning> {
  await profileTable.sync();
  const before = profile.peek();
  const saved = await profileTable.change(NAME, (stored) => withResult(stored, result));
  return { before: before.experience, after: withResult(before, result).experience, saved };
}

export function totalIn(
  { modes }: Profile,
  figure: 'played' | 'won' | 'kills' | 'deaths' | 'seconds',
): number {
  return Object.values(modes).reduce((sum, record) => sum + record[figure], 0);
}
