// The command card: three rows, as on the keyboard, and one above them for soldiers. A small screen
// shows one at a time.

import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { CommandAction } from '../../../game/settings/commandBindings';
import { Icon } from '../../../ui/Icon';
import { device } from '../../input/device';
import { isSameAim, isSameItem, itemOf, type Slot, slotsOf } from '../card';
import { type Body, isOwnSoldier } from '../census';
import type { Desk } from '../desk';
import { pair } from '../errands';
import type { Menu } from '../input/radial';
import type { Waiting } from '../queues';
import { keyFor, useCensus, useDesk, useOwnColour } from './context';
import { CommandIcon, SlotPicture } from './icons';
import { Tile } from './Tile';
import { Tooltip } from './Tooltip';

/** A finger that rests on a button for this many milliseconds reads it, and does not press it. */
const READING = 400;

const TABS = [
  ['train', 'Train', <Icon key="train" name="person" />],
  ['build', 'Build', <CommandIcon key="build" name="build" />],
  ['soldiers', 'Team', <CommandIcon key="soldiers" name="mark" />],
  ['orders', 'More', <Icon key="orders" name="more" />],
] as const;

const ROWS = ['soldiers', 'train', 'orders', 'build'] as const;

/** What opens a row's ring. */
function ringKey(row: Menu): string | null {
  if (row !== 'soldiers') return keyFor(`${row}Menu`);
  const key = keyFor('ordersMenu');
  return key && `${key} ${key}`;
}

/** The row that a selection of one kind calls for, if any. */
function rowFor(body: Body | undefined): Menu | undefined {
  if (body && isOwnSoldier(body)) return 'soldiers';
  if (body?.side !== 'own') return undefined;
  const { worker, makes, researches } = body.kind.army;
  if (body.built < 1 || researches.length > 0) return 'orders';
  if (worker) return 'build';
  return makes.length > 0 ? 'train' : undefined;
}

export function pressSlot({ commander, controls }: Desk, slot: Slot): void {
  const isPing = 'aim' in slot.deed && slot.deed.aim.verb === 'ping';
  // A beaten player's gamepad has no cursor.
  if (isPing && device.peek() === 'gamepad')
    commander.give([{ verb: { ping: pair(commander.camera) } }]);
  else if (device.peek() === 'touch') {
    commander.press(slot, controls.adding);
    if ('build' in slot.deed && !slot.locked) void commander.builder.suggestSite();
  } else commander.choose(slot, controls.adding);
}

/** `hinted` is the button that a lesson points at. */
export function Card({ hinted }: { hinted: CommandAction | undefined }): JSX.Element {
  const { selection, card } = useDesk().commander;
  const open = useSignal<Menu>('train');
  const read = useSignal<CommandAction | null>(null);
  useSignalEffect(() => {
    const kinds = selection.ids.value.size > 0 ? selection.kinds.peek() : [];
    open.value = (kinds.length === 1 && rowFor(kinds[0]?.[0])) || open.peek();
  });
  const { train, orders, research, build, soldiers, control } = card.value;
  const rows = { soldiers, train, orders: [...orders, ...research], build };
  const isOffered = useCensus(() => selection.own.value.length === 1) && !control.locked;
  const isFilled = (row: Menu): boolean => rows[row].length > 0;
  const isHinted = (row: Menu): boolean =>
    open.value !== row && rows[row].some(({ action }) => action === hinted);
  return (
    <div class="command-card" role="toolbar" aria-label="Commands">
      <div class="command-tabs">
        {TABS.filter(([row]) => isFilled(row)).map(([row, name, icon]) => (
          <Tile
            key={row}
            caption={name}
            shortcut={ringKey(row)}
            aria-pressed={open.value === row}
            data-hinted={isHinted(row)}
            onClick={() => (open.value = row)}
          >
            {icon}
          </Tile>
        ))}
      </div>
      {ROWS.filter(isFilled).map((row) => (
        <div key={row} class="command-row" data-row={row} data-open={open.value === row}>
          {ringKey(row) && <kbd>{ringKey(row)}</kbd>}
          {rows[row].map((slot) => (
            <SlotButton key={slot.action} {...{ slot, read }} hinted={slot.action === hinted} />
          ))}
        </div>
      ))}
      <div class="command-control" data-offered={isOffered}>
        <SlotButton slot={control} read={read} hinted={false} />
      </div>
      <Reading read={read} />
    </div>
  );
}

export function waitingFor(slot: Slot, waiting: readonly Waiting[]): Waiting | undefined {
  const item = itemOf(slot);
  return item && waiting.find((each) => isSameItem(each, item));
}

export function Reading({ read }: { read: Signal<CommandAction | null> }): JSX.Element | null {
  const slot = slotsOf(useDesk().commander.card.value).find(({ action }) => action === read.value);
  return slot ? <Tooltip slot={slot} /> : null;
}

interface SlotButtonProps {
  slot: Slot;
  hinted: boolean;
  /** The action whose tooltip shows. */
  read: Signal<CommandAction | null>;
}

export function SlotButton({ slot, hinted, read }: SlotButtonProps): JSX.Element {
  const desk = useDesk();
  const finger = useRef({ timer: 0, hasRead: false }).current;
  const { action, name, cost, refusal, locked, deed } = slot;
  const { aiming, blueprint } = desk.commander;
  // Read here, so that a bar that fills renders one button again and not the whole card.
  const waiting = useCensus(() => waitingFor(slot, desk.commander.waiting.value), slot);
  const inHand =
    'aim' in deed
      ? isSameAim(aiming.value, deed.aim)
      : 'build' in deed && blueprint.kind.value?.id === deed.build.id;
  const onEnter = ({ pointerType }: PointerEvent): void => {
    finger.hasRead = false;
    if (pointerType === 'mouse') read.value = action;
    else {
      finger.timer = window.setTimeout(() => {
        finger.hasRead = true;
        read.value = action;
      }, READING);
    }
  };
  const onLeave = (): void => {
    clearTimeout(finger.timer);
    read.value = null;
  };
  const price = cost && `${cost.tin} tin${cost.oil > 0 ? `, ${cost.oil} oil` : ''}`;
  return (
    <Tile
      aria-label={name}
      aria-description={[price, refusal].filter(Boolean).join('. ')}
      aria-disabled={refusal !== ''}
      data-locked={locked}
      data-in-hand={inHand}
      data-hinted={hinted}
      shortcut={keyFor(action)}
      caption={cost ? undefined : (slot.caption ?? name)}
      count={waiting?.count}
      share={waiting?.progress}
      onPointerEnter={onEnter}
      onPointerLeave={onLeave}
      onClick={() => finger.hasRead || pressSlot(desk, slot)}
    >
      <SlotFace slot={slot} />
    </Tile>
  );
}

/** A button's picture, with its price and a lock if it needs something built. */
export function SlotFace({ slot }: { slot: Slot }): JSX.Element {
  const { picture, cost, short, locked, name } = slot;
  return (
    <>
      <SlotPicture picture={picture} colour={useOwnColour()} />
      {picture === 'research' && <span class="command-subject">{name}</span>}
      {cost && locked && <Icon name="lock" class="command-lock" />}
      {cost && (
        <span class="command-cost">
          <span data-short={!locked && short?.tin}>{cost.tin}</span>
          {cost.oil > 0 && <span data-short={!locked && short?.oil}>{cost.oil}</span>}
        </span>
      )}
    </>
  );
}
