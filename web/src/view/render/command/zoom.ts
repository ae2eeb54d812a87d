// How large things are in a commander's picture, and whether units have become icons.

import { MathUtils } from 'three';
import type { Moment } from '../actors/moment';
import { approach } from '../motion';
import type { Point } from '../types';

/**
 * Units become icons when a tile is smaller than the first number of CSS pixels, and toys again
 * above the second, so that a trembling pinch does not flicker between the two.
 */
const ICONS = { from: 12.5, until: 13.5, seconds: 0.15 };
/** A picture that reaches no further than this keeps its toys, however small it is: a thumbnail does. */
const ALWAYS_NEAR = 12;
/** The pixels in a tile for which the overlay's sizes are given, and how far they may stray. */
const USUAL = { tile: 30, least: 0.75, most: 1.4 };

export class Zoom {
  /** The CSS pixels across a tile in the middle of the picture. */
  tile = USUAL.tile;
  /** The factor on the size of bars and signs. */
  size = 1;
  /** From 0 to 1 as icons take over from toys. */
  far = 0;
  private iconic: boolean | undefined;

  /** Only a picture that `commands` has icons. */
  update(screen: Point, reach: number, { passed, calm }: Moment, commands = true): void {
    const snaps = calm || this.iconic === undefined;
    this.tile = Math.min(screen.x, screen.y) / (2 * reach);
    this.size = MathUtils.clamp(Math.sqrt(this.tile / USUAL.tile), USUAL.least, USUAL.most);
    this.iconic =
      commands && reach > ALWAYS_NEAR && this.tile < (this.iconic ? ICONS.until : ICONS.from);
    this.far = approach(this.far, Number(this.iconic), snaps ? 1 : passed / ICONS.seconds);
  }
}
