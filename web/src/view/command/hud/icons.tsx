// The pictures of orders and resources.

import type { JSX } from 'preact';
import { disc } from '../../../ui/disc';
import { Icon, type IconPaths, LineIcon } from '../../../ui/Icon';
import { BRASS, CREAM, INK } from '../../art/colours';
import { KindPortrait } from '../../art/KindPortrait';
import { WeaponIcon } from '../../art/WeaponIcon';
import { isKind, type OrderIcon, type Slot } from '../card';

const ORDERS: Record<
  Exclude<OrderIcon, Resource | 'ping'> | 'move' | 'queue' | 'build',
  IconPaths
> = {
  attack: [
    'M3.5 3.5L18 18M20.5 3.5L6 18M14 19.5l5.5-5.5M10 19.5L4.5 14M18 18l2.5 2.5M6 18l-2.5 2.5',
  ],
  stop: ['', 'M6.5 6.5h11v11h-11z'],
  hold: ['M12 3l7.5 3c0 7-2 12-7.5 15C6.5 18 4.5 13 4.5 6z'],
  patrol: ['M4 8h16M16 3.5L20.5 8 16 12M20 16H4M8 12l-4.5 4L8 20.5'],
  deploy: ['M12 3v11M7.5 10l4.5 4.5 4.5-4.5M3.5 20h17'],
  cast: ['M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2', disc(12, 12, 2.2)],
  close: ['M5.5 5.5l13 13M18.5 5.5l-13 13'],
  research: ['M5 11l7-6.5 7 6.5M5 19l7-6.5 7 6.5'],
  drive: [`${disc(12, 12, 9)}M3.5 11h6M14.5 11h6M12 14.5V21`, disc(12, 12, 2)],
  mark: ['M12 17V3M5 17.5c-4 4.7 18 4.7 14 0', 'M12 3l7.5 3.5L12 10z'],
  answer: ['M2.5 10.5a9.5 8 0 0 1 19 0zM2.5 10.5l8 8M21.5 10.5l-8 8', 'M10 18.5h4v3h-4z'],
  move: ['M3.5 12h16M13 5l7 7-7 7'],
  queue: ['M4 6h16M4 12h9M4 18h6M18 13.5v7M14.5 17h7'],
  build: ['M4 20l9.5-9.5', 'M10.5 5l2.5-2 8 8-2.5 2.5z'],
};

export type CommandIconName = keyof typeof ORDERS;

export function CommandIcon({ name }: { name: CommandIconName }): JSX.Element {
  return <LineIcon paths={ORDERS[name]} />;
}

function iconOf(name: OrderIcon): JSX.Element {
  if (name === 'tin' || name === 'oil') return <ResourceIcon name={name} />;
  return name === 'ping' ? <Icon name={name} /> : <CommandIcon name={name} />;
}

export function SlotPicture({
  picture,
  colour,
}: Pick<Slot, 'picture'> & { colour: number }): JSX.Element {
  return (
    <span class="command-picture" aria-hidden="true">
      {typeof picture === 'string' ? (
        iconOf(picture)
      ) : isKind(picture) ? (
        <KindPortrait kind={picture} colour={colour} />
      ) : (
        <WeaponIcon weapon={picture.id} />
      )}
    </span>
  );
}

/** Each is a shape, its paint, and marks on it with theirs. */
const RESOURCES = {
  tin: [disc(12, 12, 10), BRASS, 'M9 9h.01M15 9h.01M9 15h.01M15 15h.01', INK],
  oil: [
    'M12 2C15 7.5 20 10 20 15a8 7.5 0 0 1-16 0C4 10 9 7.5 12 2z',
    '#7c6bb5',
    'M8.5 15q0 2.5 2 3.2',
    CREAM,
  ],
  supply: ['M12 3l10.5 18h-21z', '#d9604c', 'M12 14v6', INK],
} as const;

export type Resource = keyof typeof RESOURCES;

export function ResourceIcon({ name }: { name: Resource }): JSX.Element {
  const [shape, paint, marks, markPaint] = RESOURCES[name];
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} fill={paint} stroke={INK} stroke-width="2.4" />
      <path d={marks} fill="none" stroke={markPaint} stroke-width="3.2" />
    </svg>
  );
}
