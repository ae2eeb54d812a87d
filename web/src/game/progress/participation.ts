// Reads from a replay what one player did in it, from the tick at which they took their seat.

import { type Frame, type Study, TICK_RATE, type WeaponReport } from '@tinfront/sim-worker';
import type { ReplayReader, SimClient } from '@tinfront/sim-worker/client';
import { minus, NO_STRETCH, type Stretch, type Totals } from './totals';

export type ReaderSource = Pick<SimClient, 'openReader'>;

export async function usingReader<Result>(
  client: ReaderSource,
  bytes: Uint8Array,
  use: (reader: ReplayReader) => Promise<Result>,
): Promise<Result> {
  const reader = await client.openReader(bytes);
  try {
    return await use(reader);
  } finally {
    await reader.close();
  }
}

export class Participation {
  /** What was done in the seat before this tick was someone else's. */
  readonly arrival: number;
  readonly #client: ReaderSource;
  readonly #reader: ReplayReader;
  readonly #study: Study;
  readonly #seat: number;

  /** Null if the seat is empty at the end, or was taken only then. */
  static async read(
    client: ReaderSource,
    reader: ReplayReader,
    seat: number,
  ): Promise<Participation | null> {
    const study = await reader.study();
    const own = study.report.seats.find((each) => each.seat === seat);
    const arrival = own?.since ?? reader.firstTick;
    if (!own || arrival === reader.lastTick) return null;
    return new Participation(client, reader, study, seat, arrival);
  }

  private constructor(
    client: ReaderSource,
    reader: ReplayReader,
    study: Study,
    seat: number,
    arrival: number,
  ) {
    this.arrival = arrival;
    this.#client = client;
    this.#reader = reader;
    this.#study = study;
    this.#seat = seat;
  }

  async frameAt(tick: number): Promise<Frame> {
    return (await this.#reader.frameAt(tick, this.#seat)).frame;
  }

  /** As the scoreboard has them, which takes in what came before a checkpoint. */
  async totalsAt(tick: number): Promise<Totals> {
    const { seats, quest } = await this.frameAt(tick);
    const { kills = 0, deaths = 0 } = seats.find(({ seat }) => seat === this.#seat) ?? {};
    const before = this.#reader.match.setup.options?.coop?.from?.seconds ?? 0;
    const seconds = before + Math.round(tick / TICK_RATE);
    return { stages: quest[0]?.stage ?? 0, kills, deaths, seconds };
  }

  /** The first tick of the player's at which so many stages are done, or else the last tick. */
  async tickOfStage(stage: number): Promise<number> {
    const isDone = async (tick: number): Promise<boolean> =>
      (await this.totalsAt(tick)).stages >= stage;
    let [before, after] = [this.arrival, this.#reader.lastTick];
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
    const isWhole = firstTick === this.arrival && lastTick === this.#reader.lastTick;
    const { report } = isWhole
      ? this.#study
      : await usingReader(this.#client, await this.#reader.clip(firstTick, lastTick), (it) =>
          it.study(),
        );
    return report.seats.find(({ seat }) => seat === this.#seat)?.weapons ?? [];
  }
}
