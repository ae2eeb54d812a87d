// A worker that records the sounds of every match, so that the page never stalls for it.

import { deliver } from './recording';
import { RECIPES } from './sounds';

deliver(RECIPES);
