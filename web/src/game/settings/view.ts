// The view: from above, or through a soldier's eyes. It belongs to this page alone, and the engine
// is never told of it.

import { computed, signal } from '@preact/signals';
import { notify } from '../../platform/notices';
import { shown } from '../shown';
import { type Action, withBorrowedPad, withKeyToGiveBack, withSightsOnTrigger } from './bindings';
import { changeSettings, settings } from './settings';
import { VIEW_NAMES, type View } from './views';

/** What an address or the switch has chosen for this visit, over the preferred view. */
export const chosenView = signal<View | null>(null);

/** The view that a room requires, while this player has a seat in its match. */
export const requiredView = signal<View | null>(null);

export const view = computed(() => requiredView.value ?? chosenView.value ?? settings.value.view);

/** The actions that only some matches have, by what the player is doing. */
const EXTRAS = {
  nothing: [],
  building: ['build'],
  supplied: ['supplies', 'callSquad'],
  commanding: ['takeControls'],
} as const satisfies Record<string, readonly Action[]>;

const doing = computed((): keyof typeof EXTRAS => {
  const frame = shown.value?.frame;
  if (frame?.status.commands) return 'commanding';
  if (frame?.soldiers.length) return 'supplied';
  return frame?.status.tin === undefined ? 'nothing' : 'building';
});

/** The keys and buttons as they work in the view in use, and in this match. */
export const liveBindings = computed(() => {
  const { bindings: stored, commandBindings, sightsOnTrigger } = settings.value;
  let bindings = withKeyToGiveBack(stored, commandBindings.takeControls.main);
  for (const action of EXTRAS[doing.value]) bindings = withBorrowedPad(bindings, action);
  return view.value === 'first' && sightsOnTrigger ? withSightsOnTrigger(bindings) : bindings;
});

/** Changes to the other view, or says why not. */
export function switchView(): void {
  const required = requiredView.peek();
  if (required) notify(`This room allows one view only: ${VIEW_NAMES[required].toLowerCase()}.`);
  else chosenView.value = view.peek() === 'top' ? 'first' : 'top';
}

export function preferView(preferred: View): void {
  changeSettings({ view: preferred });
  chosenView.value = null;
}
