// Joins the screen to the arena: what is under a pointer, in a box, or in view.

import type { MatchRenderer, Point, Size } from '../render/types';
import { type Body, distance, isUnit } from './census';

/** How near a press must come to a body, in pixels. */
export interface Slop {
  moving: number;
  standing: number;
}

export const SLOP = {
  mouse: { moving: 12, standing: 4 },
  touch: { moving: 30, standing: 18 },
  gamepad: { moving: 36, standing: 26 },
} satisfies Record<string, Slop>;

/** The most tiles by which a thing seems to move along the floor, for each tile that it is above it. */
const LEAN = 1.5;

export type Lens = Pick<MatchRenderer, 'project' | 'groundAt' | 'pointAt'>;

/** A body on the screen: its middle, and how far it reaches to the sides and up and down. */
type Figure = Point & { wide: number; tall: number };

export class Picture {
  readonly #lens: Lens;
  readonly size: () => Size;

  constructor(lens: Lens, size: () => Size) {
    this.#lens = lens;
    this.size = size;
  }

  get middle(): Point {
    const { width, height } = this.size();
    return { x: width / 2, y: height / 2 };
  }

  /** The point of the floor under a pixel, whatever its level. */
  ground({ x, y }: Point): Point {
    return { ...this.#lens.groundAt(x, y) };
  }

  /** The same as if all were flat, so that a drag does not leap at a cliff. */
  flat({ x, y }: Point): Point {
    return { ...this.#lens.pointAt(x, y, 0) };
  }

  /**
   * The body that a press means. A unit comes before a building or a tree behind it, and what is
   * hit squarely before what is only near. Those in `exact` must be hit squarely.
   */
  bodyAt(
    bodies: readonly Body[],
    at: Point,
    slop: Slop,
    exact?: ReadonlySet<number>,
  ): Body | undefined {
    const hits = this.#near(bodies, at, slop.moving).flatMap((body) => {
      const figure = this.#figure(body);
      const gap = gapTo(figure, at);
      const forgiven =
        isUnit(body) || body.kind.army.holds ? slop[body.moving ? 'moving' : 'standing'] : 0;
      if (gap > (exact?.has(body.id) ? 0 : forgiven)) return [];
      return { body, rank: (gap > 0 ? 2 : 0) + (isUnit(body) ? 0 : 1), away: distance(figure, at) };
    });
    return hits.sort((a, b) => a.rank - b.rank || a.away - b.away)[0]?.body;
  }

  /** Those that a box between two corners touches. */
  inBox(bodies: readonly Body[], from: Point, to: Point): Body[] {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return bodies.filter((body) => {
      const { x, y, wide, tall } = this.#figure(body);
      return (
        Math.abs(x - middle.x) <= Math.abs(to.x - middle.x) + wide &&
        Math.abs(y - middle.y) <= Math.abs(to.y - middle.y) + tall
      );
    });
  }

  inCircle(bodies: readonly Body[], at: Point, radius: number): Body[] {
    return this.#near(bodies, at, radius).filter((body) => gapTo(this.#figure(body), at) <= radius);
  }

  inView(bodies: readonly Body[]): Body[] {
    const { width, height } = this.size();
    return this.inBox(bodies, { x: 0, y: 0 }, { x: width, y: height });
  }

  /** Those that could be drawn within some pixels of a place, which spares projecting the rest. */
  #near(bodies: readonly Body[], at: Point, pixels: number): Body[] {
    const spot = this.flat(at);
    const slack = distance(spot, this.flat({ x: at.x, y: at.y - pixels }));
    return bodies.filter(({ x, y, z, kind }) => {
      const reach = slack + LEAN * (z + kind.height) + 2 * kind.radius;
      return Math.abs(x - spot.x) <= reach && Math.abs(y - spot.y) <= reach;
    });
  }

  #figure({ x, y, z, kind }: Body): Figure {
    const place = (east: number, up: number): Point => {
      const out = { x: 0, y: 0 };
      this.#lens.project(x + east, y, z + up, out);
      return out;
    };
    const [foot, head, side] = [place(0, 0), place(0, kind.height), place(kind.radius, 0)];
    const wide = Math.abs(side.x - foot.x);
    const tall = Math.abs(foot.y - head.y) / 2 + wide * 0.7;
    return { x: (foot.x + head.x) / 2, y: (foot.y + head.y) / 2, wide, tall };
  }
}

function gapTo({ x, y, wide, tall }: Figure, at: Point): number {
  return Math.hypot(Math.max(0, Math.abs(at.x - x) - wide), Math.max(0, Math.abs(at.y - y) - tall));
}
