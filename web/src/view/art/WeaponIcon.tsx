// Pictures of weapons, pickups and mishaps. All are 1em tall; guns are wider than that.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { disc } from '../../ui/disc';
import { PAINT, Painted } from './Painted';
import { loadKitWeapons, type Picture, weaponIcon } from './weapons';

const { cream, brass, red, tin, iron, green } = PAINT;
const flame = '#ff9d2b';

/** Of what is not a weapon. */
const PICTURES: Record<string, Picture> = {
  fire: [
    22,
    [flame, 'M11 1.5c1 5.5 8.5 7.5 8.5 14a8.5 7 0 0 1-17 0q0-3.5 2.5-6l2.5 2.5Q11 8 11 1.5z'],
    [cream, 'M11 14q3.5 3 3.5 5a3.5 3 0 0 1-7 0q0-2 3.5-5z'],
  ],
  press: [26, [tin, 'M10.5 1.5h5V8h-5z'], [iron, 'M3 7.5h20v8H3z'], [brass, 'M1.5 19h23v3.5h-23z']],
  creature: [
    24,
    [brass, 'M10 10h4v12.5h-4z'],
    [brass, disc(6.8, 7.5, 5.2) + disc(17.2, 7.5, 5.2)],
    [cream, disc(6.8, 7.5, 1.8) + disc(17.2, 7.5, 1.8)],
  ],
  deploy: [24, [brass, 'M9 1.5h6V9h4.5L12 16.5 4.5 9H9z'], [iron, 'M2 18.5h20v4H2z']],
  ring: [24, [red, disc(12, 12, 10.5)], [green, disc(12, 12, 5.5)]],
  health: [
    24,
    [cream, 'M5 2.5h14q2.5 0 2.5 2.5v14q0 2.5-2.5 2.5H5q-2.5 0-2.5-2.5V5Q2.5 2.5 5 2.5z'],
    [green, 'M9.5 5.5h5v4h4v5h-4v4h-5v-4h-4v-5h4z'],
  ],
  ammo: [
    24,
    [red, 'M2 9q0-4 3-6.5Q8 5 8 9zM9 9q0-4 3-6.5Q15 5 15 9zM16 9q0-4 3-6.5Q22 5 22 9z'],
    [brass, 'M2 9h6v12H2zM9 9h6v12H9zM16 9h6v12h-6z'],
  ],
};

/** For content that this interface has no picture of. */
const PLAIN: Picture = [
  24,
  [
    brass,
    'M12 1.5l2.5 6 6-2.5-3 6 5 3.5-6.5 1 .5 6.5-4.5-4.5L7.5 22l.5-6.5-6.5-1 5-3.5-3-6 6 2.5z',
  ],
];

/** By a weapon's look, or the name of one of the pictures above. */
export function weaponPicture(weapon: string): Picture {
  return weaponIcon(weapon) ?? PICTURES[weapon] ?? PLAIN;
}

export function WeaponIcon({
  weapon,
  class: extra = '',
}: {
  weapon: string;
  class?: string;
}): JSX.Element {
  const picture = weaponPicture(weapon);
  const [width, ...coats] = picture;
  useEffect(() => {
    // It may be a kit's. If that download fails, the plain picture will do.
    if (picture === PLAIN) loadKitWeapons().catch(() => {});
  }, [picture]);
  return <Painted class={`weapon-icon ${extra}`} coats={coats} width={width} height={24} />;
}
