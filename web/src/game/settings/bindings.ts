// What a player can do, and which keys, mouse buttons and gamepad buttons do it.

import * as v from 'valibot';

/** Every action, in the order of the settings screen, with the name shown there. */
export const ACTION_NAMES = {
  up: 'Move up',
  down: 'Move down',
  left: 'Move left',
  right: 'Move right',
  fire: 'Fire',
  throw: 'Throw',
  ability: 'Ability',
  dodge: 'Dodge',
  run: 'Run',
  reload: 'Reload',
  use: 'Use',
  build: 'Build',
  supplies: 'Supplies',
  callSquad: 'Call a squad',
  takeControls: 'Give back the controls',
  sights: 'Sights',
  view: 'Switch view',
  nextWeapon: 'Next weapon',
  previousWeapon: 'Previous weapon',
  slot1: 'Knife or axe',
  slot2: 'Pistol or kit gun',
  slot3: 'Big gun',
  slot4: 'Grenade or gadget',
  slot5: 'Heavy weapon',
  scores: 'Scores',
  pause: 'Pause',
  chat: 'Chat',
  teamChat: 'Team chat',
  wheel: 'Callouts',
} as const;

export type Action = keyof typeof ACTION_NAMES;
export const ACTIONS = Object.keys(ACTION_NAMES) as Action[];
/** The actions that the bindings stored by version 1.0 lack. */
// biome-ignore format: by when they came
const SINCE_1_0 = [
  'ability', 'dodge', 'run', 'build',
  'supplies', 'callSquad', 'takeControls',
] as const;

/** A physical key's `event.code`, `Mouse0`…, `WheelUp`, `WheelDown`, or `Pad0`…. */
export type Code = string;

/** Each action has two places for the keyboard and mouse, and one for the gamepad. */
export const PLACES = ['main', 'spare', 'pad'] as const;
export type Place = (typeof PLACES)[number];
export type Binding = Readonly<Record<Place, Code | null>>;
export type BindingsOf<Name extends string> = Readonly<Record<Name, Binding>>;
/** A soldier's. */
export type Bindings = BindingsOf<Action>;

/** The buttons of the standard gamepad layout, by their Xbox names. */
export const PAD = {
  a: 'Pad0',
  b: 'Pad1',
  x: 'Pad2',
  y: 'Pad3',
  leftBumper: 'Pad4',
  rightBumper: 'Pad5',
  leftTrigger: 'Pad6',
  rightTrigger: 'Pad7',
  view: 'Pad8',
  menu: 'Pad9',
  leftStick: 'Pad10',
  rightStick: 'Pad11',
  up: 'Pad12',
  down: 'Pad13',
  left: 'Pad14',
  right: 'Pad15',
} as const;

export function bound(
  main: Code | null,
  spare: Code | null = null,
  pad: Code | null = null,
): Binding {
  return { main, spare, pad };
}

export const DEFAULT_BINDINGS: Bindings = {
  up: bound('KeyW', 'ArrowUp', null),
  down: bound('KeyS', 'ArrowDown', null),
  left: bound('KeyA', 'ArrowLeft', null),
  right: bound('KeyD', 'ArrowRight', null),
  fire: bound('Mouse0', 'Space', PAD.rightTrigger),
  throw: bound('Mouse2', 'KeyG', PAD.leftTrigger),
  ability: bound('KeyX', 'Mouse4', PAD.leftBumper),
  dodge: bound('KeyZ', 'Mouse3', PAD.b),
  run: bound('KeyB', null, null),
  reload: bound('KeyR', null, PAD.x),
  use: bound('KeyF', null, PAD.a),
  build: bound('KeyH', null, null),
  supplies: bound('KeyN', 'Backquote', null),
  callSquad: bound('KeyM', null, null),
  takeControls: bound('KeyO', null, null),
  sights: bound('ShiftLeft', null, PAD.rightStick),
  view: bound('KeyV', null, PAD.leftStick),
  nextWeapon: bound('WheelDown', 'KeyE', PAD.rightBumper),
  previousWeapon: bound('WheelUp', 'KeyQ', PAD.y),
  slot1: bound('Digit1', null, null),
  slot2: bound('Digit2', null, PAD.left),
  slot3: bound('Digit3', null, PAD.up),
  slot4: bound('Digit4', null, PAD.right),
  slot5: bound('Digit5', null, null),
  scores: bound('Tab', null, PAD.view),
  pause: bound('KeyP', null, PAD.menu),
  chat: bound('Enter', 'KeyT', null),
  teamChat: bound('KeyY', null, null),
  wheel: bound('KeyC', 'Mouse1', PAD.down),
};

