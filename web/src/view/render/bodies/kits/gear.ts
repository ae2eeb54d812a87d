// What a soldier wears to show its kit: the `gear` of the look that is named `gear-ID`.

import { loadKitWeapons } from '../../../art/weapons';
import { loadLook } from '../../looks/library';
import type { Toy } from '../../toys/toyBatches';

/** Also downloads the kits' guns. A kit with no such look wears nothing. */
export async function loadGear(kit: string): Promise<Toy | undefined> {
  const [look] = await Promise.all([loadLook(`gear-${kit}`), loadKitWeapons()]);
  return look.toys.gear;
}
