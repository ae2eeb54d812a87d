// A picture for each mode. A mode that has none gets a wind-up key.

import type { JSX } from 'preact';
import { disc } from '../../ui/disc';
import { type Coat, PAINT, Painted } from './Painted';

const { ink, cream, brass, blue, red, tin, wood, green, skin, line } = PAINT;

const pennant = (x: number, y: number): string => `M${x} ${y + 12}V${y}l9 3.5-9 3.5z`;

const PICTURES: Record<string, readonly Coat[]> = {
  deathmatch: [
    [tin, 'M29.5 2.5L28 8.5 12 24l-4-4L23.5 4z'],
    [tin, 'M2.5 2.5L4 8.5 20 24l4-4L8.5 4z'],
    [blue, 'M8 21l3 3-5.5 5.5-3-3z'],
    [red, 'M24 21l-3 3 5.5 5.5 3-3z'],
    [brass, 'M4 18.5L6.5 16 16 25.5 13.5 28zM28 18.5L25.5 16 16 25.5l2.5 2.5z'],
  ],
  recon: [
    [tin, 'M16 6l6-1 5 3.5 3 15.5-12.5 2.5z'],
    [brass, 'M5 13l5-5h7l5 5v17H5z'],
    [line, 'M13.5 12C5 5 11 1 16 2s6 4 5.5 6'],
    [red, 'M13.5 17l5 9h-10z'],
  ],
  hardzone: [
    [red, disc(16, 16, 14)],
    [cream, disc(16, 16, 9.5)],
    [brass, disc(16, 16, 4.8)],
    [line, 'M16 1v6M16 25v6M1 16h6M25 16h6'],
  ],
  territory: [
    [line, 'M16 9L8 23h16z'],
    [brass, disc(16, 8.5, 6.8)],
    [blue, disc(7.8, 23, 6.8)],
    [red, disc(24.2, 23, 6.8)],
    [cream, `${disc(7.8, 23, 2.8)}M24.2 19.3l3.3 6h-6.6z`],
  ],
  capture: [
    [red, 'M9 5c7-4 11 4 21 0l-4 7.5 4 5.5c-10 4-14-4-21 0z'],
    [wood, 'M6.5 4H10v23H6.5z'],
    [brass, disc(8.2, 3.8, 2.7)],
    [green, 'M1.5 30q1-5 6.7-5t6.8 5z'],
  ],
  bacon: [
    ['#e2573f', 'M1.5 21C8 20 6 12 12.5 11S16 3 22 1.5L30.5 11C24 12 26 20 19.5 21S16 29 10 30.5z'],
    [
      '#ffe3cf',
      'M4.3 24.2c6.5-1 4.5-9 11-10S18.8 6.2 24.8 4.7l3 3.3c-6.5 1-4.5 9-11 10s-3.5 8-9.5 9.4z',
    ],
  ],
  'gun-game': [
    [blue, 'M2 23h9.5v7H2z'],
    [red, 'M11.5 18h9v12h-9z'],
    [brass, 'M20.5 12H30v18h-9.5z'],
    [wood, 'M4.5 6h6L8 16H2.5z'],
    [tin, 'M4.5 3.5H19v5H4.5z'],
    [brass, 'M18 3l4.5-1.5v9L18 9z'],
  ],
  'last-standing': [
    [red, 'M1.5 25a14.5 5.5 0 1 0 29 0a14.5 5.5 0 1 0-29 0z'],
    [cream, 'M7 25a9 2.6 0 1 0 18 0a9 2.6 0 1 0-18 0z'],
    [blue, 'M11 25q0-8 5-8t5 8z'],
    [skin, disc(16, 13.5, 4.8)],
    [blue, 'M10 2h12l-1.2 9.5h-9.6z'],
    [brass, disc(16, 6.5, 2)],
  ],
  conquest: [
    [red, pennant(16, 1.5)],
    [tin, 'M4.5 11h5v3.5h4V11h5v3.5h4V11h5v8l-2 2v9h-19v-9l-2-2z'],
    [ink, 'M13 30v-4.5a3 3 0 0 1 6 0V30z'],
  ],
  command: [
    [red, pennant(16, 1.5)],
    [cream, 'M16 10l14 19.5H2z'],
    [blue, 'M16 10l8 19.5H8z'],
    [ink, 'M16 20l3 9.5h-6z'],
  ],
  combined: [
    [red, pennant(12, 1.5)],
    [cream, 'M12 10l10.5 16.5h-21z'],
    [blue, 'M12 10l5.5 16.5h-11z'],
    [blue, 'M16 30.5q0-7 7-7t7 7z'],
    [skin, disc(23, 20.5, 4.6)],
    [blue, 'M17.3 9.5h11.4l-1.1 9h-9.2z'],
    [brass, disc(23, 13.8, 1.9)],
  ],
  survival: [
    [brass, 'M21 14h5v3h-5z'],
    [brass, disc(27.5, 12, 3) + disc(27.5, 19, 3)],
    [red, 'M2 22h21q0 7-8 7t-13-3z'],
    [cream, 'M3 18l3 4 2.5-4 3 4 2.5-4 3 4z'],
    [cream, 'M2 11l3 5 2.5-4.2 3 4.7 2.5-4 3 4.5 2-4z'],
    [red, 'M1.5 11C5 3 23 2 23 14v8h-4l-1-8z'],
    [cream, disc(13, 5.5, 3.3)],
    [ink, disc(12.3, 5.7, 0.7)],
  ],
  mission: [
    [cream, 'M2 7l9-3 10 4 9-3v20l-9 3-10-4-9 3z'],
    [line, 'M6 21q3-6 8-3t6-1'],
    [red, 'M24 21c-4-5-5.5-7-5.5-10a5.5 5.5 0 0 1 11 0c0 3-1.5 5-5.5 10z'],
    [cream, disc(24, 11, 1.8)],
  ],
  daily: [
    [cream, 'M3.5 6h25v23.5h-25z'],
    [red, 'M3.5 6h25v6h-25z'],
    [line, 'M10 2.5V8M22 2.5V8'],
    [brass, 'M16 14l2 4.3 4.6.6-3.4 3.2.9 4.6-4.1-2.3-4.1 2.3.9-4.6-3.4-3.2 4.6-.6z'],
  ],
  tanks: [
    [tin, 'M19 9.5h9v3.5h-9z'],
    [brass, 'M27 8.5h3.5V14H27z'],
    [blue, 'M8 16q0-9.5 7-9.5t7 9.5z'],
    [blue, 'M2.5 21v-6h21l6 6z'],
    [PAINT.iron, 'M6 20h20a4.5 4.5 0 0 1 0 9H6a4.5 4.5 0 0 1 0-9z'],
    [cream, disc(7, 24.5, 2.3) + disc(16, 24.5, 2.3) + disc(25, 24.5, 2.3)],
  ],
  'tank-ball': [
    [cream, disc(21, 11, 9.5)],
    [red, 'M21 6.5l4.3 3.1-1.7 5h-5.2l-1.7-5z'],
    [blue, 'M4 24v-4h2q0-5 4-5t4 5h3l2 4z'],
    [PAINT.iron, 'M5 23.5h12a3.3 3.3 0 0 1 0 6.6H5a3.3 3.3 0 0 1 0-6.6z'],
  ],
  frontline: [
    [line, 'M5 25h22'],
    [blue, disc(5.5, 25, 4.2)],
    [red, disc(26.5, 25, 4.2)],
    [brass, 'M15.5 22V2.5L28 7.5l-12.5 5z'],
    [cream, disc(16, 25, 5.2)],
  ],
  race: [
    [cream, 'M8 4h21v16.5H8z'],
    [ink, 'M8 4h7v5.5H8zM22 4h7v5.5h-7zM15 9.5h7V15h-7zM8 15h7v5.5H8zM22 15h7v5.5h-7z'],
    [wood, 'M4.5 4H8v26H4.5z'],
    [brass, disc(6.2, 3.8, 2.7)],
  ],
  vip: [
    [brass, 'M3.5 10l7 7L16 6l5.5 11 7-7-2.5 14H6z'],
    [red, `M6 23.5h20V28H6z${disc(16, 5, 2.7)}`],
    [cream, disc(3.8, 9, 2.4) + disc(28.2, 9, 2.4)],
    [blue, disc(16, 18, 2.4)],
  ],
};

const PLAIN: readonly Coat[] = [
  [brass, 'M13.5 12h5v18h-5z'],
  [brass, disc(9, 10, 7) + disc(23, 10, 7)],
  [cream, disc(9, 10, 2.6) + disc(23, 10, 2.6)],
];

export function ModeIcon({
  mode,
  class: extra = '',
}: {
  mode: string;
  class?: string;
}): JSX.Element {
  return (
    <Painted class={`mode-icon ${extra}`} coats={PICTURES[mode] ?? PLAIN} width={32} height={32} />
  );
}
