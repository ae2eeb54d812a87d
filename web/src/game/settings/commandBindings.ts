// What a commander can do, and which keys and buttons do it. The card's three rows lie on the
// keyboard's three rows of letters.

import * as v from 'valibot';
import { type Binding, BindingSchema, type BindingsOf, bound, PAD, rebind } from './bindings';

export const COLUMNS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export const DROPS = [1, 2, 3, 4] as const;
export const GROUPS = [...COLUMNS, 9] as const;

function numbered<Name extends string, Place extends number>(
  name: Name,
  places: readonly Place[],
  keys: string,
): Record<`${Name}${Place}`, Binding> {
  const codes = keys.split(' ');
  const entries = places.map((place) => [name + place, bound(codes[place - 1] ?? null)]);
  return Object.fromEntries(entries);
}

export const DEFAULT_COMMAND_BINDINGS = {
  up: bound('ArrowUp'),
  down: bound('ArrowDown'),
  left: bound('ArrowLeft'),
  right: bound('ArrowRight'),
  pan: bound('Mouse1'),
  zoomIn: bound('WheelUp', 'Equal'),
  zoomOut: bound('WheelDown', 'Minus'),
  home: bound('Backspace', 'Home', PAD.left),
  alert: bound('Space', null, PAD.down),
  select: bound('Mouse0', null, PAD.a),
  order: bound('Mouse2', null, PAD.x),
  move: bound(null, null, PAD.rightStick),
  add: bound('ShiftLeft', 'ShiftRight', PAD.leftStick),
  cancel: bound('Delete', null, PAD.b),
  nextKind: bound('Tab', null, PAD.right),
  idleWorker: bound('Period', 'F1', PAD.up),
  army: bound('Backquote', 'F2', PAD.rightBumper),
  screen: bound('F3', null, PAD.leftBumper),
  trainMenu: bound(null, null, PAD.rightTrigger),
  ordersMenu: bound(null, null, PAD.y),
  buildMenu: bound(null, null, PAD.leftTrigger),
  attack: bound('KeyA'),
  stop: bound('KeyS'),
  hold: bound('KeyD'),
  patrol: bound('KeyF'),
  deploy: bound('KeyG'),
  cast: bound('KeyH'),
  takeControls: bound('KeyO'),
  ...numbered('research', [1, 2], 'KeyJ KeyK'),
  ...numbered('train', COLUMNS, 'KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI'),
  ...numbered('build', COLUMNS, 'KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma'),
  ...numbered('group', GROUPS, GROUPS.map((digit) => `Digit${digit}`).join(' ')),
  freeze: bound('KeyP', null, PAD.view),
  slower: bound('BracketLeft'),
  faster: bound('BracketRight'),
  pause: bound('F10', null, PAD.menu),
  chat: bound('Enter'),
  ping: bound('KeyL'),
  sendTin: bound('Semicolon'),
  sendOil: bound('Quote'),
  ...numbered('drop', DROPS, 'F6 F7 F8 F9'),
  answer: bound('Backslash', 'Digit0'),
  guide: bound('Slash', 'F4'),
};

export type CommandAction = keyof typeof DEFAULT_COMMAND_BINDINGS;
export type CommandBindings = BindingsOf<CommandAction>;

const ACTIONS = Object.keys(DEFAULT_COMMAND_BINDINGS) as CommandAction[];

/** A gamepad has no button to spare, so a soldier's request borrows one for as long as it waits. */
export function withAnswerOnPad(bindings: CommandBindings): CommandBindings {
  return bindings.answer.pad ? bindings : rebind(bindings, 'answer', 'pad', bindings.nextKind.pad);
}

/** An action that is newer than the stored bindings takes its default. */
export const CommandBindingsSchema: v.GenericSchema<unknown, CommandBindings> = v.pipe(
  v.looseObject({}),
  v.transform((stored) => ({ ...DEFAULT_COMMAND_BINDINGS, ...stored })),
  v.object(v.entriesFromList(ACTIONS, BindingSchema)),
);
