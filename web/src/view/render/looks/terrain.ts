// The looks of the props that only armies use. A match downloads them, but the editor cannot wait.

import { byName } from '../../../platform/data';
import { addLook, findLook } from './library';

const FILES = byName<unknown>(
  import.meta.glob('../../../../../game-data/looks/terrain/*.toml', {
    import: 'default',
    eager: true,
  }),
);

export function addTerrainLooks(): void {
  for (const [name, data] of FILES) if (!findLook(name)) addLook(name, data);
}
