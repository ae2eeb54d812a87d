// A commander's keys and buttons, as they work just now.

import { type CommandBindings, withAnswerOnPad } from '../../../game/settings/commandBindings';
import { settings } from '../../../game/settings/settings';
import type { Commander } from '../commander';

export function bindingsOf({ requests }: Commander): CommandBindings {
  const stored = settings.value.commandBindings;
  return requests.value.length > 0 ? withAnswerOnPad(stored) : stored;
}
