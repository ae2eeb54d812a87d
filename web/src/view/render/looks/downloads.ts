// The looks that are kept in folders. Even this list of them is no part of the first download.

import { byName } from '../../../platform/data';

export const BODY_LOOKS = byName(
  import.meta.glob(
    ['../../../../../game-data/looks/*/*.toml', '!../../../../../game-data/looks/weapons/*'],
    { import: 'default' },
  ),
);
