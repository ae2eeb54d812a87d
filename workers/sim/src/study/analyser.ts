// Takes notes on a replay while it is indexed, and writes them up as a study.

import type { Catalog, EventRow, Point, SeatRow } from '../api.ts';
import { ArmyAnalyser } from './armies.ts';
import { cutsAmongArmies, cutsFor } from './director.ts';
import { type Blow, type Deed, type Feat, type Life, modestMoment, momentsOf } from './moments.ts';
import { Tally } from './tally.ts';
import type { Death, Highlight, Mark, Scanned, Study, TeamReport } from './types.ts';

const HIGHLIGHTS = 8;
/** A kill from this many tiles away is a long shot. */
const LONG_SHOT = 12;
/** For so many seconds after a race's start, places change too easily to be worth showing. */
const SCRAMBLE = 4;

/** A bot may change its name and stay the same bot. */
function isSameOccupant(now: SeatRow, before: SeatRow | undefined): boolean {
  if (now.occupant === 'bot' || before?.occupant === 'bot')
    return now.occupant === before?.occupant;
  return now.name === before?.name;
}

export class ReplayAnalyser {
  readonly #firstTick: number;
  readonly #marks: Mark[] = [];
  readonly #deeds: Deed[] = [];
  readonly #deaths: Death[] = [];
  readonly #scores = new Map<number, TeamReport['scores']>();
  /** Each seat's, in order. */
  readonly #lives = new Map<number, Life[]>();
  readonly #hardestBlows = new Map<number, Blow>();
  readonly #arrivals = new Map<number, number>();
  readonly #catalog: Catalog;
  readonly #tally = new Tally();
  readonly #armies: ArmyAnalyser | undefined;
  #latest: Scanned;

  /** Starts with the standings at the replay's first tick. */
  constructor(first: Scanned, catalog: Catalog) {
    this.#catalog = catalog;
    this.#firstTick = first.status.tick;
    this.#latest = first;
    if (first.armies.length > 0) this.#armies = new ArmyAnalyser(first, catalog);
    for (const { seat, fallen } of first.seats) {
      this.#addLife(seat, { from: this.#firstTick, until: fallen ? this.#firstTick : Infinity });
    }
    this.read(first);
  }

