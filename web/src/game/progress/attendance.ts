// Reads from a replay what one player did in it, from the tick at which they took their seat.

import { type Frame, type Study, TICK_RATE, type WeaponReport } from '@tinfront/sim-worker';
import type { Reel, SimClient } from '@tinfront/sim-worker/client';
import { minus, NO_STRETCH, type Stretch, type Totals } from './totals';

export type Reels = Pick<SimClient, 'openReel'>;

export async function viewing<Result>(
  client: Reels,
  bytes: Uint8Array,
  use: (reel: Reel) => Promise<Result>,
): Promise<Result> {
  const reel = await client.openReel(bytes);
  try {
    return await use(reel);
  } finally {
    await reel.close();
  }
}

export class Attendance {
  /** What was done in the seat before this tick was someone else's. */
  readonly arrival: number;
  readonly #client: Reels;
  readonly #reel: Reel;
  readonly #study: Study;
  readonly #seat: number;

  /** Null if the seat is empty at the end, or was taken only then. */
  static async read(client: Reels, reel: Reel, seat: number): Promise<Attendance | null> {
    const study = await reel.study();
    const own = study.report.seats.find((each) => each.seat === seat);
    const arrival = own?.since ?? reel.firstTick;
    if (!own || arrival === reel.lastTick) return null;
    return new Attendance(client, reel, study, seat, arrival);
  }

  private constructor(client: Reels, reel: Reel, study: Study, seat: number, arrival: number) {
    this.arrival = arrival;
    this.#client = client;
    this.#reel = reel;
    this.#study = study;
    this.#seat = seat;
  }

  async frameAt(tick: number): Promise<Frame> {
    return (await this.#reel.frameAt(tick, this.#seat)).frame;
  }

  /** As the scoreboard has them, which takes in what came before a checkpoint. */
  async totalsAt(tick: number): Promise<Totals> {
    const { seats, quest } = await this.frameAt(tick);
    const { kills = 0, deaths = 0 } = seats.find(({ seat }) => seat === this.#seat) ?? {};
    const before = this.#reel.match.setup.options?.coop?.from?.seconds ?? 0;
    const seconds = before + Math.round(tick / TICK_RATE);
    return { stages: quest[0]?.stage ?? 0, kills, deaths, seconds };
  }

  /** The first tick of the player's at which so many stages are done, or else the last tick. */
  async tickOfStage(stage: number): Promise<number> {
    const isDone = async (tick: number): Promise<boolean> =>
      (await this.totalsAt(tick)).stages >= stage;
    let [before, after] = [this.arrival, this.#reel.lastTick];
    if (await isDone(before)) return before;
    while (after - before > 1) {
      const middle = (before + after) >> 1;
      if (await isDone(middle)) after = middle;
      else before = middle;
    }
    return after;
  }

  async stretch(firstTick: number, lastTick: number): Promise<Stretch> {
    if (firstTick >= lastTick) return NO_STRETCH;
    const [first, last] = [await this.totalsAt(firstTick), await this.totalsAt(lastTick)];
    return { ...minus(last, first), weapons: await this.#weapons(firstTick, lastTick) };
  }

  async #weapons(firstTick: number, lastTick: number): Promise<WeaponReport[]> {
    const isWhole = firstTick === this.arrival && lastTick === this.#reel.lastTick;
    const { report } = isWhole
      ? this.#study
      : await viewing(this.#client, await this.#reel.clip(firstTick, lastTick), (it) => it.study());
    return report.seats.find(({ seat }) => seat === this.#seat)?.weapons ?? [];
  }
}
