// Where the camera of a match of Command is: where the interface says, or else on the action.

import type { Frame, KindInfo } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import { easing } from '../motion';
import type { CommandView, Point, Size } from '../types';

type Place = CommandView['camera'];

/** With nobody to steer: the tiles shown to the nearer edge, and the seconds that it lags. */
const UNSTEERED = { reach: 10, lag: 0.6 };
/** It cuts to what is further off than this many tiles, as a long glide would be a blur. */
const LONGEST_GLIDE = 24;

/** The middle of the followed side's base: its first depot, or failing that anything that it has. */
export function homeOf({ bodies, status }: Frame, kinds: readonly KindInfo[]): Point | undefined {
  const { seat } = status;
  const own = (owner: number | undefined): boolean =>
    owner !== undefined && owner === (seat ?? owner);
  return (
    bodies.find(({ owner, kind }) => own(owner) && kinds[kind]?.army?.depot) ??
    bodies.find(({ team, friendly }) => team !== undefined && friendly)
  );
}

/** Glides after a goal, for videos, thumbnails and any picture that has no interface. */
export class UnsteeredCamera implements Place {
  x: number;
  y: number;
  reach = UNSTEERED.reach;
  private placed = false;

  constructor(private readonly arena: Size) {
    this.x = arena.width / 2;
    this.y = arena.height / 2;
  }

  cut(): void {
    this.placed = false;
  }

  follow(goal: Point, { passed, calm }: Moment): void {
    // It keeps back from the fence, not to spend the picture on bare table.
    const inside = (at: number, side: number): number =>
      Math.max(Math.min(at, side - this.reach), Math.min(this.reach, side / 2));
    const east = inside(goal.x, this.arena.width) - this.x;
    const south = inside(goal.y, this.arena.height) - this.y;
    const away = Math.hypot(east, south);
    // With reduced motion it stands still until the goal nears the edge of the picture.
    const cuts = !this.placed || away > (calm ? this.reach / 2 : LONGEST_GLIDE);
    const part = cuts ? 1 : calm ? 0 : easing(passed, UNSTEERED.lag);
    this.x += east * part;
    this.y += south * part;
    this.placed = true;
  }
}
