// Opens the files and links that the system hands to the installed game. None interrupts a match.

import { signal } from '@preact/signals';
import { SHARED, takeShared } from '../../../../workers/service/src/shared';
import { runsInstalled } from '../../platform/install/installed';
import { isBusy, screens } from '../../platform/navigation';
import { alertError, notify } from '../../platform/notices';
import { waitForCode } from '../../ui/waiting';
import type { Launch } from './openLaunch';

declare const launchQueue:
  | {
      setConsumer(
        take: (params: { targetURL?: string; files: FileSystemFileHandle[] }) => void,
      ): void;
    }
  | undefined;

/** Each opens in turn, as the player comes back to the title. */
const held: Launch[] = [];
const opening = signal(false);

async function open(launch: Launch): Promise<void> {
  opening.value = true;
  try {
    const { openLaunch } = await waitForCode('Opening', import('./openLaunch'));
    await openLaunch(launch);
  } catch (error) {
    alertError(error);
  } finally {
    opening.value = false;
  }
}

function receive(launch: Launch): void {
  if (!isBusy() && !opening.peek()) return void open(launch);
  held.push(launch);
  notify(`${launch.files[0]?.name ?? 'That link'} will open when you go back to the first screen.`);
}

function openHeld(): void {
  const next = !opening.peek() && screens.peek().length === 0 && held.shift();
  if (next) void open(next);
}

async function receiveShared(): Promise<void> {
  const form = await takeShared();
  if (!form) return;
  const files = form.getAll('files').filter((file) => file instanceof File);
  receive({ files, text: ['url', 'text'].map((field) => form.get(field) ?? '').join(' ') });
}

function takeShares(address: URL): void {
  if (address.searchParams.has(SHARED)) receiveShared().catch(alertError);
  navigator.serviceWorker?.addEventListener('message', ({ data, ports: [port] }) => {
    if (data !== SHARED) return;
    const staying = runsInstalled && isBusy();
    port?.postMessage(staying);
    if (staying) receiveShared().catch(alertError);
  });
}

function takeLaunchQueue(address: URL): void {
  if (typeof launchQueue === 'undefined') return;
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // What came before this call is delivered during it.
  let early = true;
  launchQueue.setConsumer(({ targetURL, files }) => {
    // Before version 146, Chrome repeats the last launch after a reload.
    if (early && visit?.type === 'reload') return;
    if (files.length > 0) {
      Promise.all(files.map((handle) => handle.getFile()))
        .then((read) => receive({ files: read, text: '' }))
        .catch(alertError);
    } else if (targetURL?.includes('?') && !(early && targetURL === address.href)) {
      // Not the game's own icon, nor the link that opened this window and has been followed.
      receive({ files: [], text: '', address: new URL(targetURL) });
    }
  });
  early = false;
}

/** Call once the game has loaded. `address` is what the page was opened with. */
export function takeLaunches(address: URL): void {
  // Afterwards, so that a screen that is closing has finished.
  for (const cause of [screens, opening]) cause.subscribe(() => queueMicrotask(openHeld));
  takeShares(address);
  takeLaunchQueue(address);
}
