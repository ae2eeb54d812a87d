// Ties the browser's Back to the game's, and keeps the address bar in step with the screens.
//
// The game has two history entries. It sits on the second, so that Back lands on the first and
// stays on the page.

import { effect, signal } from '@preact/signals';
import { canGoBack, goBack, screenAddress } from '../navigation';

const BASE = 'tinfront-base';
const CATCHER = 'tinfront-back';

/** What the page was opened with, until that has opened. A reload meanwhile still needs it. */
const opening = signal<string | null>(location.search + location.hash);
/** Whether the browser is on its way from the first entry back to the second. */
const returning = signal(false);

/** A parameter that stays in the address on every screen, so that it outlasts a reload. */
export const lastingParameter = signal<string | undefined>(undefined);

function withLasting(address: string): string {
  const lasting = lastingParameter.value;
  if (!lasting) return address;
  return address.replace(/#|$/, `${address.startsWith('?') ? '&' : '?'}${lasting}$&`);
}

function wantedUrl(): string {
  const address = screenAddress.value;
  if (address) return location.pathname + withLasting(address);
  return location.pathname + (opening.value ?? withLasting(''));
}

function syncHistory(): void {
  if (returning.value) return;
  const url = wantedUrl();
  if (canGoBack() && history.state !== CATCHER) {
    history.replaceState(BASE, '', location.pathname);
    history.pushState(CATCHER, '', url);
  } else {
    history.replaceState(history.state, '', url);
  }
}

function onTraversal(): void {
  if (history.state === CATCHER) {
    returning.value = false;
  } else if (canGoBack()) {
    // After a Back, a push with no new gesture makes Chrome skip all of the page's entries, and the
    // next Back would close the game. Going forward to the entry that is there needs no gesture.
    returning.value = history.state === BASE;
    goBack();
    // On the title it stays on the first entry, from which Back leaves.
    returning.value &&= canGoBack();
    if (returning.peek()) history.forward();
    else syncHistory();
  } else {
    history.back();
  }
}

export function followHistory(): void {
  effect(syncHistory);
  addEventListener('popstate', onTraversal);
}

/** Lets the address that the page was opened with leave the address bar. */
export function releaseAddress(): void {
  opening.value = null;
}
