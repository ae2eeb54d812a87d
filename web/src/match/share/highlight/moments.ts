// A player's own moments in a replay, best first. It asks only what every frozen engine can answer.

import { type Frame, type Highlight, type SeatRow, TICK_RATE } from '@tinfront/sim-worker';
import type { ReplayReader } from '@tinfront/sim-worker/client';

/** A replay keeps a world this often, so a look at the scoreboard there costs no steps. */
const LOOK_EVERY = 2 * TICK_RATE;
/** A spell lasts this many looks. */
const SPELL = 3;
/** A kill counts for this many points. */
const KILL = 10;
const LAST_STAND = { before: 5 * TICK_RATE, after: TICK_RATE / 2 };

/** With no seat, it is the star's. */
export type Moment = Pick<Highlight, 'firstTick' | 'lastTick' | 'peakTick' | 'ofArmy'> & {
  seat?: number;
};

export type Source = Pick<ReplayReader, 'firstTick' | 'lastTick' | 'frameAt' | 'study'>;

export async function frameAt(reader: Source, tick: number): Promise<Frame> {
  return (await reader.frameAt(tick, null)).frame;
}

/** The seat that a replay is about: the one asked for, or else the person's, or else the leader's. */
export function starOf({ seats }: Frame, wish: { seat?: number | null; name?: string }): SeatRow {
  const people = seats.filter(({ occupant }) => occupant !== 'bot');
  const star =
    seats.find(({ seat }) => seat === wish.seat) ??
    people.find(({ name }) => name === wish.name) ??
    people[0] ??
    seats[0];
  if (!star) throw new Error('Nobody is left in this match.');
  return star;
}

/**
 * First come those among the match's highlights. A modest player has none, so next come the spells
 * in which the seat scored most, and last of all its falls and the ending.
 */
export async function* momentsOf(reader: Source, star: SeatRow): AsyncGenerator<Moment, undefined> {
  const { highlights, marks } = await reader.study();
  // A clip of armies seldom fits a link, so only the highlights are worth trying.
  const last = await frameAt(reader, reader.lastTick);
  if (last.armies.length > 0) {
    yield* fightsOf(highlights, star);
    return;
  }
  // A seat can change hands in a room.
  const rowAt = async (tick: number): Promise<SeatRow | undefined> =>
    (await frameAt(reader, tick)).seats.find(
      ({ seat, name }) => seat === star.seat && name === star.name,
    );
  // The study rates no creatures, so in co-op its highlights are only errands.
  if (last.quest.length === 0) {
    yield* highlights.filter(({ seat, name }) => seat === star.seat && name === star.name);
  }

  const looks: Look[] = [];
  for (let tick = reader.firstTick; looks.at(-1)?.tick !== reader.lastTick; tick += LOOK_EVERY) {
    const at = Math.min(tick, reader.lastTick);
    looks.push({ tick: at, row: await rowAt(at) });
  }
  const deeds = marks.filter(({ seat, target }) => seat === star.seat && target !== star.seat);
  yield* spellsIn(
    looks,
    deeds.map(({ tick }) => tick),
  );

  const falls = marks.filter(({ kind, target }) => kind === 'kill' && target === star.seat);
  for (const peakTick of [...falls.map(({ tick }) => tick).reverse(), reader.lastTick]) {
    const lead = looks.filter(
      ({ tick }) => tick < peakTick && tick >= peakTick - LAST_STAND.before,
    );
    const standing = lead.slice(lead.findLastIndex((look) => !isStanding(look)) + 1);
    const firstTick = standing[0]?.tick;
    const lastTick = Math.min(peakTick + LAST_STAND.after, reader.lastTick);
    if (firstTick !== undefined) yield { firstTick, lastTick, peakTick };
  }
}

/** Those that the star won, and then the rest. */
function fightsOf(highlights: Highlight[], star: SeatRow): Highlight[] {
  const isOwn = ({ seat }: Highlight): number => Number(seat === star.seat);
  return highlights.toSorted((a, b) => isOwn(b) - isOwn(a));
}

interface Look {
  tick: number;
  row: SeatRow | undefined;
}

function isStanding({ row }: Look): boolean {
  return row?.fallen === false;
}

function gainOf({ row: before }: Look, { row: after }: Look): number {
  if (!before || !after) return 0;
  return KILL * (after.kills - before.kills) + after.points - before.points;
}

/** The spells that gained anything, best first, each within one life and apart from the others. */
function spellsIn(looks: Look[], deeds: number[]): Moment[] {
  const spells = looks.flatMap((first, index) => {
    const ahead = looks.slice(index + 1, index + 1 + SPELL);
    const fall = ahead.findIndex(({ row }) => row?.deaths !== first.row?.deaths);
    const life = fall < 0 ? ahead : ahead.slice(0, fall + 1);
    const gain = gainOf(first, life.at(-1) ?? first);
    const scored = life.find((look) => gainOf(first, look) === gain);
    if (!isStanding(first) || !scored || gain <= 0) return [];
    const deed = deeds.findLast((tick) => tick > first.tick && tick <= scored.tick);
    const peakTick = deed ?? scored.tick - LOOK_EVERY / 2;
    const lastTick = Math.min(scored.tick + TICK_RATE / 2, looks.at(-1)?.tick ?? 0);
    return [{ gain, firstTick: first.tick, lastTick, peakTick: Math.max(peakTick, first.tick) }];
  });
  const chosen: Moment[] = [];
  // Among equals the earliest has the longest run-up.
  for (const spell of spells.sort((a, b) => b.gain - a.gain)) {
    const clashes = (other: Moment): boolean =>
      other.firstTick < spell.lastTick && spell.firstTick < other.lastTick;
    if (!chosen.some(clashes)) chosen.push(spell);
  }
  return chosen;
}
