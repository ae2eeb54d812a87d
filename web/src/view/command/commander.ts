// The commander's side of a match: what is selected and in hand, and the orders that come of each
// press. Mouse, touch, gamepad and the HUD all work through this.

import { computed, signal } from '@preact/signals';
import type { Catalog, Order, Shown, Verb } from '@tinfront/sim-worker';
import type { Answer } from '../audio/audio';
import { steady } from '../hud/scene';
import type { CommandView, Point, Tone } from '../render/types';
import { Alerts } from './alerts';
import { type AskFit, Blueprint } from './blueprint';
import type { Camera } from './camera';
import {
  type Aim,
  type Card,
  type Item,
  isSameItem,
  orderSlots,
  purchaseSlots,
  type Slot,
} from './card';
import {
  type Body,
  type Census,
  distance,
  isBuilding,
  isUnit,
  isWorker,
  type Kind,
  type Kinds,
  kindsOf,
  takeCensus,
} from './census';
import { attackErrand, type Errand, errandsFor, pair, type Target } from './errands';
import type { Picture } from './picture';
import { Selection } from './selection';
import { belongsAt, isClearOf, searchFrom, sitesFor } from './sites';

/** The HUD counts the bodies again after this many milliseconds. */
const CENSUS_EVERY = 100;
const MOST_MARKS = 8;
const SPOT_RADIUS = 0.6;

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

/** The verbs that sound like another. */
const SOUND_LIKE: Partial<Record<string, Answer>> = {
  attackMove: 'attack',
  line: 'move',
  surrender: 'stop',
};

function answerTo(verb: Verb): Answer {
  const name = typeof verb === 'string' ? verb : String(Object.keys(verb)[0]);
  return SOUND_LIKE[name] ?? (name as Answer);
}

export class Commander {
  readonly camera: Camera;
  readonly picture: Picture;
  readonly kinds: Kinds;
  readonly census;
  readonly selection: Selection;
  readonly blueprint: Blueprint;
  readonly alerts: Alerts;
  /** The order that waits for a place. A blueprint stays in hand meanwhile. */
  readonly aiming = signal<Aim | null>(null);
  /** The last order given. */
  readonly given = signal<Order | null>(null);
  readonly view: CommandView;

