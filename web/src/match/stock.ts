// Fetches ahead the code that a match may yet need. By its end the network may be gone, or the site
// replaced by one whose files have other names.

import { engine } from '../game/engine';
import { loadEveryLazy } from '../ui/lazy';
import { loadEveryTheme } from '../view/render/arena/themes';
import { destinations } from './destinations';

/** What is imported on the way from a match's menu or results, other than by `lazy`. */
const WITHIN_REACH = [
  async () => engine.peek()?.prepareReplays(),
  () => import('../game/progress/settling'),
  () => destinations.fetchTheatre(),
  () => import('./loadout/LoadoutScreen'),
  () => import('./firstPerson'),
  () => import('../view/render/close/closeViewAssets'),
  loadEveryTheme,
];

/** Never rejects: what fails now is asked for again when it is needed. Tests wait for its mark. */
export async function stockUp(): Promise<void> {
  await import('./ResultsPage').catch(() => {});
  // A service worker keeps every file of this version.
  if (await navigator.serviceWorker?.getRegistration().catch(() => {})) return;
  // One at a time, so that no frame of the match has much code to run.
  for (const load of WITHIN_REACH) await load().catch(() => {});
  await loadEveryLazy();
  performance.mark('tinfront:stocked');
}
