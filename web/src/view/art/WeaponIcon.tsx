// Pictures of weapons, pickups and mishaps. All are 1em tall; guns are wider than that.

import type { JSX } from 'preact';
import { disc } from '../../ui/disc';
import { type Coat, PAINT, Painted } from './Painted';

const { ink, cream, brass, red, tin, iron, wood, green, teal, line } = PAINT;
const flame = '#ff9d2b';

type Picture = readonly [width: number, ...coats: Coat[]];

const PICTURES: Record<string, Picture> = {
  knife: [
    42,
    [tin, 'M15 8h25.5c-3 6-8 8.5-14 8.5H15z'],
    [wood, 'M4.5 9H14v6.5H4.5a3.2 3.2 0 0 1 0-6.5z'],
    [brass, 'M13 5h3.5v14.5H13z'],
    [line, 'M20.5 11.5h8'],
  ],
  axe: [
    38,
    [wood, 'M3.5 4.5H34.5v4.5H3.5a2.2 2.2 0 0 1 0-4.5z'],
    [red, 'M24 2h8v8q0 4 4 7.5H19q5-3.5 5-7.5z'],
    [tin, 'M19 17.5q8.5 2.5 17 0l.5 2.5q-9 4.5-18 0z'],
    [line, 'M7 5v3.5M10.5 5v3.5'],
  ],
  pistol: [
    34,
    [line, 'M12 16h4q3 0 3-5'],
    [wood, 'M6 8h9l-3.5 13.5H2.5z'],
    [line, 'M8 5.5L4.5 2.5'],
    [tin, 'M6.5 5H28v6.5H6.5z'],
    [brass, 'M27 4.5l5.5-2V14L27 12zM12.5 4h5v8.5h-5z'],
  ],
  shotgun: [
    52,
    [line, 'M15 17.5h4q2.5 0 2.5-4'],
    [wood, 'M1.5 11.5L17 8l17 2v5H16L3.5 21z'],
    [tin, 'M17 6.5h24v6H17z'],
    [brass, 'M39 6.5q7 0 11.5-4.5v15Q46 12.5 39 12.5zM27 6h4v9.5h-4z'],
  ],
  chaingun: [
    48,
    [line, 'M11 6V2.5h9V6'],
    [wood, 'M1.5 7.5H8v12H3z'],
    [tin, 'M22 6h24v3.7H22zM22 9.7h24.5v3.7H22zM22 13.4h24V17H22z'],
    [iron, 'M7 5.5h17v12H7z'],
    [brass, `M37 4.5h4.5v14H37z${disc(16, 16.5, 6)}`],
    [ink, disc(16, 16.5, 1.2)],
  ],
  rifle: [
    56,
    [line, 'M23 7v4M31 7v4'],
    [tin, 'M20 11h34.5v3.6H20z'],
    [iron, 'M24 15h6l1.5 7.5h-6z'],
    [green, 'M1.5 12.5L17 10.5h25l-1.5 6H16L3 22z'],
    [iron, 'M17 3h16v4.2H17z'],
    [brass, 'M32 3l5.5-1.5v7.2L32 7.2z'],
  ],
  'bolt-rifle': [
    56,
    [line, 'M15 18h4q2.5 0 2.5-4M22 10l-3-5'],
    [tin, 'M18 8.5h34V13H18z'],
    [wood, 'M1.5 12L17 9.5l3 2.5h21l-2 4H16L3 21z'],
    [brass, `M50 7h4.5v7.5H50zM32 8h3.5v8.5H32z${disc(18.5, 4.5, 2.4)}`],
  ],
  flamethrower: [
    52,
    [wood, 'M2 8h7L7.5 20H1.5z'],
    [tin, 'M6 5.5h25V11H6z'],
    [brass, 'M30 5.5l5.5-2v9.5L30 11z'],
    [red, 'M15.5 12h10a4.7 4.7 0 0 1 0 9.5h-10a4.7 4.7 0 0 1 0-9.5z'],
    [line, 'M17 12.5V21'],
    [flame, 'M37.5 8.5q3-7 12-6.5l-3 4 4.5 2.5-4.5 2.5 3 4q-9 .5-12-6.5z'],
  ],
  launcher: [
    52,
    [wood, 'M16 15h5.5l-1.5 7.5h-5.5z'],
    [line, 'M27 6V2h4'],
    [red, 'M39 6q8 0 12 5-4 5-12 5z'],
    [teal, 'M6 6.5h31v9H6z'],
    [brass, 'M1.5 3.5L8 6.5v9l-6.5 3zM35 4.5h4.5v13H35z'],
    [cream, 'M22 6.5h4v9h-4z'],
  ],
  grenade: [
    24,
    [line, 'M15 7.5q1-4 4.5-3'],
    [brass, 'M12 7l2.5-2.2 4 4.2-2.5 2.5z'],
    ['#574a86', disc(10.5, 14.5, 8.2)],
    [cream, disc(7.5, 11.8, 2.3)],
    [red, disc(20.5, 3.8, 2.5)],
  ],
  mine: [
    26,
    [red, 'M9 10V6q4-3.5 8 0v4z'],
    [tin, 'M3.5 16q.5-7.5 9.5-7.5t9.5 7.5z'],
    [brass, 'M1.5 15.5h23v5h-23z'],
    [line, 'M7 16l-2 4M14 16l-2 4M21 16l-2 4'],
  ],
  sentry: [
    30,
    [line, 'M12 14l-7 8M12 14v8M12 14l7 8'],
    [tin, 'M17 6h10v4.5H17z'],
    [brass, 'M25 4.5h3.5V12H25zM8 12.5h8v3.5H8z'],
    [teal, 'M3.5 13V9a7.5 7 0 0 1 15 0v4z'],
    [red, disc(12, 8, 2.3)],
  ],
  drone: [
    28,
    [line, 'M14 4v5M10 19l-2 3.5M18 19l2 3.5'],
    [cream, 'M14 4Q8 0 1.5 4 8 7.5 14 4q6-4 12.5 0Q20 7.5 14 4z'],
    [tin, 'M19 12.5h7v4h-7z'],
    [brass, disc(14, 14.5, 6.5)],
    [red, disc(15.5, 14, 2.3)],
  ],
  smoke: [
    26,
    [cream, 'M9 11.5a3.8 3.8 0 0 1 .5-7.5 5 5 0 0 1 9-.5 4.5 4.5 0 1 1 0 8z'],
    [tin, 'M6.5 8.5h6v4h-6z'],
    [teal, 'M3.5 12h12v10.5h-12z'],
    [cream, 'M3.5 15.5h12V19h-12z'],
  ],
  airstrike: [
    30,
    [tin, 'M28.5 2.5L10 21.5l-1-8z'],
    [cream, 'M28.5 2.5L1.5 9.5l7.5 4zM28.5 2.5L13 15.5l9 5z'],
  ],
  barrel: [
    22,
    [red, 'M4 2h14q4 10 0 20H4Q0 12 4 2z'],
    [tin, 'M3 5.5h16l.7 3H2.3zM2.3 15.5h17.4l-.7 3H3z'],
  ],
  canister: [
    20,
    [line, 'M6.5 1.5h7'],
    [brass, 'M8 2.5h4V7H8z'],
    [teal, 'M3.5 22.5V12a6.5 6 0 0 1 13 0v10.5z'],
    [cream, 'M3.5 13.5h13v4.5h-13z'],
  ],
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

export function weaponPicture(weapon: string): Picture {
  return PICTURES[weapon] ?? PLAIN;
}

export function WeaponIcon({
  weapon,
  class: extra = '',
}: {
  weapon: string;
  class?: string;
}): JSX.Element {
  const [width, ...coats] = weaponPicture(weapon);
  return <Painted class={`weapon-icon ${extra}`} coats={coats} width={width} height={24} />;
}