  readonly #options: CommanderOptions;
  /** It names the faction, and is remembered when the last worker has fallen. */
  readonly #worker = signal<Kind | undefined>(undefined);
  readonly #purchases = steady(() =>
    purchaseSlots(this.census.value.frame, this.#options.catalog, this.kinds, this.#worker.value),
  );
  readonly #orders = steady(() =>
    orderSlots(this.selection.kinds.value.flat().filter(({ side }) => side === 'own')),
  );
  readonly card = computed<Card>(() => ({ ...this.#purchases.value, orders: this.#orders.value }));
  /** Whether what is in hand has been used, and is only kept for another. */
  #isRepeating = false;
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
    this.#worker.value = this.#findWorker(this.census.peek().own);
    const nothing = { hovered: undefined, ghost: null, aim: null, line: null, marks: [] };
    this.view = { ...nothing, camera: this.camera, selected: new Set() };
  }

  /** Call before each draw. */
  take(shown: Shown, now: number): void {
    if (shown.jumps !== this.#shown.jumps) this.alerts.expire(Number.POSITIVE_INFINITY);
    // An alert does not say whose it is, which would puzzle someone who watches both sides.
    const isNews = shown.frame !== this.#shown.frame && shown.frame.armies.length <= 1;
    if (isNews) this.alerts.hear(shown.frame.events, now);
    this.#shown = shown;
    this.alerts.expire(now);
    if (now - this.#countedAt >= CENSUS_EVERY) {
      this.#countedAt = now;
      const { own } = this.look();
      this.#worker.value ??= this.#findWorker(own);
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
    else if ('now' in deed)
      this.give([{ bodies: this.selection.own.peek(), verb: deed.now, tone: 'move' }], queued);
    else {
      this.#isRepeating = false;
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
    else void this.#buildAnywhere(deed.build, queued);
  }

  /**
   * Moves a blueprint that has just been taken to the nearest place where it fits. One that belongs
   * at home goes there without the camera, so that a fight need not be left to build. `after` is where one
   * has just been placed, which no frame shows yet.
   */
  async suggestSite(after?: Point): Promise<void> {
    const [kind, census, { camera }] = [this.blueprint.kind.peek(), this.look(), this];
    const slot = this.card.peek().build.find(({ picture }) => picture === kind);
    if (!kind || !slot) return;
    const from = after ?? searchFrom(kind, census, camera);
    const isFree = (at: Point): boolean =>
      !after || isClearOf({ ...after, kind }, at, kind.army.size ?? 1);
    const sites = sitesFor(kind, census, from).filter(isFree);
    const site = await this.blueprint.settle(sites, slot.refusal);
    const isWatched = distance(from, camera) < camera.reach;
    if (site && isWatched && distance(site, camera) > camera.reach / 2) camera.jump(site);
  }

  /** Sends the selection to a place or a body, to do whatever suits it. */
  send(target: Target, how: { queued: boolean; fighting?: boolean }): void {
    this.give(errandsFor(this.selection.own.peek(), target, how.fighting ?? false), how.queued);
  }

  /** Gives the order that was waiting for a place. A queued one can be given again at once. */
  fire(target: Target, queued: boolean): void {
    const [aim, bodies] = [this.aiming.peek(), this.selection.own.peek()];
    if (!queued) this.aiming.value = null;
    this.#isRepeating = queued;
    const at = target.spot;
    if (aim?.verb === 'attack') this.give([attackErrand(bodies, target)], queued);
    if (aim?.verb === 'patrol')
      this.give([{ bodies, verb: { patrol: pair(at) }, tone: 'move', at }], queued);
    if (aim?.verb === 'cast') {
      const casters = bodies.filter(({ kind }) => kind === aim.caster);
      this.give([{ bodies: casters, verb: { cast: pair(at) }, tone: 'attack', at }], queued);
    }
  }

  /** Whether enough units are selected to spread along a line. */
  get canSpread(): boolean {
    return this.selection.own.peek().filter(isUnit).length > 1;
  }

  spread(from: Point, to: Point, queued: boolean): void {
    const bodies = this.selection.own.peek().filter(isUnit);
    this.give([{ bodies, verb: { line: [pair(from), pair(to)] }, tone: 'move', at: to }], queued);
  }

  /** Puts the blueprint down where it is held. Gives the site, unless it was refused. */
  async place(another: boolean): Promise<Point | undefined> {
    const kind = this.blueprint.kind.peek();
    const fit = await this.blueprint.check();
    // A second click may have come before the first was answered.
    if (!kind || !fit || kind !== this.blueprint.kind.peek()) return undefined;
    if (fit.refusal) this.refuse(fit.refusal);
    else if (this.#build(kind, fit, another)) return fit;
    return undefined;
  }

  /** Call when the key that queues is let go, so that the next click is not one order too many. */
  endQueue(): void {
    if (this.#isRepeating) this.putDown();
  }

  /** Takes back the one of some item that has longest to wait. */
  unqueue(item: Item): void {
    const { queues } = this.look().frame;
    const waiting = queues.flatMap((row, index) => {
      const place = index - queues.findIndex(({ building }) => building === row.building);
      return isSameItem(row, item) ? { row, place, wait: place - (row.progress ?? 0) } : [];
    });
    const last = waiting.sort((a, b) => b.wait - a.wait)[0];
    if (last) this.#cancel(last.row.building, last.place);
  }

  surrender(): void {
    this.#toBuildings('surrender');
  }

  /** Whether a press on the floor would give an order that is waiting, or put a building down. */
  get hasInHand(): boolean {
    return this.aiming.value !== null || this.blueprint.kind.value !== null;
  }

  putDown(): void {
    this.#isRepeating = false;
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
    const given = errands.filter(({ bodies }) => bodies.length > 0);
    for (const { bodies, verb, tone, at } of given) {
      const order = { bodies: bodies.map(({ id }) => id), verb, queued };
      this.given.value = order;
      this.#options.order(order).catch((error: Error) => this.refuse(error.message));
      if (at) this.#mark(at, tone);
    }
    if (given[0]) this.answer(answerTo(given[0].verb));
  }

  /** The selected workers build it, or else the nearest does. Gives whether there was one. */
  #build(kind: Kind, at: Point, another: boolean): boolean {
    const chosen = this.selection.own.peek().filter(isWorker);
    const bodies = chosen.length > 0 ? chosen : this.look().own.filter(isWorker);
    if (bodies.length === 0) {
      this.refuse('You have no worker');
      return false;
    }
    if (!another) this.blueprint.drop();
    this.#isRepeating = another;
    const verb: Verb = { build: [kind.id, pair(at)] };
    this.give([{ bodies, verb, tone: 'work', at: { x: at.x, y: at.y } }], another);
    return true;
  }

  async #buildAnywhere(kind: Kind, another: boolean): Promise<void> {
    const census = this.look();
    const sites = sitesFor(kind, census, searchFrom(kind, census, this.camera));
    const wanted = sites.filter((at) => belongsAt(kind, census, at));
    const site = await this.blueprint.firstFit(kind, wanted);
    if (kind !== this.blueprint.kind.peek()) return;
    if (site) this.#build(kind, site, another);
    else this.refuse('There is no site nearby');
  }

  #mark(at: Point | Body, tone: Tone): void {
    const radius = 'kind' in at ? at.kind.radius + 0.3 : SPOT_RADIUS;
    const mark = { x: at.x, y: at.y, tone, radius, at: performance.now() };
    this.view.marks = [...this.view.marks, mark].slice(-MOST_MARKS);
  }

  #toBuildings(verb: Order['verb']): void {
    this.give([{ bodies: this.look().own.filter(isBuilding), verb, tone: 'work' }]);
  }

  #cancel(building: number | undefined, place: number): void {
    const bodies = this.look().own.filter(({ id }) => id === building);
    this.give([{ bodies, verb: { cancel: place }, tone: 'move' }]);
  }

  /** A side that is taken over may have only buildings left, so their makers count too. */
  #findWorker(own: readonly Body[]): Kind | undefined {
    return this.kinds.find(
      (kind) => kind?.army.worker && own.some((body) => kind.army.makes.includes(body.kind.place)),
    );
  }
}
