// Takes notes on a match between armies: what each side gathered, made and lost, and where.

import { type Catalog, type EventRow, type KindInfo, type SeatRow, TICK_RATE } from '../api.ts';
import { climaxOf, type Fight, Fights, type Loss, titleOf, worthOf } from './fights.ts';
import { Focus } from './focus.ts';
import type { ArmyReport, Death, Highlight, Made, Mark, Scanned } from './types.ts';

const SAMPLE_EVERY = 5 * TICK_RATE;
const RUN_UP = 3 * TICK_RATE;
const FOLLOW_THROUGH = 1.5 * TICK_RATE;
/** A point of merit, in tin and oil toppled. */
const WORTH_OF_MERIT = 10;
/** What the camera would rather see between fights. */
const INTEREST = { load: 1, worker: 2, unit: 3, building: 4 };

type Notes = Omit<ArmyReport, 'name' | 'seat'>;

export class ArmyAnalyser {
  readonly deaths: Death[] = [];
  readonly #fights = new Fights();
  readonly focus = new Focus(this.#fights.all);
  readonly #catalog: Catalog;
  readonly #firstTick: number;
  /** By colour, which is how an event names a side. */
  readonly #notes = new Map<number | undefined, Notes>();
  #latest: Scanned;

  constructor(first: Scanned, catalog: Catalog) {
    this.#catalog = catalog;
    this.#firstTick = first.status.tick;
    this.#latest = first;
    for (const { team, colour } of first.armies) {
      this.#notes.set(colour, { team, colour, samples: [], made: [], lost: 0, toppled: 0 });
    }
  }

  read(scanned: Scanned): void {
    for (const event of scanned.events) this.#note(event);
    this.#latest = scanned;
    this.#sample(SAMPLE_EVERY);
  }

  report(): ArmyReport[] {
    this.#sample(1);
    return [...this.#notes.values()].map((notes) => {
      const { seat = 0, name = '' } = this.#commanderOf(notes.team) ?? {};
      return { ...notes, seat, name };
    });
  }

  /** Best first. */
  highlights(): Highlight[] {
    const highlights = this.#fights.all.flatMap((fight) => this.#highlightOf(fight) ?? []);
    return highlights.sort((a, b) => b.merit - a.merit || b.peakTick - a.peakTick);
  }

  /** One at the first loss of each fight. */
  marks(): Mark[] {
    return this.#fights.all.flatMap(({ losses }): Mark[] => {
      const victor = this.#victorOf(losses);
      if (!losses[0] || !victor) return [];
      const { seat, colour } = victor;
      const text = titleOf(losses);
      return [{ tick: losses[0].tick, kind: 'kill', seat, target: undefined, colour, text }];
    });
  }

  #sample(gap: number): void {
    const { tick } = this.#latest.status;
    for (const { colour, gathered, worth, orders } of this.#latest.armies) {
      const samples = this.#notes.get(colour)?.samples ?? [];
      if (tick - (samples.at(-1)?.tick ?? -Infinity) >= gap)
        samples.push({ tick, gathered, worth, orders });
    }
  }

  #note(event: EventRow): void {
    const side = this.#notes.get(event.colour);
    if (!side) return;
    const [actor, victim] = [this.#bought(event.actorKind), this.#bought(event.victimKind)];
    if (event.kind === 'hit' && victim && actor) this.#fights.add(event, Math.max(event.amount, 1));
    if (event.kind === 'kill' && victim) this.#noteLoss(event, side, victim);
    if (event.kind === 'load') this.focus.note(side.team, event, INTEREST.load);
    if (event.kind === 'spawn' && actor && !actor.army?.size) {
      this.#noteMade(event, side, actor, actor.army?.worker ? 'worker' : 'unit');
    }
    if (event.kind === 'ready' && actor) this.#noteReady(event, side, actor);
  }

  /** A building is ready with its own name in the line, and research with its place as the amount. */
  #noteReady(event: EventRow, side: Notes, building: KindInfo): void {
    const research = this.#catalog.research[event.amount];
    if (research && event.text.includes(research.name)) {
      this.#noteMade(event, side, { ...building, name: research.name }, 'research');
    } else if (building.army?.size) {
      this.#noteMade(event, side, building, 'building');
    }
  }

  #noteMade(event: EventRow, side: Notes, { name, look }: KindInfo, sort: Made['sort']): void {
    side.made.push({ tick: event.tick, name, look, sort });
    if (sort !== 'research') this.focus.note(side.team, event, INTEREST[sort]);
  }

  /** A building that is cancelled falls too, by nobody's hand. */
  #noteLoss(event: EventRow, side: Notes, kind: KindInfo): void {
    if (event.actor === undefined) return;
    const { tick, x, y } = event;
    const by = this.#latest.armies.find(({ team }) => team === this.#teamOf(event, side));
    const seat = this.#commanderOf(by?.team)?.seat;
    const loss = { tick, kind, by: seat };
    const victor = this.#notes.get(by?.colour);
    this.#fights.add(event, Math.max(worthOf([loss]), 1)).losses.push(loss);
    side.lost++;
    if (victor && victor !== side) victor.toppled++;
    const fallen = this.#commanderOf(side.team)?.seat ?? 0;
    const weapon = this.#catalog.weapons[event.weapon ?? -1]?.id ?? '';
    this.deaths.push({ tick, x, y, seat: fallen, by: seat, weapon });
  }

  /** The team that dealt a blow: the credited seat's, or else the victim's enemy. */
  #teamOf({ seat }: EventRow, victim: Notes): number | undefined {
    const { seats } = this.#latest;
    return (seats.find((row) => row.seat === seat) ?? seats.find((row) => row.team !== victim.team))
      ?.team;
  }

  #highlightOf(fight: Fight): Highlight | undefined {
    const losses = climaxOf(fight);
    const [first, last, victor] = [losses[0], losses.at(-1), this.#victorOf(losses)];
    if (!first || !last || !victor) return undefined;
    return {
      firstTick: Math.max(this.#firstTick, first.tick - RUN_UP),
      lastTick: Math.min(this.#latest.status.tick, last.tick + FOLLOW_THROUGH),
      // Halfway through its losses, both armies are still standing.
      peakTick: (losses[Math.floor(losses.length / 2)] ?? last).tick,
      seat: victor.seat,
      name: victor.name,
      title: titleOf(losses),
      merit: worthOf(losses) / WORTH_OF_MERIT,
    };
  }

  /** Whoever toppled the most, by worth. */
  #victorOf(losses: readonly Loss[]): SeatRow | undefined {
    const taken = ({ seat }: SeatRow): number => worthOf(losses.filter(({ by }) => by === seat));
    return this.#latest.seats.toSorted((a, b) => taken(b) - taken(a))[0];
  }

  #commanderOf(team: number | undefined): SeatRow | undefined {
    return this.#latest.seats.find((row) => row.team === team);
  }

  /** The kind that an army paid for, which is another once it has deployed. Scenery has none. */
  #bought(place: number | undefined): KindInfo | undefined {
    const { kinds } = this.#catalog;
    const kind = kinds[kinds[place ?? -1]?.army?.boughtAs ?? -1];
    return kind?.army?.cost ? kind : undefined;
  }
}
