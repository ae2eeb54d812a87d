// A picture of a soldier with a kit's gear and gun, in a team's colour. It fills its parent.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { colourOf } from './colours';
import { type Painter, PortraitCanvas } from './PortraitCanvas';

interface Props {
  kit: Catalog['kits'][number];
  colour: number;
  catalog: Pick<Catalog, 'weapons'>;
}

export function KitPortrait({ kit, colour, catalog }: Props): JSX.Element {
  const gun = catalog.weapons[kit.gun]?.look ?? '';
  const load = async (): Promise<Painter> => {
    const { loadKitPainter } = await import('../render/bodies/kits/portrait');
    return loadKitPainter(kit.id, gun, colourOf(colour).paint);
  };
  return <PortraitCanvas name={`${kit.id} ${gun} ${colour}`} load={load} />;
}
