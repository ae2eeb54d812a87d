// The moment that a take-over starts from, and as whom.

import type { SimClient } from '@tinfront/sim-worker/client';
import { distinctName } from '../../../game/settings/name';
import { isolate } from '../../../game/wording';
import { isOut, oddsText } from './odds';
import type { Span } from './spans';

export interface Moment {
  /** The clip that ends on it, so that every try starts from the same world. */
  clip: Uint8Array;
  tick: number;
  seat: number;
  /** The player's name, made to differ from the other soldiers'. */
  name: string;
  /** How the match stands. */
  odds: string;
}

export class SeatIsOut extends Error {
  override readonly name = 'SeatIsOut';
}

/** Reads it from the replay that `client` is showing, whose own picture may still be on its way. */
export async function momentOf(
  client: Pick<SimClient, 'clip' | 'openReader'>,
  { firstTick, lastTick: tick }: Span,
  seat: number,
  name: string,
): Promise<Moment> {
  const clip = await client.clip(firstTick, tick);
  const reader = await client.openReader(clip);
  const { frame } = await reader.frameAt(tick, null).finally(() => reader.close());
  const own = frame.seats.find((row) => row.seat === seat);
  if (!own) throw new SeatIsOut('That seat is empty at this moment.');
  if (isOut(own, frame.status)) throw new SeatIsOut(`${isolate(own.name)} is out at this moment.`);
  const others = frame.seats.filter((row) => row !== own).map((row) => row.name);
  return { clip, tick, seat, name: distinctName(name, others), odds: oddsText(frame, own) };
}
