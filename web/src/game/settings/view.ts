// The view: from above, or through a soldier's eyes. It belongs to this page alone, and the engine
// is never told of it.

import { computed, signal } from '@preact/signals';
import { notify } from '../../platform/notices';
import { shown } from '../shown';
import { withBuildOnPad, withSightsOnTrigger } from './bindings';
import { changeSettings, settings } from './settings';
import { VIEW_NAMES, type View } from './views';

/** What an address or the switch has chosen for this visit, over the preferred view. */
export const chosenView = signal<View | null>(null);

/** The view that a room requires, while this player has a seat in its match. */
export const requiredView = signal<View | null>(null);

export const view = computed(() => requiredView.value ?? chosenView.value ?? settings.value.view);

const hasTin = computed(() => shown.value?.frame.status.tin !== undefined);

/** The keys and buttons as they work in the view in use, and in this match. */
export const liveBindings = computed(() => {
  const { bindings: stored, sightsOnTrigger } = settings.value;
  const bindings = hasTin.value ? withBuildOnPad(stored) : stored;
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
