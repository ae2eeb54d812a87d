// What each of the commander's bound actions does, whichever key or button it is on.

import { type CommandAction, GROUPS } from '../../../game/settings/commandBindings';
import type { Point } from '../../render/types';
import { slotsOf } from '../card';
import type { Commander } from '../commander';
import type { Pace } from '../pace';
import type { Picks } from '../picks';
import type { Cursor, Tool } from './cursor';
import type { Menu, Radial } from './radial';

/** The parts that an action can work. */
export interface Parts {
  commander: Commander;
  cursor: Cursor;
  picks: Picks;
  radial: Radial;
  /** Only alone. */
  pace: Pace | null;
  tell(action: 'pause' | 'chat' | 'guide'): void;
}

/** How a key or button was pressed. */
export interface Press {
  /** The cursor, in pixels. */
  at: Point;
  tool: Tool;
  adding: boolean;
}

type Act = (parts: Parts, press: Press) => void;

const MENUS: Partial<Record<CommandAction, Menu>> = {
  trainMenu: 'train',
  ordersMenu: 'orders',
  buildMenu: 'build',
};

const ACTS: Partial<Record<CommandAction, Act>> = {
  select: ({ radial, cursor }, { at, tool, adding }) =>
    radial.menu.peek() ? radial.choose(adding) : cursor.pressSelect(at, tool, adding),
  order: ({ radial, cursor }, { at, tool, adding }) =>
    radial.menu.peek() ? radial.takeBack() : cursor.pressOrder(at, tool, adding),
  move: ({ commander }, { at, adding }) =>
    commander.send({ spot: commander.picture.ground(at) }, { queued: adding }),
  cancel({ radial, commander }) {
    if (radial.menu.peek()) radial.close();
    else if (commander.hasInHand) commander.putDown();
    else commander.selection.set([]);
  },
  home: ({ picks }) => picks.nextBase(),
  alert: ({ picks }) => picks.latestAlert(),
  nextKind: ({ commander }) => commander.selection.nextKind(),
  idleWorker: ({ picks }, { adding }) => picks.idleWorker(adding),
  army: ({ picks }, { adding }) => picks.army(adding),
  screen: ({ picks }, { adding }) => picks.onScreen(adding),
  freeze: ({ pace }) => pace?.toggle(),
  slower: ({ pace }) => pace?.change(-1),
  faster: ({ pace }) => pace?.change(1),
  pause: ({ tell }) => tell('pause'),
  chat: ({ tell }) => tell('chat'),
  guide: ({ tell }) => tell('guide'),
};

export function pressAction(parts: Parts, action: CommandAction, press: Press): void {
  const { commander, picks, radial } = parts;
  // The card may be a tenth of a second old, and refuse what has just become affordable.
  commander.look();
  const menu = MENUS[action];
  const group = GROUPS.find((number) => action === `group${number}`);
  const slot = slotsOf(commander.card.peek()).find((each) => each.action === action);
  if (menu) radial.toggle(menu);
  else if (group && press.adding) picks.saveGroup(group);
  else if (group) picks.group(group);
  else if (slot) commander.choose(slot, press.adding, commander.picture.ground(press.at));
  else ACTS[action]?.(parts, press);
}

export function releaseAction(
  { commander, cursor, radial }: Parts,
  action: CommandAction,
  press: Press,
): void {
  const menu = MENUS[action];
  if (menu) radial.release(menu);
  if (action === 'add') commander.endQueue();
  if (action === 'select') cursor.releaseSelect(press.at, press.adding);
  if (action === 'order') cursor.releaseOrder(press.adding);
}
