// Pointing and pressing with a cursor: the mouse's, or for a gamepad the middle of the picture.

import { signal } from '@preact/signals';
import type { Point } from '../../render/types';
import { radiusOf } from '../card';
import { type Body, distance, isAlike, isFriend, isOwnSoldier, isUnit } from '../census';
import type { Commander } from '../commander';
import type { Target } from '../errands';
import { DOUBLE } from '../picks';
import { SLOP, type Slop } from '../picture';
import { allLike, boxed } from '../selection';

/** A click that slips by fewer pixels than this is still a click. */
export const SLIP = 24;
/** A gamepad's button paints once it has been held this long, in milliseconds. */
const PAINT_AFTER = 260;
/** The brush's radius, as a share of the screen's shorter side. */
const BRUSH = 0.14;
/** A quick click with the hand still moving must not draw a line. In milliseconds and tiles. */
const LINE = { after: 180, least: 2 };

export type Tool = 'mouse' | 'gamepad';

export class Cursor {
  /** The corners of the box that is being dragged, in pixels. */
  readonly box = signal<[Point, Point] | null>(null);
  /** The radius of the gamepad's brush while it paints, in pixels. */
  readonly brush = signal(0);

  readonly #commander: Commander;
  #selecting: { from: Point; at: number; tool: Tool; painted: Map<number, Body> } | null = null;
  #ordering: { from: Point; at: number } | null = null;
  #clicked: { body: Body; at: number } | null = null;

  constructor(commander: Commander) {
    this.#commander = commander;
  }

  targetAt(at: Point, slop: Slop, exact?: ReadonlySet<number>): Target {
    const { picture } = this.#commander;
    const body = picture.bodyAt(this.#commander.look().bodies, at, slop, exact);
    return { spot: picture.ground(at), body };
  }

  /** An order forgives a near miss of an enemy or a heap, but beside a friend it means the floor. */
  orderTargetAt(at: Point, slop: Slop): Target {
    const friends = this.#commander
      .look()
      .bodies.filter(isFriend)
      .map(({ id }) => id);
    return this.targetAt(at, slop, new Set(friends));
  }

  pressSelect(at: Point, tool: Tool, adding: boolean): void {
    const commander = this.#commander;
    if (commander.aiming.peek()) {
      commander.fire(this.orderTargetAt(at, SLOP[tool]), adding);
    } else if (commander.blueprint.kind.peek()) {
      commander.blueprint.moveTo(commander.picture.ground(at));
      void commander.builder.place(adding);
    } else {
      this.#selecting = { from: at, at: performance.now(), tool, painted: new Map() };
    }
  }

  releaseSelect(at: Point, adding: boolean): void {
    const press = this.#selecting;
    const painted = this.brush.peek() > 0;
    this.#selecting = this.box.value = null;
    this.brush.value = 0;
    if (!press || painted) return;
    if (press.tool === 'mouse' && distance(press.from, at) >= SLIP)
      this.selectBox(press.from, at, adding);
    else this.click(this.targetAt(press.from, SLOP[press.tool]).body, adding);
  }

  /** A box takes soldiers only when it holds no units. */
  selectBox(from: Point, to: Point, adding: boolean): void {
    const commander = this.#commander;
    const { own, bodies } = commander.look();
    const army = boxed(commander.picture.inBox(own, from, to));
    const soldiers = commander.picture.inBox(bodies.filter(isOwnSoldier), from, to);
    commander.select(army.some(isUnit) || soldiers.length === 0 ? army : soldiers, adding);
  }

  /** A second click takes all of that kind that are in view. */
  click(body: Body | undefined, adding: boolean): void {
    const [commander, before, now] = [this.#commander, this.#clicked, performance.now()];
    this.#clicked = body ? { body, at: now } : null;
    if (!body) return;
    if (body.side !== 'own') commander.select([body], adding && isOwnSoldier(body));
    else if (before && now - before.at < DOUBLE && isAlike(before.body, body)) {
      commander.select(allLike(commander.picture.inView(commander.look().own), body), adding);
    } else if (adding && commander.selection.ids.peek().has(body.id))
      commander.selection.remove([body]);
    else commander.select([body], adding);
  }

  pressOrder(at: Point, tool: Tool, queued: boolean): void {
    const commander = this.#commander;
    // A mouse has no other button to put things down with.
    if (commander.aiming.peek() || (tool === 'mouse' && commander.hasInHand)) {
      commander.putDown();
      return;
    }
    const target = this.orderTargetAt(at, SLOP[tool]);
    commander.send(target, { queued, fighting: tool === 'gamepad' });
    if (commander.canSpread) this.#ordering = { from: target.spot, at: performance.now() };
  }

  releaseOrder(queued: boolean): void {
    const { line } = this.#commander.view;
    if (this.#ordering && line) this.#commander.spread(line.from, line.to, queued);
    this.#ordering = this.#commander.view.line = null;
  }

  /** Call on each frame, as the camera may have moved under a cursor that has not. */
  follow(at: Point, tool: Tool, adding: boolean): void {
    const { picture, view, blueprint, aiming } = this.#commander;
    const [aim, ordering, selecting] = [aiming.peek(), this.#ordering, this.#selecting];
    const spot = picture.ground(at);
    if (blueprint.kind.peek()) blueprint.moveTo(spot);
    const radius = radiusOf(aim);
    view.aim = radius ? { ...spot, radius } : null;
    if (ordering) {
      const drawn =
        performance.now() - ordering.at > LINE.after && distance(ordering.from, spot) > LINE.least;
      view.line = drawn ? { from: ordering.from, to: spot } : null;
    }
    if (selecting && tool === 'mouse') {
      this.box.value = distance(selecting.from, at) >= SLIP ? [selecting.from, at] : null;
    } else if (selecting && performance.now() - selecting.at > PAINT_AFTER) {
      this.#paint(at, selecting.painted, adding);
    }
  }

  /** Drops whatever was begun, as when the window loses the focus. */
  letGo(): void {
    const { view } = this.#commander;
    this.#selecting = this.#ordering = this.box.value = view.line = view.aim = null;
    view.hovered = undefined;
    this.brush.value = 0;
  }

  #paint(at: Point, painted: Map<number, Body>, adding: boolean): void {
    const commander = this.#commander;
    const { width, height } = commander.picture.size();
    this.brush.value = BRUSH * Math.min(width, height);
    const units = commander.census.peek().own.filter(isUnit);
    const before = painted.size;
    for (const body of commander.picture.inCircle(units, at, this.brush.peek()))
      painted.set(body.id, body);
    if (painted.size > before) commander.select([...painted.values()], adding);
  }
}
