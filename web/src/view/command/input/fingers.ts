// What fingers do on the battlefield. Someone who only watches uses the mouse in the same way.

import { signal } from '@preact/signals';
import type { Point } from '../../render/types';
import { distance, isOwnSoldier, isUnit } from '../census';
import type { Commander } from '../commander';
import { isWorkFor } from '../errands';
import { DOUBLE } from '../picks';
import { SLOP } from '../picture';
import type { Cursor } from './cursor';

/** A finger that moves further than this many pixels is dragging. */
const DRAG = 12;
/** One that has rested this long, in milliseconds, drags a box. */
const HOLD = 320;
/** A blueprint is grabbed within this many tiles of its edge. */
const GRAB = 1.5;
/** A drag glides on only if it was still moving this few milliseconds before it ended. */
const FLING_WITHIN = 80;

type Gesture = 'press' | 'pan' | 'pinch' | 'hold' | 'blueprint';

interface Finger {
  from: Point;
  at: Point;
  movedAt: number;
  /** How fast it has been moving the camera, in tiles a second. */
  speed: Point;
}

export class Fingers {
  /** Whether a tap is a plain move, and a held drag spreads the selection along a line. */
  readonly plainMoves = signal(false);
  /** Whether taps queue their orders and add to the selection, as Shift does. */
  readonly queuing = signal(false);

  readonly #commander: Commander;
  readonly #cursor: Cursor;
  readonly #down = new Map<number, Finger>();
  #gesture: Gesture = 'press';
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** From the finger to the middle of the blueprint that it drags, in tiles. */
  #grip: Point = { x: 0, y: 0 };
  #selectedAt = Number.NEGATIVE_INFINITY;

  constructor(commander: Commander, cursor: Cursor) {
    this.#commander = commander;
    this.#cursor = cursor;
  }