/** Escape always pauses. The rest begin the browser's own shortcuts: Ctrl with W shuts the tab. */
const RESERVED = /^(Escape|(Control|Meta|OS|Alt)(Left|Right)|F5|F11|F12|Unidentified|Pad16|)$/;

export function isBindable(code: Code): boolean {
  return !RESERVED.test(code);
}

const code = v.nullable(v.pipe(v.string(), v.maxLength(32), v.check(isBindable)));
export const BindingSchema = v.object({ main: code, spare: code, pad: code });

/** For a new action whose own key is taken, the nearest to the left hand first. */
const OTHER_KEYS: readonly Code[] = [...'XZBQEFRGCVTNHYMJUKILO'].map((letter) => `Key${letter}`);

/** What is stored stays as it is. An action that is newer gets only keys and buttons that are free. */
function withNewActions(stored: Partial<Bindings>): Bindings {
  const added = ACTIONS.filter((action) => !stored[action]);
  const taken = new Set(Object.values(stored).flatMap((binding) => Object.values(binding)));
  const claim = (...wanted: (Code | null)[]): Code | null => {
    const free = wanted.find((each) => !taken.has(each)) ?? null;
    taken.add(free);
    return free;
  };
  const bindings = { ...DEFAULT_BINDINGS, ...stored };
  for (const action of added) {
    const { main, spare, pad } = DEFAULT_BINDINGS[action];
    bindings[action] = bound(claim(main), claim(spare), claim(pad));
  }
  // Only now, so that no stand-in takes the key of another new action.
  for (const action of added)
    bindings[action] = { ...bindings[action], main: bindings[action].main ?? claim(...OTHER_KEYS) };
  return bindings;
}

export const BindingsSchema: v.GenericSchema<unknown, Bindings> = v.pipe(
  v.partial(v.object(v.entriesFromList(ACTIONS, BindingSchema)), SINCE_1_0),
  v.transform((stored) => withNewActions(stored)),
);

/** Version 1.0 used every gamepad button, so its players have none for these until they choose. */
export function missingOnPad(bindings: Bindings): Action[] {
  return SINCE_1_0.filter((action) => DEFAULT_BINDINGS[action].pad && !bindings[action].pad);
}

/** Gives the right button and the left trigger to the sights, if they would otherwise throw. */
export function withSightsOnTrigger(bindings: Bindings): Bindings {
  const { main, spare, pad } = bindings.throw;
  // Throw must keep a key, so its spare is what frees the button.
  const keyed = main === 'Mouse2' && spare ? rebind(bindings, 'sights', 'spare', main) : bindings;
  const first = keyed === bindings ? keyed : rebind(keyed, 'sights', 'main', main);
  return pad === PAD.leftTrigger && first.sights.pad ? rebind(first, 'sights', 'pad', pad) : first;
}

/**
 * A gamepad has no button to spare, so an action that few matches have borrows a slot's: Next
 * weapon draws that gun too.
 */
export function withBorrowedPad(bindings: Bindings, action: Action): Bindings {
  const lent = bindings.slot3.pad ?? bindings.slot2.pad ?? bindings.slot4.pad;
  return bindings[action].pad ? bindings : rebind(bindings, action, 'pad', lent);
}

/** Makes the key that took a unit's controls give them back, unless a soldier has a use for it. */
export function withKeyToGiveBack(bindings: Bindings, taking: Code | null): Bindings {
  return taking && !actionFor(bindings, taking)
    ? rebind(bindings, 'takeControls', 'main', taking)
    : bindings;
}

export function actionsOf<Name extends string>(bindings: BindingsOf<Name>): Name[] {
  return Object.keys(bindings) as Name[];
}

/** The action that `code` does, if any. */
export function actionFor<Name extends string>(
  bindings: BindingsOf<Name>,
  code: Code,
): Name | undefined {
  return actionsOf(bindings).find((action) =>
    PLACES.some((place) => bindings[action][place] === code),
  );
}

/**
 * Puts `code` in one place, or empties the place. A code does one thing only, so the place that
 * held it gets the replaced code in exchange.
 */
export function rebind<Name extends string>(
  bindings: BindingsOf<Name>,
  action: NoInfer<Name>,
  place: Place,
  code: Code | null,
): BindingsOf<Name> {
  const replaced = bindings[action][place];
  const next: Record<Name, Binding> = { ...bindings };
  for (const other of actionsOf(bindings)) {
    const held = code && PLACES.find((each) => bindings[other][each] === code);
    if (held) next[other] = { ...next[other], [held]: replaced };
  }
  next[action] = { ...next[action], [place]: code };
  return next;
}
