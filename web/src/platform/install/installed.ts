// Where the game is running: in a tab or installed, and in Safari or not.

import { signal } from '@preact/signals';
import { safariIn } from '../browser/apple';

/** Read as the page loads: later, a match in full screen would pass for an installed game. */
export const runsInstalled =
  Reflect.get(navigator, 'standalone') ?? !matchMedia('(display-mode: browser)').matches;

export const safari = safariIn(navigator.userAgent, navigator.maxTouchPoints);

/** Safari erases a tab's storage after a week away, whatever `persist()` answers. */
export const inSafariTab = safari !== null && !runsInstalled;

export const SAFARI_ERASES =
  'Safari erases a site’s progress and replays after seven days without a visit. It spares an installed game.';

/** Whether there is nothing left to install. */
export const installed = signal<boolean>(runsInstalled);

addEventListener('appinstalled', () => {
  installed.value = true;
});
