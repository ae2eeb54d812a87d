// Finds the few units that a wall may hide, so that scenery need not be tested against a whole army.

import type { Tiles } from '../arena/grid';
import { type Screened, screenedBy } from '../arena/screens';

const SCREENS = ['wall', 'bush', 'roof'];
/** The tiles behind a screen that it can hide from a camera to the south. */
const HIDES = 2;

export function screenedIn(arena: Tiles): Screened {
  return screenedBy(arena, ({ piece }) => SCREENS.includes(piece), HIDES);
}
