// Line icons for menus and touch buttons, in the colour and at the size of the text.

import type { JSX } from 'preact';
import { disc } from './disc';
import './art.css';

const dot = (x: number, y: number): string => `M${x} ${y}h.01`;
const TRAY = 'M4 15v5h16v-5';

/** An outline, and then a part to fill, in a box of 24 by 24. */
export type IconPaths = [outline: string, solid?: string];

const ICONS = {
  ball: [`${disc(12, 12, 9)}M4 9q8 5 16 0M12 12v9`],
  bolt: ['', 'M13.5 3L6 13.5h5L10.5 21 18 10.5h-5z'],
  bot: [`M4.5 8.5h15v12h-15zM12 8V4M9 13v1.5M15 13v1.5`, disc(12, 3.5, 0.8)],
  camera: ['M2.5 6.5h13v11h-13zM16 12l5.5-4v8z'],
  chat: ['M3.5 4.5h17v12H12l-5 4v-4H3.5z'],
  check: ['M4 13l5.5 5.5L20 6'],
  clock: [`${disc(12, 12, 9)}M12 7v5l3.5 2.5`],
  crosshair: [`${disc(12, 12, 7)}M12 2v5M12 17v5M2 12h5M17 12h5${dot(12, 12)}`],
  crown: ['', 'M3.5 7.5l4.5 4.5 4-7 4 7 4.5-4.5-2 11h-13z'],
  dice: [`M3.5 3.5h17v17h-17z${dot(8, 8)}${dot(12, 12)}${dot(16, 16)}${dot(16, 8)}${dot(8, 16)}`],
  dodge: ['M6.5 5.5L13 12l-6.5 6.5M14 5.5l6.5 6.5-6.5 6.5M2.5 12H6'],
  drift: ['M3.5 20.5C13 20.5 5 8 20 7M15.5 3l5 4-4.5 4.5M10.5 20.5q4.5-1 4.5-5'],
  download: [`${TRAY}M12 3v11M7.5 10l4.5 4.5 4.5-4.5`],
  edit: ['M4 20l1-5L16.5 3.5l4 4L9 19zM14 6.5l3.5 3.5'],
  exit: ['M10 4H4v16h6M10 12h11M16.5 7.5L21 12l-4.5 4.5'],
  eye: ['M2 12c5-9.5 15-9.5 20 0-5 9.5-15 9.5-20 0z', disc(12, 12, 1.8)],
  fast: ['', 'M3.5 7l7 5-7 5zM14 7l7 5-7 5z'],
  flame: ['', 'M12 3c.5 4.5 6.5 6.5 6.5 12a6.5 6 0 0 1-13 0q0-2.5 2-4.5l2 2Q12 8 12 3z'],
  flag: ['M5.5 21.5V3', 'M5.5 4.5H19l-3 4 3 4H5.5z'],
  friends: [
    `${disc(9, 7.5, 3.5)}M2.5 20.5a6.5 6 0 0 1 13 0M16.5 4.5a3.5 3.5 0 0 1 0 6M19 15.5q2.5 1.5 2.5 5`,
  ],
  globe: [`${disc(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`],
  heart: [
    '',
    'M12 20C6 15.5 3.5 12.5 3.5 9a4.4 4.4 0 0 1 8.5-1.5A4.4 4.4 0 0 1 20.5 9c0 3.5-2.5 6.5-8.5 11z',
  ],
  home: ['M2.5 12L12 3.5l9.5 8.5M5.5 10v10.5h13V10M12 20v-5'],
  info: [`${disc(12, 12, 9.5)}M12 11.5V17${dot(12, 7.3)}`],
  install: ['M5.5 2.5h13v19h-13zM12 7v8M9.2 12.5l2.8 3 2.8-3'],
  link: [
    'M9.5 14.5l5-5M11 6.5L13 4.5a4.6 4.6 0 0 1 6.5 6.5l-2 2M13 17.5l-2 2A4.6 4.6 0 0 1 4.5 13l2-2',
  ],
  lock: ['M8 11V7a4 4 0 0 1 8 0v4', 'M5.5 11.5h13v9h-13z'],
  map: ['M3 6l6-2 6 2.5 6-2V18l-6 2-6-2.5-6 2zM9 4v13.5M15 6.5V20'],
  menu: ['M4 6h16M4 12h16M4 18h16'],
  minus: ['M5 12h14'],
  more: ['', disc(4.5, 12, 0.9) + disc(12, 12, 0.9) + disc(19.5, 12, 0.9)],
  pause: ['', 'M6.5 5H9v14H6.5zM15 5h2.5v14H15z'],
  person: [`${disc(12, 7, 4)}M4.5 21a7.5 6.5 0 0 1 15 0`],
  ping: [`M12 21.5C7.5 16.5 5 13.5 5 9.5a7 7 0 0 1 14 0c0 4-2.5 7-7 12z`, disc(12, 9.5, 1)],
  play: ['', 'M7 4.5L19.5 12 7 19.5z'],
  plus: ['M5 12h14M12 5v14'],
  reload: ['M19.5 15A8 8 0 1 1 19 8M20 3v5.5h-5.5'],
  rematch: ['M4 10.5A8.2 8.2 0 0 1 19 7.5M20 3v5h-5M20 13.5A8.2 8.2 0 0 1 5 16.5M4 21v-5h5'],
  replay: ['M2.5 4.5h19v15h-19z', 'M10.5 9.7l4 2.3-4 2.3z'],
  scissors: [`${disc(6, 6.5, 3)}${disc(6, 17.5, 3)}M8.5 8.5L21 18.5M8.5 15.5L21 5.5`],
  scope: [`${disc(10, 10, 7)}M15.5 15.5L21 21M10 7.5v5M7.5 10h5`],
  scores: ['', 'M3.5 12h2v8h-2zM11 4h2v16h-2zM18.5 15h2v5h-2z'],
  send: ['M21 3L3 10.5l7.5 3 3 7.5zM10.5 13.5L15 9'],
  settings: [
    `${disc(12, 12, 6.3)}M12 2.5V5M12 19v2.5M2.5 12H5M19 12h2.5M5.3 5.3L7 7M17 17l1.7 1.7M5.3 18.7L7 17M17 7l1.7-1.7`,
    disc(12, 12, 0.8),
  ],
  share: [`${TRAY}M12 15V4M7.5 8L12 3.5 16.5 8`],
  shield: ['', 'M12 3l7.5 3c0 7-2 12-7.5 15C6.5 18 4.5 13 4.5 6z'],
  signal: ['M4.5 20v-2M9.5 20v-6M14.5 20V9.5M19.5 20V4'],
  slow: ['', 'M20.5 7l-7 5 7 5zM10 7l-7 5 7 5z'],
  spanner: ['M4.5 19.5l7-7', 'M15 4a5 5 0 1 0 5 5l-3 2.5-3.5-1-1-3.5z'],
  star: ['', 'M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6-4.4-4.2 6-.8z'],
  stepBack: ['M6 6v12', 'M18 7l-7 5 7 5z'],
  stepOn: ['M18 6v12', 'M6 7l7 5-7 5z'],
  swap: ['M4 8h16M16 3.5L20.5 8 16 12M20 16H4M8 12l-4.5 4L8 20.5'],
  touch: ['M9.5 15V4.5a2 2 0 0 1 4 0V10l6.5 2-1.5 9.5H10L4.5 15q2-2.5 5 0'],
  trash: ['M3.5 6.5h17M9 6V3h6v3M6 7l1 14h10l1-14M12 11v6'],
  trophy: [
    'M7 5.5H3q0 6 5 6M17 5.5h4q0 6-5 6M12 14v6M7.5 20.5h9',
    'M7.5 3.5h9V9a4.5 4.5 0 0 1-9 0z',
  ],
  upload: [`${TRAY}M12 15V7.5M7.5 11.5L12 7l4.5 4.5M6 3h12`],
  warning: [`M12 3l10 17.5H2zM12 10v3.5${dot(12, 17)}`],
} satisfies Record<string, IconPaths>;

export type IconName = keyof typeof ICONS;

export function Icon({ name, class: extra = '' }: { name: IconName; class?: string }): JSX.Element {
  return <LineIcon paths={ICONS[name]} class={extra} />;
}

/** For a part of the game that loads on demand, and brings icons of its own. */
export function LineIcon({
  paths: [outline, solid],
  class: extra = '',
}: {
  paths: IconPaths;
  class?: string;
}): JSX.Element {
  return (
    <svg
      class={`icon ${extra}`}
      viewBox="0 0 24 24"
      stroke="currentColor"
      stroke-width="2.7"
      aria-hidden="true"
    >
      {outline && <path d={outline} fill="none" />}
      {solid && <path d={solid} fill="currentColor" />}
    </svg>
  );
}
