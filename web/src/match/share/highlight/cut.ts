// Cuts a player's best moment out of a replay, with the final score, and shortens it until its
// link fits in a chat message.

import { type Catalog, type Frame, rowsWhere, TICK_RATE } from '@tinfront/sim-worker';
import type { ReplayReader } from '@tinfront/sim-worker/client';
import { hasRanks } from '../../../game/chair';
import { isInCrowd } from '../../../game/readings';
import { finalScore } from '../../../game/replays/final';
import { CHAT_LIMIT, fullAddress } from '../../../game/replays/link';
import { withPostscript } from '../../../game/replays/postscript';
import type { View } from '../../../game/settings/views';
import { frameAt, type Moment, momentsOf, type Source, starOf } from './moments';

/** Any less shows nothing of how the deed was done, even in slow motion. */
export const SHORTEST = TICK_RATE / 2;
/** A shortened moment keeps this share of its length for after its last deed. */
const FOLLOW_THROUGH = 0.25;
/** The moments to try. If so many are too large, it is for the arena, which all of them carry. */
const MOST_MOMENTS = 6;
/** Creatures fill a snapshot. A moment that they leave too short gives way to a thinner crowd. */
const CROWDS = { leastTicks: 3 * TICK_RATE, thinner: 0.7 };
/** A fight between armies takes this long to make out. */
const SHORTEST_FIGHT = 4 * TICK_RATE;
/** The cuts spent on finding the longest that fits, and how near to the limit is near enough. */
const SEARCH = { cuts: 4, slack: 16 };

export interface HighlightWish {
  /** The site's address, which counts toward the link's length. */
  site: string;
  view: View;
  /** Whose it is: this seat's, or else this person's. */
  seat?: number | null;
  name?: string;
}

export interface HighlightClip {
  bytes: Uint8Array;
  link: string;
  ticks: number;
}

type Cutter = (moment: Moment, length: number) => Promise<HighlightClip>;

/** Null if not even the shortest fits. */
export async function cutHighlight(
  reader: Source & Pick<ReplayReader, 'clip' | 'catalog'>,
  wish: HighlightWish,
): Promise<HighlightClip | null> {
  const last = await frameAt(reader, reader.lastTick);
  const star = starOf(last, wish);
  const hasArmies = last.armies.length > 0;
  const cut: Cutter = async (moment, length) => {
    const { firstTick, lastTick } = shortened(moment, length);
    const final = finalScore(last, (await frameAt(reader, lastTick)).teams);
    const clip = await reader.clip(firstTick, lastTick);
    const seat = moment.ofArmy ? star.seat : (moment.seat ?? star.seat);
    const pov = moment.ofArmy ? 'director' : seat;
    const bytes = withPostscript(clip, { seat, view: wish.view, final });
    // With no soldier to follow, a replay opens on the director unasked.
    const link = wish.site + fullAddress(bytes, hasArmies && !hasRanks(last) ? {} : { pov });
    return { bytes, link, ticks: lastTick - firstTick };
  };
  if (hasArmies) return bestFight(momentsOf(reader, star), cut);
  let [tried, mostCreatures] = [0, Number.POSITIVE_INFINITY];
  let longest: HighlightClip | null = null;
  for await (const moment of momentsOf(reader, star)) {
    const crowd = crowdIn(await frameAt(reader, moment.firstTick), reader.catalog);
    if (moment.lastTick - moment.firstTick < SHORTEST || crowd > mostCreatures) continue;
    const fitted = await longestThatFits((length) => cut(moment, length));
    if (fitted && fitted.ticks > (longest?.ticks ?? 0)) longest = fitted;
    const willDo = fitted && (crowd === 0 || fitted.ticks >= CROWDS.leastTicks);
    if (willDo || ++tried === MOST_MOMENTS) break;
    mostCreatures = CROWDS.thinner * crowd;
  }
  return longest;
}

/**
 * A clip of armies carries every order that led up to it, as their snapshot is far too large. So
 * where one fight does not fit, only an earlier one can.
 */
async function bestFight(
  fights: AsyncIterable<Moment>,
  cut: Cutter,
): Promise<HighlightClip | null> {
  let tooLate = Number.POSITIVE_INFINITY;
  for await (const fight of fights) {
    if (fight.peakTick >= tooLate) continue;
    const fitted = await longestThatFits((length) => cut(fight, length), SHORTEST_FIGHT);
    if (fitted) return fitted;
    tooLate = fight.peakTick;
  }
  return null;
}

/** How many creatures and units there are, which all go into a clip's snapshot. */
export function crowdIn({ bodies }: Frame, catalog: Catalog): number {
  return rowsWhere(bodies, (body) => isInCrowd(body, catalog)).length;
}

/** At most `length` ticks of a moment, around its last deed. */
function shortened(moment: Moment, length: number): Pick<Moment, 'firstTick' | 'lastTick'> {
  const after = moment.peakTick + Math.round(FOLLOW_THROUGH * length);
  const lastTick = Math.min(moment.lastTick, Math.max(after, moment.firstTick + length));
  return { firstTick: Math.max(moment.firstTick, lastTick - length), lastTick };
}

/** A link grows about in step with its clip, so each guess lies on the line between two cuts. */
async function longestThatFits(
  cut: (length: number) => Promise<HighlightClip>,
  shortest = SHORTEST,
): Promise<HighlightClip | null> {
  const spare = ({ link }: HighlightClip): number => CHAT_LIMIT - link.length;
  let long = await cut(Number.POSITIVE_INFINITY);
  if (spare(long) >= 0) return long;
  let short = await cut(shortest);
  if (spare(short) < 0) return null;
  for (let cuts = 0; cuts < SEARCH.cuts && spare(short) > SEARCH.slack; cuts++) {
    const share = (spare(short) - SEARCH.slack / 2) / (spare(short) - spare(long));
    const guess = await cut(short.ticks + Math.floor(share * (long.ticks - short.ticks)));
    if (spare(guess) >= 0) short = guess;
    else long = guess;
  }
  return short;
}
