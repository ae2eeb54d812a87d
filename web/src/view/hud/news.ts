// Turns a frame's events into what the HUD shows for a moment: feed lines, cheers, notes and hits.

import { signal } from '@preact/signals';
import type { Catalog, EventRow, Frame, KindInfo, Shown, WeaponInfo } from '@tinfront/sim-worker';
import { TICK_RATE } from '@tinfront/sim-worker';
import { readCharges } from '../../game/charges';
import { followedBody, seatOf, type Who, weaponInfo, whoIs } from '../../game/readings';
import { isolate } from '../../game/wording';
import type { Tiles } from '../render/arena/grid';
import { Fleeting } from './fleeting';
import { longShotFrom } from './longShots';
import { type Mishap, mishapOf } from './mishaps';

/** Hits on one target within this many ticks add up to one number. Burning is just quicker. */
const VOLLEY = 35;
/** Kills within this many ticks of each other make a double or a triple. */
const FLURRY = 4 * TICK_RATE;
const FLURRIES = ['Double topple!', 'Triple topple!', 'Clean sweep!'];

export type FeedLine =
  | ({ victim: Who; part: 'killer' | 'victim' | 'none' } & (
      | { killer: Who | undefined; weapon: string; head: boolean }
      | { mishap: Mishap }
    ))
  | { text: string; colour: number | undefined };

export interface Cheer {
  text: string;
  detail: string;
  colour: number | undefined;
}

export interface Note {
  /** The id of the picture beside it. */
  picture: string;
  text: string;
}

export type Hit = Pick<
  EventRow,
  'tick' | 'victim' | 'x' | 'y' | 'z' | 'amount' | 'head' | 'facing'
> & {
  glanced: boolean;
};

/** A shot that met the followed vehicle's armour. */
export interface Blow {
  facing: NonNullable<EventRow['facing']>;
  glanced: boolean;
  /** The way to where it came from, in radians clockwise from the hull's nose. */
  from: number;
}

export class News {
  readonly feed = new Fleeting<FeedLine>(6000, 5);
  /** The followed seat's own kills. */
  readonly cheers = new Fleeting<Cheer>(2000, 1);
  /** A mode's big moments. */
  readonly headlines = new Fleeting<Cheer>(2600, 1);
  readonly notes = new Fleeting<Note>(2000, 3);
  /** Damage that the followed seat has dealt. */
  readonly hits = new Fleeting<Hit>(850, 8);
  /** Damage that it has taken, each with the way to where it came from. */
  readonly hurts = new Fleeting<{ from: number }>(900, 4);
  /** The same on a vehicle's armour, with the shells that glanced off. */
  readonly blows = new Fleeting<Blow>(1400, 3);
  /** Shots at it from afar, in the same way. */
  readonly longShots = new Fleeting<{ from: number }>(1400, 3);
  readonly marks = new Fleeting<{ kill: boolean }>(350, 1);
  readonly starts = new Fleeting<object>(800, 1);
  /** The opening card, for one who came too late for the countdown. */
  readonly welcomes = new Fleeting<object>(4500, 1);
  /** Launchers that have locked onto the followed seat. */
  readonly locks = new Fleeting<object>(1500, 1);
  /** Tin that it has been paid for following a mark. */
  readonly earnings = new Fleeting<{ amount: number }>(1200, 1);
  /** What last toppled the followed seat, if no weapon did. */
  readonly mishap = signal<Mishap | null>(null);
  /** The weapon that last toppled the followed seat. */
  readonly toppledWith = signal<WeaponInfo | undefined>(undefined);
  /** The latest words for a screen reader. */
  readonly spoken = signal('');

