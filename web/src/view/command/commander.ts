// The commander's side of a match: what is selected and in hand, and the orders that come of each
// press. Mouse, touch, gamepad and the HUD all work through this.

import { computed, signal } from '@preact/signals';
import type { Catalog, Order, Shown, Verb } from '@tinfront/sim-worker';
import type { Answer } from '../audio/audio';
import { steady } from '../hud/scene';
import type { CommandView, Point } from '../render/types';
import { Alerts } from './alerts';
import { answerTo, markOn } from './answers';
import { type AskFit, Blueprint } from './blueprint';
import { Builder } from './builder';
import type { Camera } from './camera';
import type { Aim, Card, Item, Slot } from './card';
import {
  type Body,
  type Census,
  isBuilding,
  isUnit,
  type Kinds,
  kindsOf,
  nearest,
  takeCensus,
} from './census';
import {
  aimedErrand,
  dropErrand,
  type Errand,
  errandsFor,
  markErrand,
  pair,
  type Target,
} from './errands';
import { controlSlot, orderSlots, teamSlots } from './orderSlots';
import type { Picture } from './picture';
import { marketOf, purchaseSlots } from './purchaseSlots';
import { lastOf, tally } from './queues';
import { Selection } from './selection';
import { soldierSlots } from './soldierSlots';
import { requestsOf, soldierRows } from './soldiers';

/** The HUD counts the bodies again after this many milliseconds. */
const CENSUS_EVERY = 100;

export interface CommanderOptions {
  catalog: Catalog;
  camera: Camera;
  picture: Picture;
  order(order: Order): Promise<void>;
  fit: AskFit;
  /** Makes the sound that answers a press, in the voice of a kind's sounds. */
  answer(what: Answer, voice: string | undefined): void;
  speak(text: string): void;
}

export class Commander {
  readonly camera: Camera;
  readonly picture: Picture;
  readonly kinds: Kinds;
  readonly census;
  readonly selection: Selection;
  readonly blueprint: Blueprint;
  readonly builder = new Builder(this);
  readonly alerts: Alerts;
  /** The order that waits for a place. A blueprint stays in hand meanwhile. */
  readonly aiming = signal<Aim | null>(null);
  /** The last order given. */
  readonly given = signal<Order | null>(null);
  readonly view: CommandView;
  /** What all the army's buildings are making. */
  readonly waiting = steady(() => tally(this.census.value.frame.queues));
  /** What the soldiers are asking for, with the next to answer first. */
  readonly requests = steady(() => requestsOf(this.census.value, this.#options.catalog.aids));
  /** Whether what is in hand has been used, and is only kept for another. */
  isRepeating = false;

  readonly #options: CommanderOptions;
  readonly #market = steady(() => marketOf(this.census.value.frame));
  readonly #purchases = steady(() =>
    purchaseSlots(this.#market.value, this.#options.catalog, this.kinds),
  );
  readonly #orders = steady(() => {
    const own = this.selection.kinds.value.flat().filter(({ side }) => side === 'own');
    return { orders: orderSlots(own, this.kinds), control: controlSlot(own) };
  });
  readonly #team = steady(() => teamSlots(this.census.value));
  readonly #soldiers = steady(() =>
    soldierSlots(this.census.value, this.#options.catalog.aids, this.requests.value[0]),
  );
  readonly card = computed<Card>(() => ({
    ...this.#purchases.value,
    ...this.#orders.value,
    soldiers: this.#soldiers.value,
    team: this.#team.value,
  }));
  #shown: Shown;
  #countedAt = Number.NEGATIVE_INFINITY;

  constructor(options: CommanderOptions, first: Shown) {
    this.#options = options;
    this.#shown = first;
    this.camera = options.camera;
    this.picture = options.picture;
    this.kinds = kindsOf(options.catalog);
    this.census = signal(takeCensus(first, this.kinds));
    this.selection = new Selection(this.census);
    this.alerts = new Alerts(options.speak);
    this.blueprint = new Blueprint(options.fit);
    const nothing = { hovered: undefined, ghost: null, aim: null, line: null, marks: [] };
    this.view = { ...nothing, camera: this.camera, selected: new Set() };
  }

