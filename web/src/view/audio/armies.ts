// What only a match with armies sounds like: work at the bases, and what a commander is told.
// It loads with the first frame that has an army.

import type { BodyRow, Catalog, EventRow, Frame, KindInfo } from '@tinfront/sim-worker';
import { keep, TICK_RATE } from '@tinfront/sim-worker';
import type { Sound } from './bank';
import { STALE } from './events';
import type { Beat, Hearing } from './hearing';
import type { Cue } from './schema';
import { distance } from './space';
import { SupplySounds } from './supplies';

/** By an alert's `amount`. */
const ALERTS: readonly Cue[] = [
  'alert_attack',
  'alert_supply',
  'alert_idle',
  'alert_heaps',
  'alert_ally',
];
/** Work is listened for this many ticks apart, and within this many tiles of the ears. */
const WORK = { every: 12, reach: 14 };
/** A worker's job is the thing whose edge is nearest to a place this far ahead of it. */
const AHEAD = 0.7;
/** Units that come out closer together than this many ticks ring one bell. */
const TRAINED_APART = TICK_RATE;

export class ArmySounds {
  readonly #hearing: Hearing;
  readonly #kinds: readonly KindInfo[];
  readonly #supplies: SupplySounds;
  /** The buildings that have had research in their queues, whose `ready` is then for that. */
  readonly #researchers = new Set<number | undefined>();
  /** The health of each hurt unit nearby, as it was when work was last listened for. */
  #hurt = new Map<number, number>();
  #trainedAt = Number.NEGATIVE_INFINITY;

  constructor(hearing: Hearing, kinds: readonly KindInfo[]) {
    this.#hearing = hearing;
    this.#kinds = kinds;
    this.#supplies = new SupplySounds(hearing);
  }

  /** Asks for the sounds of the factions that are in a match, the listener's own first. */
  want({ armies, seats }: Frame, factions: Catalog['factions']): void {
    this.#hearing.set('command');
    this.#hearing.set('supply');
    for (const { faction } of [...armies, ...seats])
      for (const unit of factions[faction ?? 0]?.units ?? []) this.#hearing.kind(unit);
  }

  hear(frame: Frame, beat: Beat | undefined): void {
    const { status, queues, events } = frame;
    for (const { research, building } of queues)
      if (research !== undefined) this.#researchers.add(building);
    const { announce, place, kind, set } = this.#hearing;
    for (const event of events) {
      if (status.tick - event.tick > STALE) continue;
      if (event.kind === 'salvage') place(kind(event.actorKind).salvage, event);
      const cue = this.#newsOf(event, status.seat);
      if (cue) announce(set('command')[cue]);
    }
    this.#supplies.hear(frame, beat);
    if (!beat?.(WORK.every)) return;
    this.#hearWork(frame);
    this.#hearMending(frame);
  }

  #newsOf(event: EventRow, seat: number | undefined): Cue | undefined {
    const { kind, amount, actor, actorKind, actorOwner, tick } = event;
    if (kind === 'out') return kind;
    // Someone who follows no seat would hear the news of every side.
    if (seat === undefined) return undefined;
    if (kind === 'ping' || kind === 'sent') return kind;
    if (kind === 'alert') return ALERTS[Math.round(amount)];
    if (kind === 'refused') return 'on_refused';
    if (kind === 'ready') return this.#researchers.has(actor) ? 'researched' : 'built';
    const isOurs = kind === 'spawn' && tick > 0 && actorOwner === seat;
    const isSummoned = this.#kinds[actorKind ?? -1]?.army?.lives !== undefined;
    if (!isOurs || isSummoned || Math.abs(tick - this.#trainedAt) < TRAINED_APART) return undefined;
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

  /** Mending has no event, so it is told by health that has risen. */
  #hearMending({ bodies }: Frame): void {
    const { ears, kind, place } = this.#hearing;
    const hurt = new Map<number, number>();
    for (const body of bodies) {
      const { mended } = kind(body.kind);
      if (!mended || body.health >= body.fullHealth || distance(body, ears) > WORK.reach) continue;
      if (body.health > (this.#hurt.get(body.id) ?? body.health)) place(mended, body);
      hurt.set(body.id, body.health);
    }
    this.#hurt = hurt;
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