  readonly #catalog: Catalog;
  readonly #arena: Tiles;
  readonly #lists = [
    this.feed,
    this.cheers,
    this.headlines,
    this.notes,
    this.hits,
    this.hurts,
    this.blows,
    this.longShots,
    this.marks,
    this.starts,
    this.welcomes,
    this.locks,
    this.earnings,
  ];
  /** The viewer's own seat in the last frame. Undefined before the first. */
  #ownSeat: number | null | undefined;
  #jumps = 0;
  #flurry = { kills: 0, tick: Number.NEGATIVE_INFINITY };

  /** `ownSeat` is the seat that the viewer had under an earlier HUD of this match, if there was one. */
  constructor(catalog: Catalog, arena: Tiles, ownSeat?: number | null) {
    this.#ownSeat = ownSeat;
    this.#arena = arena;
    this.#catalog = catalog;
  }

  /** Takes each frame once. */
  hear(
    { frame, ownSeat, jumps = 0, playback }: Pick<Shown, 'frame' | 'ownSeat'> & Partial<Shown>,
    now: number,
  ): void {
    // After a seek, what was news is no longer.
    if (jumps > this.#jumps) {
      this.expire(Number.POSITIVE_INFINITY);
      this.#flurry.kills = 0;
    }
    this.#jumps = jumps;
    const arrived = this.#ownSeat === undefined || (this.#ownSeat === null && ownSeat !== null);
    if (arrived && !playback && frame.status.phase === 'playing') this.welcomes.add({}, now);
    this.#ownSeat = ownSeat;
    const followed = frame.status.seat ?? null;
    for (const event of frame.events) {
      if (event.target === followed) this.#blow(event, frame, now);
      if (event.kind === 'kill' && event.target !== undefined)
        this.#kill(event, frame, ownSeat, now);
      else if (event.kind === 'hit' && event.target === followed) this.#hurt(event, frame, now);
      else if (event.seat === followed && this.#harmsEnemy(event)) this.#hit(event, now);
      else if (event.kind === 'kill') this.#scrap(event, frame, now);
      else if (event.kind === 'lock' && event.target === followed) this.#lock(now);
      else if (event.kind === 'shot') this.#shot(event, frame, now);
      else if (event.kind === 'charged') this.#charged(frame, now);
      else if (event.kind === 'start') this.starts.add({}, now);
      else if (event.kind === 'pickup' && event.seat === followed) this.#pickup(event, now);
      else if (event.kind === 'paid') this.earnings.add({ amount: Math.round(event.amount) }, now);
      else if (event.kind === 'bought' && event.seat === followed) this.#bought(event, now);
      else if (event.kind === 'asked' && !frame.status.commands) continue;
      else if (event.text) this.#line(event, followed, now);
    }
  }

  expire(now: number): void {
    for (const list of this.#lists) list.expire(now);
  }

  #hurt({ yaw }: EventRow, frame: Frame, now: number): void {
    // A burn comes from nowhere, which its event gives as due east.
    if (yaw === 0 && followedBody(frame)?.burning) return;
    const from = yaw + Math.PI;
    const alike = this.hurts.items.peek().find((hurt) => Math.cos(hurt.from - from) > 0.9);
    this.hurts.add({ from }, now, alike);
  }

  #blow({ kind, facing, yaw }: EventRow, frame: Frame, now: number): void {
    const own = followedBody(frame);
    if (!facing || !own || (kind !== 'hit' && kind !== 'glance')) return;
    this.blows.add({ facing, glanced: kind === 'glance', from: yaw + Math.PI - own.hull }, now);
  }

  #shot(event: EventRow, frame: Frame, now: number): void {
    const from = longShotFrom(event, frame, this.#catalog, this.#arena);
    if (from === undefined) return;
    const alike = this.longShots.items.peek().find((shot) => Math.cos(shot.from - from) > 0.9);
    if (alike) this.longShots.renew(alike, { from }, now);
    else this.longShots.add({ from }, now);
  }

  #charged(frame: Frame, now: number): void {
    const { ability } = readCharges(frame, this.#catalog);
    if (!ability) return;
    this.spoken.value = `${ability.name} ready`;
    this.notes.add({ picture: ability.look, text: this.spoken.peek() }, now);
  }

  #kindOf(place: number | undefined): KindInfo | undefined {
    return place === undefined ? undefined : this.#catalog.kinds[place];
  }

  #harmsEnemy({ kind, victimKind }: EventRow): boolean {
    return (
      (kind === 'hit' || kind === 'clang' || kind === 'glance') &&
      !this.#kindOf(victimKind)?.scenery
    );
  }

  #hit(event: EventRow, now: number): void {
    const { tick, victim, x, y, z, head, facing } = event;
    const glanced = event.kind === 'glance';
    // The last pellets of a killing shot must not turn its mark back into a plain one.
    if (!this.marks.items.peek()[0]?.kill) this.marks.add({ kill: false }, now);
    // A number over someone hidden would give away where they are.
    if (!event.seen) return;
    const volley = this.hits.items
      .peek()
      .find((hit) => hit.victim === victim && tick - hit.tick <= VOLLEY);
    const amount = (glanced ? 0 : event.amount) + (volley?.amount ?? 0);
    const hit = { tick, victim, x, y, z, head, facing, glanced, amount };
    if (volley) this.hits.renew(volley, hit, now);
    else this.hits.add(hit, now);
  }

  #lock(now: number): void {
    this.locks.add({}, now);
    this.spoken.value = 'Rocket lock';
  }

  #kill(event: EventRow, frame: Frame, ownSeat: number | null, now: number): void {
    const named = (seat: number | undefined): Who | undefined => {
      const who = whoIs(frame, seat);
      return who && seat === ownSeat ? { ...who, name: 'You' } : who;
    };
    const victim = named(event.target);
    if (!victim) return;
    const killer = event.seat === event.target ? undefined : named(event.seat);
    const followed = frame.status.seat;
    const scored = killer && event.seat === followed;
    const part = event.target === followed ? 'victim' : scored ? 'killer' : 'none';
    const mishap = killer ? null : this.#mishap(event, frame);
    const weapon = weaponInfo(this.#catalog, event.weapon);
    const line = mishap ? { mishap } : { killer, weapon: weapon?.look ?? '', head: event.head };
    this.feed.add({ ...line, victim, part }, now);
    if (part === 'killer') this.#cheer(event, frame, victim, now);
    if (part === 'victim') {
      this.toppledWith.value = mishap ? undefined : weapon;
      this.mishap.value = mishap;
      this.spoken.value = killer ? `Toppled by ${killer.name}` : 'Toppled';
    }
  }

  #mishap(event: EventRow, frame: Frame): Mishap | null {
    const [attacker, weapon] = [
      this.#kindOf(event.actorKind),
      weaponInfo(this.#catalog, event.weapon),
    ];
    if (attacker && event.seat === undefined)
      return { picture: 'creature', text: `fell to the ${attacker.name.toLowerCase()}` };
    if (!weapon) return mishapOf(event, frame, this.#arena);
    if (event.seat !== undefined || frame.quest.length === 0) return null;
    // What a creature spits may not say whose it was.
    return { picture: 'creature', text: `fell to a ${weapon.name.toLowerCase()}` };
  }

  /** Only the bigger toys make the feed, which fodder would flood. */
  #scrap({ seat, victimKind, colour }: EventRow, frame: Frame, now: number): void {
    const who = whoIs(frame, seat);
    const creature = this.#kindOf(victimKind);
    if (!who || !(creature?.tier || (creature?.army && !creature.scenery))) return;
    if (seat === frame.status.seat) this.marks.add({ kill: true }, now);
    if (creature.tier !== 'heavy' && creature.tier !== 'boss') return;
    const text = `${isolate(who.name)} scrapped the ${creature.name.toLowerCase()}`;
    this.feed.add({ text, colour }, now);
    if (creature.tier !== 'boss') return;
    this.headlines.add({ text, detail: '', colour }, now);
    this.spoken.value = text;
  }

  #cheer(event: EventRow, frame: Frame, victim: Who, now: number): void {
    const killer = seatOf(frame, event.seat);
    const friendly = killer?.team === seatOf(frame, event.target)?.team;
    const detail = friendly ? 'That was a teammate!' : this.#praise(event, killer?.streak ?? 0);
    const text = `Toppled ${isolate(victim.name)}`;
    this.cheers.add({ text, detail, colour: victim.colour }, now);
    this.marks.add({ kill: true }, now);
    this.spoken.value = `${text}. ${detail}`;
  }

  #praise({ tick, head }: EventRow, streak: number): string {
    const kills = tick - this.#flurry.tick <= FLURRY ? this.#flurry.kills + 1 : 1;
    this.#flurry = { kills, tick };
    const flurry = FLURRIES[Math.min(kills - 2, FLURRIES.length - 1)];
    return [flurry ?? (head && 'Hats off!'), streak >= 3 && `${streak} in a row`]
      .filter(Boolean)
      .join(' ');
  }

  #pickup({ gives = 'ammo', weapon, amount }: EventRow, now: number): void {
    const supply = amount > 0 ? `+${Math.round(amount)} ${gives}` : `More ${gives}`;
    const { look = gives, name = supply } = weaponInfo(this.#catalog, weapon) ?? {};
    this.notes.add({ picture: look, text: name }, now);
  }

  /** A vehicle needs no note: the buyer is at its wheel. */
  #bought(event: EventRow, now: number): void {
    if (event.weapon !== undefined) this.#pickup(event, now);
  }

  #line({ kind, text, colour, seat }: EventRow, followed: number | null, now: number): void {
    this.feed.add({ text, colour }, now);
    if (kind === 'scored' || kind === 'alarm' || (kind === 'streak' && seat === followed)) {
      this.headlines.add({ text, detail: '', colour }, now);
      this.spoken.value = text;
    } else if (kind === 'taken') {
      this.spoken.value = text;
    }
  }
}
