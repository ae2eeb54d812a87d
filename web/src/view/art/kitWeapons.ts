// The files of the kits' and vehicles' weapons and of wares, which are no part of the first download.

import { byName } from '../../platform/data';

export const KIT_WEAPONS = byName(
  import.meta.glob<unknown>('../../../../game-data/looks/weapons/{kits,vehicles,wares}/*.toml', {
    query: '?without=held',
    import: 'default',
    eager: true,
  }),
);
