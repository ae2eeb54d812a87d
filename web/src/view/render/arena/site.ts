// What a prop's model is built from.

import type { Chance } from '../chance';
import type { Mould } from '../shapes/mould';
import type { Theme } from './theme';

/** A rectangle to fill. The mould's origin is at its middle, on the floor. */
export interface Site {
  mould: Mould;
  chance: Chance;
  theme: Theme;
  /** Tiles along X and along Z. */
  width: number;
  depth: number;
  height: number;
}

export type Model = (site: Site) => void;

/** How a prop is drawn. */
export interface Recipe {
  /** The largest rectangle that one model fills, along and across. */
  most: readonly [number, number];
  model: Model;
  /** Replaces the model where a piece is this narrow or this short. */
  narrow?: Model;
  single?: Model;
  /** Whether the model is round, so that pieces should be near to square. */
  round?: boolean;
  /** Whether a model of one tile, built along X, turns to lie along its row. */
  turns?: boolean;
}

/** Something large to lie beyond the fence. */
export interface GiantKind extends Pick<Site, 'width' | 'depth' | 'height'> {
  model: Model;
}

/** A model with all of its details made larger. */
export function enlarged(model: Model, times: number): Model {
  return (site) =>
    site.mould.within([0, 0, 0], { scale: [times, times, times] }, () =>
      model({
        ...site,
        width: site.width / times,
        depth: site.depth / times,
        height: site.height / times,
      }),
    );
}

/** Turns a model that is built along X, so that it lies along the site's longer side. */
export function lengthwise(model: Model): Model {
  return (site) => (site.width >= site.depth ? model : southward(model))(site);
}

/** Turns it to lie from north to south. */
export function southward(model: Model): Model {
  return (site) =>
    site.mould.within([0, 0, 0], { turn: [0, Math.PI / 2, 0] }, () =>
      model({ ...site, width: site.depth, depth: site.width }),
    );
}

/** The middles of `count` equal parts of a length that is centred on zero. */
export function middles(length: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * length);
}