  down(id: number, at: Point, now: number): void {
    this.#down.set(id, { from: at, at, movedAt: now, speed: { x: 0, y: 0 } });
    this.#commander.camera.fling({ x: 0, y: 0 });
    this.#begin(this.#down.size > 1 ? 'pinch' : this.#grabs(at) ? 'blueprint' : 'press');
    if (this.#gesture !== 'press' || !this.#commander.census.peek().commands) return;
    this.#timer = setTimeout(() => {
      this.#gesture = 'hold';
      this.#showHeld(at, at);
    }, HOLD);
  }

  move(id: number, to: Point, now: number): void {
    const finger = this.#down.get(id);
    if (!finger) return;
    const { picture, blueprint } = this.#commander;
    if (this.#gesture === 'press') {
      if (distance(finger.from, to) < DRAG) return;
      this.#begin('pan');
    }
    if (this.#gesture === 'hold') this.#showHeld(finger.from, to);
    else if (this.#gesture === 'blueprint') {
      const { x, y } = picture.ground(to);
      blueprint.moveTo({ x: x + this.#grip.x, y: y + this.#grip.y });
    } else this.#pan(finger, to, now);
    Object.assign(finger, { at: to, movedAt: now });
  }

  up(id: number, now: number): void {
    const finger = this.#down.get(id);
    if (!finger) return;
    this.#down.delete(id);
    const { camera, view } = this.#commander;
    const dragged = distance(finger.from, finger.at) >= DRAG;
    const queued = this.queuing.peek();
    if (this.#gesture === 'pan' && now - finger.movedAt < FLING_WITHIN) camera.fling(finger.speed);
    else if (this.#gesture === 'hold' && dragged) {
      if (view.line) this.#commander.spread(view.line.from, view.line.to, queued);
      else this.#cursor.selectBox(finger.from, finger.at, queued);
    } else if (this.#gesture === 'press' || this.#gesture === 'hold') this.#tap(finger.from, now);
    // The finger that is left of a pinch goes on moving the camera, and never taps.
    this.#begin('pinch');
  }

  /** Confirms the blueprint. While queuing, another is offered beside it. */
  async place(): Promise<void> {
    const site = await this.#commander.builder.place(this.queuing.peek());
    if (site) await this.#commander.builder.suggestSite(site);
  }

  /** Empties the hand, and stops queuing, or the next tap's order would be left to wait. */
  cancel(): void {
    this.#commander.putDown();
    this.queuing.value = false;
  }

  letGo(): void {
    this.#down.clear();
    this.#begin('pinch');
  }

  #begin(gesture: Gesture): void {
    clearTimeout(this.#timer);
    if (this.#gesture === 'hold') this.#cursor.box.value = this.#commander.view.line = null;
    this.#gesture = gesture;
  }

  #grabs(at: Point): boolean {
    const { blueprint, picture, aiming } = this.#commander;
    const size = blueprint.kind.peek()?.army.size;
    if (!size || aiming.peek()) return false;
    const [spot, middle] = [picture.ground(at), blueprint.fit.peek() ?? blueprint.at];
    this.#grip = { x: middle.x - spot.x, y: middle.y - spot.y };
    return Math.max(Math.abs(this.#grip.x), Math.abs(this.#grip.y)) < size / 2 + GRAB;
  }

  #showHeld(from: Point, to: Point): void {
    const { picture, view, canSpread } = this.#commander;
    if (canSpread && this.plainMoves.peek())
      view.line = { from: picture.ground(from), to: picture.ground(to) };
    else this.#cursor.box.value = [from, to];
  }

  /** Keeps the floor under each finger where it was. */
  #pan(finger: Finger, to: Point, now: number): void {
    const { picture, camera } = this.#commander;
    const [was, is] = [picture.flat(finger.at), picture.flat(to)];
    const [east, south] = [(was.x - is.x) / this.#down.size, (was.y - is.y) / this.#down.size];
    camera.slide(east, south);
    const seconds = Math.max(now - finger.movedAt, 8) / 1000;
    const { x, y } = finger.speed;
    finger.speed = { x: (x + east / seconds) / 2, y: (y + south / seconds) / 2 };
    const other = [...this.#down.values()].find((each) => each !== finger)?.at;
    if (!other) return;
    const between = picture.flat({ x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    camera.zoom(distance(to, other) / Math.max(1, distance(finger.at, other)), between);
  }

  #tap(at: Point, now: number): void {
    const commander = this.#commander;
    const { aiming, blueprint, picture } = commander;
    const target = this.#cursor.orderTargetAt(at, SLOP.touch);
    // A raid can be answered without putting down the building that is being saved up for.
    const isAttack = target.body?.side === 'enemy' && commander.selection.own.peek().some(isUnit);
    if (aiming.peek()) commander.fire(target, this.queuing.peek());
    else if (blueprint.kind.peek() && !isAttack) blueprint.moveTo(picture.ground(at));
    else this.#selectOrSend(at, now);
  }

  #selectOrSend(at: Point, now: number): void {
    const [commander, cursor, queued] = [this.#commander, this.#cursor, this.queuing.peek()];
    const selected = commander.selection.own.peek();
    // Beside a unit that is selected already, a tap means the floor, unless it is a double tap.
    const exact = now - this.#selectedAt < DOUBLE ? undefined : commander.selection.ids.peek();
    const target = cursor.targetAt(at, SLOP.touch, exact);
    const { body } = target;
    const isOwn =
      body?.side === 'own' && !(isWorkFor(body, selected) && !commander.selection.is([body]));
    const hasSoldiers = commander.selection.soldiers.peek().length > 0;
    const canGo =
      hasSoldiers ||
      selected.some((one) => isUnit(one) || one.kind.army.makes.length > 0 || one.kind.army.attack);
    if (isOwn || !canGo || (hasSoldiers && body && isOwnSoldier(body))) {
      this.#selectedAt = now;
      cursor.click(body, queued);
    } else {
      commander.send(target, { queued, fighting: !this.plainMoves.peek() });
    }
  }
}
