// A worker that records the creatures' sounds, for the first co-op match of a visit.

import { deliver } from '../recording';
import { HORDE_RECIPES } from './sounds';

deliver(HORDE_RECIPES);
