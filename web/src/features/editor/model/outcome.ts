// A tool is a pure function from a gesture to its outcome. The outlines under the cursor, the arena
// shown during a drag and the step made on release are all that one outcome, so they cannot differ.

import type { Blueprint, Cell } from './blueprint';
import type { Clipping } from './levels';
import type { Image } from './mirror';
import type { Box } from './shapes';
import type { Swatch } from './swatches';

export interface Selection {
  box: Box;
  /** Once moved, it floats: this is the arena that it was lifted from, and its place there. */
  lifted?: { from: Blueprint; box: Box };
}

/** All that a tool may depend on. */
export interface Context {
  blueprint: Blueprint;
  images: readonly Image[];
  swatches: readonly Swatch[];
  swatch: Swatch;
  size: number;
  filled: boolean;
  /** Whether a start or a site brings its heaps and can. */
  stocked: boolean;
  selection: Selection | null;
  clipping: Clipping | null;
  /** Where the next wire starts. */
  source: Cell | null;
  lastPortal: Cell | null;
}

/** Where a press began, where it is now, and every tile on the way. A hover is a press to come. */
export interface Gesture {
  from: Cell;
  to: Cell;
  path: readonly Cell[];
}

/** What is left out stays as it is. */
export interface Outcome
  extends Partial<Pick<Context, 'blueprint' | 'swatch' | 'selection' | 'source' | 'lastPortal'>> {
  /** The boxes to outline, for each mirrored copy. The tool's own come first. */
  outlines: Box[][];
  /** The arena whose marks it must account for, where that is not the one it was given. */
  baseline?: Blueprint;
  /** Why it does nothing. */
  refusal?: string;
  /** Something that it leaves undone, in words for the player. */
  remark?: string | undefined;
}

export type ToolAction = (context: Context, gesture: Gesture) => Outcome;

export const NOTHING: Outcome = { outlines: [] };
