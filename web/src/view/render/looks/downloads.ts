// The looks that are kept in folders. Even this list of them is no part of the first download.

import { byName } from '../../../platform/data';
import { inherit, type LookFiles } from './inherit';

const FILES = byName(
  import.meta.glob(
    ['../../../../../game-data/looks/*/*.toml', '!../../../../../game-data/looks/weapons/*'],
    { import: 'default' },
  ),
);

export const BODY_LOOKS: LookFiles = new Map(
  [...FILES.keys()].map((name) => [name, () => inherit(name, FILES)]),
);