  /** Call before each draw. */
  take(shown: Shown, now: number): void {
    if (shown.jumps !== this.#shown.jumps) this.alerts.expire(Number.POSITIVE_INFINITY);
    if (shown.frame !== this.#shown.frame) this.alerts.hear(shown.frame, now);
    this.#shown = shown;
    this.alerts.expire(now);
    if (now - this.#countedAt >= CENSUS_EVERY) {
      this.#countedAt = now;
      this.look();
      this.blueprint.refresh();
    }
    const [kind, fit] = [this.blueprint.kind.peek(), this.blueprint.fit.peek()];
    const showsGhost = kind && fit && !this.aiming.peek();
    this.view.ghost = showsGhost
      ? { x: fit.x, y: fit.y, kind: kind.place, fits: !fit.refusal }
      : null;
    this.view.selected = this.selection.ids.peek();
  }

  /** The bodies just as they are now, for a press. */
  look(): Census {
    if (this.census.peek().frame !== this.#shown.frame) {
      this.census.value = takeCensus(this.#shown, this.kinds);
    }
    return this.census.peek();
  }

  /** An empty choice keeps the selection. */
  select(bodies: readonly Body[], adding = false): void {
    if (bodies.length === 0) return;
    if (adding) this.selection.add(bodies);
    else this.selection.set(bodies);
    this.aiming.value = null;
    this.answer('select');
  }

  /** Presses a button of the card. A building is first held at `at`. */
  press(slot: Slot, queued: boolean, at: Point = this.camera): void {
    const { deed, refusal, locked } = slot;
    // A building can be placed while its price is being saved up.
    if (refusal && (locked || !('build' in deed))) this.refuse(refusal);
    else if ('train' in deed) this.#toBuildings({ train: deed.train.id });
    else if ('research' in deed) this.#toBuildings({ research: deed.research.id });
    else if ('abandon' in deed) this.#cancel(deed.abandon, 0);
    else if ('drive' in deed) this.#drive(deed.drive);
    else if ('answer' in deed) this.grant(deed.answer);
    else if ('send' in deed) this.give([{ verb: deed }]);
    else if ('now' in deed)
      this.give([{ bodies: this.selection.own.peek(), verb: deed.now }], queued);
    else {
      this.isRepeating = false;
      this.aiming.value = 'aim' in deed ? deed.aim : null;
      if ('build' in deed) this.blueprint.take(deed.build, { x: at.x, y: at.y });
      this.answer('pick');
    }
  }

  /** A press by someone whose cursor holds the ghost. A second on a building finds it a site. */
  choose(slot: Slot, queued: boolean, at?: Point): void {
    const { deed, refusal } = slot;
    const isAgain = 'build' in deed && deed.build === this.blueprint.kind.peek();
    if (!isAgain || this.aiming.peek()) this.press(slot, queued, at);
    else if (refusal) this.refuse(refusal);
    else void this.builder.placeAnywhere(deed.build, queued);
  }

  /** Sends the selection to a place or a body, to do whatever suits it. Soldiers get a mark. */
  send(target: Target, how: { queued: boolean; fighting?: boolean }): void {
    const [own, soldiers] = [this.selection.own.peek(), this.selection.soldiers.peek()];
    if (soldiers.length > 0) this.give([markErrand(soldiers, target)]);
    else this.give(errandsFor(own, target, how.fighting ?? false), how.queued);
  }

  /** Gives the order that was waiting for a place. A queued one can be given again at once. */
  fire(target: Target, queued: boolean): void {
    const aim = this.aiming.peek();
    if (!aim) return;
    // These are never queued, or a thumb would have to put them down before the next order.
    this.isRepeating = queued && !['ping', 'mark', 'drop'].includes(aim.verb);
    if (!this.isRepeating) this.aiming.value = null;
    const bodies = aim.verb === 'mark' ? this.selection.soldiers : this.selection.own;
    this.give([aimedErrand(aim, bodies.peek(), target)], this.isRepeating);
  }

  /** Drops what a soldier is asking for, where that soldier now stands. */
  grant(seat: number | undefined): void {
    const soldier = soldierRows(this.look()).find((row) => row.seat === seat);
    const request = this.requests.peek().find((each) => each.seat === seat);
    if (!soldier || !request) return;
    if (request.refusal) this.refuse(request.refusal);
    else this.give([dropErrand(request.aid.id, soldier)]);
  }

  /** Whether enough units are selected to spread along a line. */
  get canSpread(): boolean {
    return this.selection.own.peek().filter(isUnit).length > 1;
  }

  spread(from: Point, to: Point, queued: boolean): void {
    const bodies = this.selection.own.peek().filter(isUnit);
    this.give([{ bodies, verb: { line: [pair(from), pair(to)] }, tone: 'move', at: to }], queued);
  }

  /** Call when the key that queues is let go, so that the next click is not one order too many. */
  endQueue(): void {
    if (this.isRepeating) this.putDown();
  }

  /** Takes back the one of some item that has longest to wait. */
  unqueue(item: Item): void {
    const last = lastOf(this.look().frame.queues, item);
    if (last) this.#cancel(last.building, last.place);
  }

  /** Leaves the chair, or votes. */
  decide({ verb, refusal }: { verb: Verb; refusal: string }): void {
    if (refusal) this.refuse(refusal);
    else this.give([{ verb }]);
  }

  surrender(): void {
    this.give([{ verb: 'surrender' }]);
  }

  /** Whether a press on the floor would give an order that is waiting, or put a building down. */
  get hasInHand(): boolean {
    return this.aiming.value !== null || this.blueprint.kind.value !== null;
  }

  putDown(): void {
    this.isRepeating = false;
    if (this.aiming.peek()) this.aiming.value = null;
    else this.blueprint.drop();
  }

  /** Puts everything down and selects nothing, as when the match is over. */
  clear(): void {
    this.aiming.value = null;
    this.blueprint.drop();
    if (this.selection.ids.peek().size > 0) this.selection.set([]);
  }

  refuse(text: string): void {
    this.alerts.refuse(text, performance.now());
    this.answer('refused');
  }

  answer(what: Answer): void {
    this.#options.answer(what, this.selection.kinds.peek()[0]?.[0].kind.sound);
  }

  /** Each order is answered at once, before the engine has heard of it. */
  give(errands: readonly Errand[], queued = false): void {
    const given = errands.filter(({ bodies }) => bodies?.length !== 0);
    for (const errand of given) {
      const { bodies = [], verb } = errand;
      const order = { bodies: bodies.map(({ id }) => id), verb, queued };
      this.given.value = order;
      this.#options.order(order).catch((error: Error) => this.refuse(error.message));
      markOn(this.view, errand);
    }
    if (given[0]) this.answer(answerTo(given[0].verb));
  }

  /** Of several, the one that is nearest to the middle of the picture. */
  #drive(place: number | undefined): void {
    const units = this.selection.own.peek().filter(({ kind }) => kind.place === place);
    const unit = nearest(units, this.camera);
    if (unit) this.give([{ bodies: [unit], verb: 'drive' }]);
  }

  #toBuildings(verb: Verb): void {
    this.give([{ bodies: this.look().own.filter(isBuilding), verb }]);
  }

  #cancel(building: number | undefined, place: number): void {
    const bodies = this.look().own.filter(({ id }) => id === building);
    this.give([{ bodies, verb: { cancel: place } }]);
  }
}
