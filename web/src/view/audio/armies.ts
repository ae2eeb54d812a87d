// What only a match with armies sounds like: work at the bases, and what a commander is told.
// It loads with the first frame that has an army.

import type { BodyRow, EventRow, Frame, KindInfo } from '@tinfront/sim-worker';
import { keep, TICK_RATE } from '@tinfront/sim-worker';
import type { Sound } from './bank';
import { STALE } from './events';
import type { Beat, Hearing } from './hearing';
import type { Cue } from './schema';
import { distance } from './space';

/** By an alert's `amount`. */
const ALERTS: readonly Cue[] = ['alert_attack', 'alert_supply', 'alert_idle', 'alert_heaps'];
/** Work is listened for this many ticks apart, and within this many tiles of the ears. */
const WORK = { every: 12, reach: 14 };
/** A worker's job is the thing whose edge is nearest to a place this far ahead of it. */
const AHEAD = 0.7;
/** Units that come out closer together than this many ticks ring one bell. */
const TRAINED_APART = TICK_RATE;

export class ArmySounds {
  readonly #hearing: Hearing;
  readonly #kinds: readonly KindInfo[];
  /** The buildings that have had research in their queues, whose `ready` is then for that. */
  readonly #researchers = new Set<number | undefined>();
  #trainedAt = Number.NEGATIVE_INFINITY;

  constructor(hearing: Hearing, kinds: readonly KindInfo[]) {
    this.#hearing = hearing;
    this.#kinds = kinds;
    hearing.set('command');
    for (const [place, { army }] of kinds.entries()) if (army) hearing.kind(place);
  }

  hear(frame: Frame, beat: Beat | undefined): void {
    const { status, queues, events } = frame;
    for (const { research, building } of queues)
      if (research !== undefined) this.#researchers.add(building);
    // Someone who follows no seat would hear the news of both sides.
    if (status.seat !== undefined) {
      for (const event of events) {
        const cue = status.tick - event.tick <= STALE && this.#newsOf(event, frame);
        if (cue) this.#hearing.announce(this.#hearing.set('command')[cue]);
      }
    }
    if (beat?.(WORK.every)) this.#hearWork(frame);
  }

  #newsOf({ kind, amount, actor, colour, tick }: EventRow, { armies }: Frame): Cue | undefined {
    if (kind === 'alert') return ALERTS[Math.round(amount)];
    if (kind === 'refused') return 'on_refused';
    if (kind === 'ready') return this.#researchers.has(actor) ? 'researched' : 'built';
    const isOurs = kind === 'spawn' && tick > 0 && colour === armies[0]?.colour;
    if (!isOurs || Math.abs(tick - this.#trainedAt) < TRAINED_APART) return undefined;
    this.#trainedAt = tick;
    return 'trained';
  }

  /** Offers the sound of everything at work nearby. Each cue's `apart` thins them out. */
  #hearWork({ bodies }: Frame): void {
    const { ears, kind, place } = this.#hearing;
    const [workers, jobs]: [BodyRow[], BodyRow[]] = [[], []];
    for (const body of bodies) {
      const army = this.#kinds[body.kind]?.army;
      if (!army || body.remembered || distance(body, ears) > WORK.reach) continue;
      if (!army.worker && (army.holds || army.pump || body.health < body.fullHealth))
        jobs.push(keep(body));
      if (body.act !== 'working') continue;
      if (army.worker) workers.push(keep(body));
      else place(kind(body.kind).work, body);
    }
    for (const worker of workers) place(this.#soundOf(this.#jobOf(worker, jobs)), worker);
  }

  /** Frames do not say what an enemy's worker is doing, but it faces what it works on. */
  #jobOf({ x, y, yaw }: BodyRow, jobs: readonly BodyRow[]): BodyRow | undefined {
    const spot = { x: x + Math.cos(yaw) * AHEAD, y: y + Math.sin(yaw) * AHEAD };
    const gap = (job: BodyRow): number =>
      distance(job, spot) - (this.#kinds[job.kind]?.radius ?? 0);
    return jobs.reduce<BodyRow | undefined>((a, b) => (a && gap(a) <= gap(b) ? a : b), undefined);
  }

  #soundOf(job: BodyRow | undefined): Sound | undefined {
    if (!job) return undefined;
    const { hammer, mend } = this.#hearing.set('command');
    return job.act === 'unfinished' ? hammer : (this.#hearing.kind(job.kind).worked ?? mend);
  }
}