  /** Whom to follow for want of any action: the best-placed person or the leader, or else the armies. */
  get favourite(): number | undefined {
    if (this.#armies) return undefined;
    const { seats } = this.#latest;
    return (seats.find(({ occupant }) => occupant !== 'bot') ?? seats[0])?.seat ?? 0;
  }

  /** Where to look between armies, through a seat's fog or none. It knows what has been read so far. */
  focusAt(tick: number, seat: number | undefined): Point | null {
    return this.#armies?.focusAt(tick, seat) ?? null;
  }

  read(scanned: Scanned): void {
    this.#armies?.read(scanned);
    const newcomers = scanned.seats.filter((row) => !isSameOccupant(row, this.#seat(row.seat)));
    const before = this.#latest;
    this.#latest = scanned;
    this.#noteOvertakes(before);
    for (const event of scanned.events) this.#note(event);
    // A scan stops where someone joins, so its events were the last occupant's doing.
    for (const { seat } of newcomers) {
      this.#tally.forget(seat);
      this.#hardestBlows.delete(seat);
      this.#arrivals.set(seat, scanned.status.tick);
    }
    for (const { team, score } of scanned.teams) {
      const scores = this.#scores.get(team) ?? [];
      if (scores.at(-1)?.score !== score) scores.push({ tick: scanned.status.tick, score });
      this.#scores.set(team, scores);
    }
  }

  writeUp(): Study {
    const { status, seats, teams } = this.#latest;
    const armies = this.#armies;
    const moments = [...(armies?.highlights() ?? []), ...momentsOf(this.#deeds, status.tick)];
    moments.sort((a, b) => b.merit - a.merit || b.peakTick - a.peakTick);
    return {
      firstTick: this.#firstTick,
      lastTick: status.tick,
      marks: [...(armies?.marks() ?? []), ...this.#marks].sort((a, b) => a.tick - b.tick),
      highlights: moments.slice(0, HIGHLIGHTS),
      personalBests: seats.flatMap((row) => this.#bestOf(row, moments) ?? []),
      cuts: armies
        ? cutsAmongArmies(moments, this.#firstTick)
        : cutsFor(moments, { tick: this.#firstTick, seat: this.favourite }),
      report: {
        seats: seats.map(({ seat, name, team, colour, kills, deaths }) => {
          const [since, weapons] = [this.#arrivals.get(seat), this.#tally.weaponsOf(seat)];
          return { seat, name, team, colour, since, kills, deaths, weapons };
        }),
        teams: teams.map(({ team, name, colour }) => {
          return { team, name, colour, scores: this.#scores.get(team) ?? [] };
        }),
        deaths: this.#deaths,
        losses: armies?.losses,
        armies: armies?.report(),
      },
    };
  }

  #bestOf(row: SeatRow, moments: Highlight[]): Highlight | undefined {
    const since = this.#arrivals.get(row.seat) ?? this.#firstTick;
    const own = moments.find(({ seat, peakTick }) => seat === row.seat && peakTick >= since);
    // Anyone's goal is better to see than a long life, where nobody can be toppled.
    const hasGoals = this.#deeds.some(({ feats }) => feats.includes('goal'));
    if (own || row.commands || hasGoals) return own;
    const lives = (this.#lives.get(row.seat) ?? []).filter(({ from }) => from >= since);
    return modestMoment(row, this.#hardestBlows.get(row.seat), lives, this.#latest.status.tick);
  }

  #noteBlow({ tick, amount: damage }: EventRow, { seat }: SeatRow, victim: string): void {
    const life = this.#lifeOf(seat);
    if (life.until > tick && damage > (this.#hardestBlows.get(seat)?.damage ?? 0)) {
      this.#hardestBlows.set(seat, { tick, damage, victim, life });
    }
  }

  #note(event: EventRow): void {
    // What a unit does is its army's doing, whoever has its controls.
    const doer = event.actorOwner === undefined ? this.#seat(event.seat) : undefined;
    const target = this.#seat(event.target);
    const victim = this.#catalog.kinds[event.victimKind ?? -1];
    const owner = this.#seat(event.victimOwner);
    const struck = owner ?? target;
    const onEnemy = doer && struck && doer.team !== struck.team;
    const name = (owner ? victim : target)?.name ?? '';
    const onCreature = doer && victim?.tier !== undefined;
    const weapon = this.#weaponOf(event);
    switch (event.kind) {
      case 'spawn':
        if (doer) this.#addLife(doer.seat, { from: event.tick, until: Infinity });
        break;
      case 'shot':
      case 'swing':
      case 'throw':
        if (doer) this.#tally.use(doer.seat, weapon, event);
        break;
      case 'hit':
      case 'clang':
        if (onEnemy || onCreature) this.#tally.hit(doer.seat, weapon, event);
        if (onEnemy) this.#noteBlow(event, doer, name);
        break;
      case 'kill':
        if (onCreature) this.#tally.kill(doer.seat, weapon);
        if (target) this.#noteFall(event, doer, target);
        if (onEnemy) this.#credit(event, doer, this.#featsOfKill(event, doer), name);
        break;
      case 'taken':
      case 'scored':
      case 'dropped':
      case 'returned':
        if (this.#latest.racers.length === 0) this.#noteObjective(event, doer);
        else if (doer && event.kind === 'scored') this.#noteLap(event, doer);
        break;
      case 'roundOver':
      case 'over':
        this.#noteEnd(event);
        break;
    }
  }

  #noteObjective(event: EventRow, doer: SeatRow | undefined): void {
    this.#mark(event, 'objective', event.text, doer?.colour);
    if (!doer || event.kind === 'dropped') return;
    // Play stops for a goal, and for nothing else that scores. An own goal has its scorer as target.
    const isGoal = event.kind === 'scored' && event.amount > 0;
    if (!isGoal) this.#credit(event, doer, [event.kind === 'scored' ? 'capture' : 'objective']);
    else if (event.target !== doer.seat) this.#credit(event, doer, ['goal']);
  }

  /** Laps and checkpoints would crowd the timeline, so it has only each racer's finish. */
  #noteLap(event: EventRow, doer: SeatRow): void {
    const { racers } = this.#latest;
    const racer = racers.find(({ seat }) => seat === doer.seat);
    if (!racer?.finished) return;
    this.#mark(event, 'objective', `${doer.name} finished`, doer.colour);
    this.#credit(event, doer, [racer.place === 1 && racers.length > 1 ? 'raceWinner' : 'flag']);
  }

  #noteOvertakes(before: Scanned): void {
    const { racers, status } = this.#latest;
    for (const { seat, place, time, finished } of racers) {
      const was = before.racers.find((each) => each.seat === seat)?.place ?? place;
      const doer = this.#seat(seat);
      if (doer && place < was && time > SCRAMBLE && !finished) {
        this.#credit(status, doer, [place === 1 ? 'lead' : 'overtake']);
      }
    }
  }

  #noteFall(event: EventRow, by: SeatRow | undefined, fallen: SeatRow): void {
    const { tick, x, y } = event;
    this.#lifeOf(fallen.seat).until = tick;
    this.#deaths.push({
      tick,
      x,
      y,
      seat: fallen.seat,
      by: by?.seat,
      weapon: this.#weaponOf(event),
    });
    // Beside armies, bots fall so often that they would bury the fights' marks.
    if (this.#armies && ![by, fallen].some((row) => row?.occupant === 'human')) return;
    const text = by && by !== fallen ? `${by.name} toppled ${fallen.name}` : `${fallen.name} fell`;
    this.#mark(event, 'kill', text, by?.colour);
  }

  #featsOfKill(event: EventRow, killer: SeatRow): Feat[] {
    const { head, x, y } = event;
    const use = this.#tally.kill(killer.seat, this.#weaponOf(event));
    const feats: Feat[] = ['kill'];
    if (head) feats.push('headShot');
    if (use?.kind === 'swing') feats.push('upClose');
    if (use?.kind === 'shot' && Math.hypot(use.x - x, use.y - y) >= LONG_SHOT)
      feats.push('longShot');
    return feats;
  }

  #noteEnd(event: EventRow): void {
    const { status, teams, racers } = this.#latest;
    const winner = teams.find(({ team }) => team === status.winner);
    const what = event.kind === 'over' ? 'match' : 'round';
    this.#mark(event, 'round', winner ? `${winner.name} won the ${what}` : `The ${what} was drawn`);
    // In a time trial there is nobody to beat.
    const deed = racers.length === 1 ? undefined : this.#deeds.at(-1);
    if (winner && deed?.tick === event.tick && this.#seat(deed.seat)?.team === winner.team) {
      deed.feats.push(`${what}Winner`);
    }
  }

  #mark(event: EventRow, kind: Mark['kind'], text: string, colour = event.colour): void {
    this.#marks.push({
      tick: event.tick,
      kind,
      seat: event.seat,
      target: event.target,
      colour,
      text,
    });
  }

  #credit(
    { tick }: Pick<EventRow, 'tick'>,
    { seat, name, occupant }: SeatRow,
    feats: Feat[],
    victim?: string,
  ): void {
    const life = this.#lifeOf(seat);
    this.#deeds.push({ tick, seat, name, person: occupant === 'human', feats, victim, life });
  }

  /** A study names weapons by id, because progress and stored replays outlast a catalog. */
  #weaponOf({ weapon }: EventRow): string {
    return this.#catalog.weapons[weapon ?? -1]?.id ?? '';
  }

  #lifeOf(seat: number): Life {
    return this.#lives.get(seat)?.at(-1) ?? { from: this.#firstTick, until: Infinity };
  }

  /** A new round ends a life with no fall. */
  #addLife(seat: number, life: Life): void {
    const last = this.#lifeOf(seat);
    last.until = Math.min(last.until, life.from);
    this.#lives.set(seat, [...(this.#lives.get(seat) ?? []), life]);
  }

  #seat(number: number | undefined): SeatRow | undefined {
    return this.#latest.seats.find(({ seat }) => seat === number);
  }
}
