// A toppled soldier, who spins down like a coin while its hat and key spring off.

import type { EventRow } from '@tinfront/sim-worker';
import type { DrawList } from '../drawList';
import { clamp01, hump } from '../motion';
import { Pose } from '../toys/pose';
import { key } from '../toys/soldier';
import type { Toy } from '../toys/toyBatches';
import type { DrawnBody } from '../types';
import { drawFigure, Figure, statureOn } from './figure';
import type { Moment } from './moment';

const SPINS_FOR = 0.85;
const LIES_UNTIL = 2.3;
const FADES_FOR = 0.35;
const FLAT = 1.5;
const pose = new Pose();

export class Wreck {
  private readonly figure = new Figure();

  private readonly facing: number;

  /** `stood` is the soldier as it was last drawn, if it was in sight. */
  constructor(
    private readonly fall: EventRow,
    stood: DrawnBody | undefined,
    private age: number,
  ) {
    this.facing = stood?.yaw ?? fall.yaw + Math.PI;
    if (stood) this.figure.dress(stood.row);
    this.figure.broken = true;
    this.figure.colour = fall.colour ?? 0;
  }

  get gone(): boolean {
    return this.age > LIES_UNTIL + FADES_FOR;
  }

  /** Of the seat that the camera is `inside`, only the loose parts show. */
  draw(drawList: DrawList, { elapsed, calm }: Moment, inside?: number): void {
    const { figure, fall, age } = this;
    const down = clamp01(age / (calm ? 0.3 : SPINS_FOR));
    const unwinding = calm ? 0 : (1 - down) ** 1.6;
    const slid = (1 - (1 - down) ** 3) * 0.3;
    figure.x = fall.x + Math.cos(fall.yaw) * slid;
    figure.y = fall.y + Math.sin(fall.yaw) * slid;
    figure.lift = calm ? 0 : hump(age / 0.3) * 0.35;
    figure.tipped =
      FLAT * (0.3 * clamp01(age / 0.08) + 0.7 * down * down) - hump((age - SPINS_FOR) / 0.2) * 0.13;
    // It ends on its back, with its head the way that the blow was going.
    figure.tippedToward = fall.yaw - unwinding * Math.PI * 4;
    figure.yaw = fall.yaw + Math.PI + (this.facing - fall.yaw - Math.PI * 3) * unwinding;
    figure.finish.washed = clamp01(1 - age / 0.12) * 0.7;
    figure.finish.opacity = clamp01(1 - (age - LIES_UNTIL) / FADES_FOR);
    if (inside === undefined || inside !== fall.target) drawFigure(drawList, figure);
    this.fling(drawList, figure.casting.hat, 0.7, 1.5, 1.45);
    this.fling(drawList, key, -1.5, 1.3, 0.8);
    this.age += elapsed;
  }

  /** A loose part leaps from `height`, bounces once and comes to rest `distance` away. */
  private fling(
    drawList: DrawList,
    toy: Toy,
    turn: number,
    distance: number,
    height: number,
  ): void {
    const { fall, age, figure } = this;
    const flown = clamp01(age / 0.7);
    const gone = 1 - (1 - clamp01(age / 1.2)) ** 2;
    const x = fall.x + Math.cos(fall.yaw + turn) * distance * gone;
    const y = fall.y + Math.sin(fall.yaw + turn) * distance * gone;
    const z = height * (1 - flown) + hump(flown) * 1.3 + hump((age - 0.7) / 0.3) * 0.3;
    drawList.shade(x, y, 0.4, figure.finish.opacity);
    pose
      .at(x, y, z + 0.04 + hump(gone) * 0.2)
      .yaw(fall.yaw + gone * 4)
      .pitch(gone * Math.PI * 2)
      .scale(statureOn(drawList));
    drawList.toys.draw(toy, pose, figure.finish);
  }
}
