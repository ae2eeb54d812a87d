// Takes notes on a match between armies: what each gathered, made and lost, and where.

import {
  type Catalog,
  type EventRow,
  type KindInfo,
  type Point,
  type SeatRow,
  TICK_RATE,
} from '../api.ts';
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

type Notes = Omit<ArmyReport, 'name'> & { army: number };

export class ArmyAnalyser {
  readonly losses: Death[] = [];
  readonly #fights = new Fights();
  readonly #focus = new Focus(this.#fights.all);
  readonly #catalog: Catalog;
  readonly #firstTick: number;
  /** By army, since a chair can change hands. */
  readonly #notes = new Map<number | undefined, Notes>();
  readonly #defeats: Mark[] = [];
  #latest: Scanned;

  constructor(first: Scanned, catalog: Catalog) {
    this.#catalog = catalog;
    this.#firstTick = first.status.tick;
    this.#latest = first;
    for (const { army, seat, team, colour, faction } of first.armies) {
      const nothing = { outAt: undefined, samples: [], made: [], lost: 0, toppled: 0 };
      this.#notes.set(army, { army, seat, team, colour, faction, ...nothing });
      if (this.#rowOf(seat)?.out) this.#focus.retire(army, this.#firstTick);
    }
  }

  read(scanned: Scanned): void {
    this.#latest = scanned;
    for (const { army, seat } of scanned.armies) {
      const notes = this.#notes.get(army);
      if (notes) notes.seat = seat;
    }
    for (const event of scanned.events) this.#note(event);
    this.#sample(SAMPLE_EVERY);
  }

  /** Where to look, through a seat's fog or none. */
  focusAt(tick: number, seat: number | undefined): Point | null {
    return this.#focus.at(tick, this.#sideOf(seat));
  }

  /** Allies are side by side. */
  report(): ArmyReport[] {
    this.#sample(1);
    return [...this.#notes.values()]
      .sort((a, b) => a.team - b.team || a.army - b.army)
      .map(({ army: _, ...notes }) => ({ ...notes, name: this.#rowOf(notes.seat)?.name ?? '' }));
  }

  /** Best first. */
  highlights(): Highlight[] {
    const highlights = this.#fights.all.flatMap((fight) => this.#highlightOf(fight) ?? []);
    return highlights.sort((a, b) => b.merit - a.merit || b.peakTick - a.peakTick);
  }

  /** One at the first loss of each fight, and one where each army is beaten. */
  marks(): Mark[] {
    const fights = this.#fights.all.flatMap(({ losses }): Mark[] => {
      const victor = this.#victorOf(losses);
      if (!losses[0] || !victor) return [];
      const { seat, colour } = victor;
      const text = titleOf(losses);
      const { tick } = losses[0];
      return [{ tick, kind: 'kill', seat, target: undefined, colour, text, ofArmy: true }];
    });
    return [...fights, ...this.#defeats];
  }

  #sample(gap: number): void {
    const { tick } = this.#latest.status;
    for (const { army, gathered, worth, orders } of this.#latest.armies) {
      const samples = this.#notes.get(army)?.samples ?? [];
      if (tick - (samples.at(-1)?.tick ?? -Infinity) >= gap)
        samples.push({ tick, gathered, worth, orders });
    }
  }

  #note(event: EventRow): void {
    const [actor, victim] = [this.#bought(event.actorKind), this.#bought(event.victimKind)];
    const side = this.#sideOf(event.actorOwner ?? event.seat);
    const struck = this.#sideOf(event.victimOwner ?? event.target);
    if (event.kind === 'out') this.#noteDefeat(event);
    // What is cancelled, or falls with its beaten army, falls by nobody's hand.
    if (!side) return;
    if (event.kind === 'hit' && struck) {
      this.#fights.add(event, Math.max(event.amount, 1), [side.team, struck.team]);
    }
    if (event.kind === 'kill' && struck && event.victimOwner !== undefined)
      this.#noteLoss(event, side, struck, victim);
    if (event.kind === 'load') this.#focus.note(side.army, event, INTEREST.load);
    if (event.kind === 'spawn' && actor && !actor.army?.size) {
      this.#noteMade(event, side, actor, actor.army?.worker ? 'worker' : 'unit');
    }
    if (event.kind === 'ready' && actor) this.#noteReady(event, side, actor);
  }

  #noteDefeat({ tick, seat, text }: EventRow): void {
    const side = this.#sideOf(seat);
    if (!side) return;
    side.outAt = tick;
    this.#focus.retire(side.army, tick);
    this.#defeats.push({
      tick,
      kind: 'objective',
      seat,
      target: undefined,
      colour: side.colour,
      ofArmy: true,
      text,
    });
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
    if (sort !== 'research') this.#focus.note(side.army, event, INTEREST[sort]);
  }

  #noteLoss(event: EventRow, victor: Notes, loser: Notes, kind: KindInfo | undefined): void {
    const { tick, x, y } = event;
    const byEnemy = victor.team !== loser.team;
    if (byEnemy) {
      loser.lost++;
      victor.toppled++;
    }
    // One that was summoned cost nothing, and so makes no fight worth more.
    if (!kind) return;
    const loss = { tick, kind, by: byEnemy ? victor.seat : undefined };
    const heat = Math.max(worthOf([loss]), 1);
    this.#fights.add(event, heat, [victor.team, loser.team]).losses.push(loss);
    const weapon = this.#catalog.weapons[event.weapon ?? -1]?.id ?? '';
    this.losses.push({ tick, x, y, seat: loser.seat, by: victor.seat, weapon });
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
      ofArmy: true,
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

  /** The army that a seat commands, or else the one that it fights beside. */
  #sideOf(seat: number | undefined): Notes | undefined {
    if (seat === undefined) return undefined;
    const [sides, team] = [[...this.#notes.values()], this.#rowOf(seat)?.team];
    return sides.find((side) => side.seat === seat) ?? sides.find((side) => side.team === team);
  }

  #rowOf(seat: number): SeatRow | undefined {
    return this.#latest.seats.find((row) => row.seat === seat);
  }

  /** The kind that an army paid for, which is another once it has deployed. Scenery has none. */
  #bought(place: number | undefined): KindInfo | undefined {
    const { kinds } = this.#catalog;
    const kind = kinds[kinds[place ?? -1]?.army?.boughtAs ?? -1];
    return kind?.army?.cost ? kind : undefined;
  }
}
