// Makes room on a gamepad for the actions that have no button, for a player who asks for that.

import {
  type Action,
  actionFor,
  type Bindings,
  DEFAULT_BINDINGS,
  missingOnPad,
  rebind,
} from './bindings';

/** Each gets its default button. Whatever had that button moves to its own default, if it has one. */
export function withMissingOnPad(bindings: Bindings): Bindings {
  let next = bindings;
  const homeless: Action[] = missingOnPad(bindings);
  for (const action of homeless) {
    const { pad } = DEFAULT_BINDINGS[action];
    const loser = pad && actionFor(next, pad);
    next = rebind(next, action, 'pad', pad);
    if (loser) homeless.push(loser);
  }
  return next;
}
