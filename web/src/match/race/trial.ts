// A time trial: one attempt after another at the same course, against a ghost.

import { type Signal, signal } from '@preact/signals';
import type { Catalog, MatchInfo, Setup } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { newMatchId } from '../../game/identity';
import { suitLoadout } from '../../game/loadout';
import { profile, profileTable } from '../../game/progress/profile';
import { type Ghost, loadGhost } from '../../game/race/ghost';
import { courseOf, isSameCourse } from '../../game/race/times';
import { bytesOf, findByCode } from '../../game/replays/library';
import { settings } from '../../game/settings/settings';
import { notify } from '../../platform/notices';
import { waitFor } from '../../ui/waiting';

export interface Rival {
  ghost: Ghost;
  /** Whether it is the player's own best, whose place a better run takes. */
  own: boolean;
}

export interface Attempt {
  info: MatchInfo;
  rival: Rival | null;
  /** The replay file, once it is over. */
  replay?: Uint8Array;
}

/** The player's best on a course. They race without it if its replay is gone, and are told. */
export async function ownBest(
  setup: Setup,
  catalog: Catalog,
  signal: AbortSignal,
): Promise<Rival | null> {
  await profileTable.sync();
  const course = courseOf(setup, catalog);
  const best = profile.peek().times.find((each) => isSameCourse(each, course));
  if (!best) return null;
  const ghost = await findByCode(best.replay)
    .then(async (entry) => entry && loadGhost(await bytesOf(entry), 0, signal))
    .catch(() => undefined);
  signal.throwIfAborted();
  if (!ghost) notify('The replay of your best time here cannot be opened, so there is no ghost.');
  return ghost ? { ghost, own: true } : null;
}

/** A race's arena, laps and seed, with the player alone on the grid. */
export function trialOf(race: Setup, catalog: Catalog): Setup {
  const { name, loadout } = settings.peek();
  const players = [{ name, loadout: suitLoadout(loadout, catalog) }];
  return { ...race, id: newMatchId(), players, bots: [] };
}

export class Trial {
  readonly attempt: Signal<Attempt>;

  /** Takes up an attempt that `client` has just begun. */
  constructor(
    readonly client: SimClient,
    first: Attempt,
  ) {
    this.attempt = signal(first);
    this.#awaitFinish();
  }

  /** Given the time of the attempt that has ended, that one may be the next ghost. */
  async again(time?: number): Promise<void> {
    const { info, rival, replay } = this.attempt.peek();
    const isBest =
      time !== undefined && (!rival || (rival.own && time < (rival.ghost.time ?? Infinity)));
    const next =
      isBest && replay
        ? {
            ghost: await waitFor('Loading the ghost', (signal, report) =>
              loadGhost(replay, 0, signal, report),
            ),
            own: true,
          }
        : rival;
    this.attempt.value = { info: await beginAttempt(this.client, info.setup), rival: next };
    this.#awaitFinish();
  }

  #awaitFinish(): void {
    const stops = [
      this.client.on('finished', ({ bytes }) => {
        this.attempt.value = { ...this.attempt.peek(), replay: bytes };
      }),
      this.client.on('stopped', () => {
        for (const stop of stops) stop();
      }),
    ];
  }
}

export function beginAttempt(client: SimClient, race: Setup): Promise<MatchInfo> {
  const started = client.play(trialOf(race, client.catalog));
  // The match screen lets the clock go once it has a picture.
  client.setPaused(true);
  return started;
}
