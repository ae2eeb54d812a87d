// Gathers the blows between armies into fights, by time and place, and rates them.

import { type KindInfo, type Point, TICK_RATE } from '../api.ts';

/** A blow belongs to a fight that was this many tiles away, at most so many seconds before. */
const REACH = 14;
const LULL = 6;
/** The seconds of a fight that make its highlight. */
const BEST_SECONDS = 12;
/** A fight that topples fewer is a skirmish. */
const BATTLE = 8;

/** A body that an army paid for, as it fell. */
export interface Loss {
  tick: number;
  kind: KindInfo;
  /** The enemy's seat that toppled it. */
  by: number | undefined;
}

/** One second of a fight: how hard it went, and where. */
interface Beat extends Point {
  second: number;
  heat: number;
}

export interface Fight {
  beats: [Beat, ...Beat[]];
  losses: Loss[];
  /** The teams that gave or took a blow in it. */
  teams: Set<number>;
}

export const secondOf = (tick: number): number => Math.floor(tick / TICK_RATE);

const lastBeat = ({ beats }: Fight): Beat => beats.at(-1) ?? beats[0];

export class Fights {
  readonly all: Fight[] = [];
  #open: Fight[] = [];

  /** Adds a blow, which is no earlier than the last, and gives the fight that it is part of. */
  add(blow: Point & { tick: number }, heat: number, teams: number[]): Fight {
    const fight = this.#take(blow, heat);
    for (const team of teams) fight.teams.add(team);
    return fight;
  }

  #take({ tick, x, y }: Point & { tick: number }, heat: number): Fight {
    const second = secondOf(tick);
    const isNear = (beat: Beat): boolean => Math.hypot(beat.x - x, beat.y - y) <= REACH;
    this.#open = this.#open.filter((fight) => second - lastBeat(fight).second <= LULL);
    const fight = this.#open.find((each) => isNear(lastBeat(each)));
    if (!fight) return this.#begin({ second, x, y, heat });
    const beat = lastBeat(fight);
    if (beat.second < second) {
      fight.beats.push({ second, x, y, heat });
    } else {
      beat.heat += heat;
      beat.x += ((x - beat.x) * heat) / beat.heat;
      beat.y += ((y - beat.y) * heat) / beat.heat;
    }
    return fight;
  }

  #begin(beat: Beat): Fight {
    const fight: Fight = { beats: [beat], losses: [], teams: new Set() };
    this.all.push(fight);
    this.#open.push(fight);
    return fight;
  }
}

/** The blows of a fight from one second to another, both included. */
export function heatOf(fight: Fight, from: number, to: number): number {
  if (fight.beats[0].second > to || lastBeat(fight).second < from) return 0;
  return fight.beats.reduce(
    (sum, { second, heat }) => (second >= from && second <= to ? sum + heat : sum),
    0,
  );
}

/** Where a fight is at a tick. It moves smoothly, as blows count for less the further off they are. */
export function placeOf({ beats }: Fight, tick: number): Point {
  let [x, y, total] = [0, 0, 0];
  for (const beat of beats) {
    const weight = beat.heat / (1 + ((beat.second + 0.5 - tick / TICK_RATE) / 2) ** 6);
    x += beat.x * weight;
    y += beat.y * weight;
    total += weight;
  }
  return { x: x / total, y: y / total };
}

export function worthOf(losses: readonly Pick<Loss, 'kind'>[]): number {
  const price = ({ army }: KindInfo): number =>
    army?.cost ? (army.cost.tin + army.cost.oil) / army.cost.count : 0;
  return losses.reduce((sum, { kind }) => sum + price(kind), 0);
}

/** The losses of a fight's costliest few seconds. */
export function climaxOf({ losses }: Fight): Loss[] {
  const spanFrom = ({ tick }: Loss): Loss[] =>
    losses.filter((loss) => loss.tick >= tick && loss.tick <= tick + BEST_SECONDS * TICK_RATE);
  return losses.map(spanFrom).reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a), []);
}

export function titleOf(losses: readonly Loss[]): string {
  const [dearest] = losses.toSorted((a, b) => worthOf([b]) - worthOf([a]));
  const workers = losses.filter(({ kind }) => kind.army?.worker).length;
  if (dearest && (losses.length === 1 || dearest.kind.army?.size))
    return `${dearest.kind.name} toppled`;
  if (workers * 2 > losses.length) return `Raid: ${losses.length} toppled`;
  return `${losses.length < BATTLE ? 'Skirmish' : 'Battle'}: ${losses.length} toppled`;
}
