// The stack of screens over the title, and Back: one action for the on-screen button, Esc, the
// browser's own Back and a gamepad's B.

import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isComposing } from './text/composition';

export interface ScreenOptions {
  /** What the address bar shows while this screen is open, such as `?room=CODE`. */
  address?: string;
  /** Called once the screen has left the stack, however it left. */
  onClose?(): void;
}

export interface OpenScreen extends ScreenOptions {
  /** Only the front screen is rendered, so keep outside it any state that must outlive a cover. */
  view: ComponentChildren;
}

export const screens = signal<readonly OpenScreen[]>([]);

/** What the address bar should show: the address of the frontmost screen that has one. */
export const screenAddress = signal<string | undefined>(undefined);

/** Whether a match has the stage. The menus' scene is shown otherwise. */
export const matchOnStage = signal(false);

const backHandlers = signal<readonly { current(): void }[]>([]);

export function openScreen(view: ComponentChildren, options: ScreenOptions = {}): void {
  restack(screens.peek().length, { view, ...options });
}

/** Opens a screen in place of the front one, so that Back skips the old one. */
export function replaceScreen(view: ComponentChildren, options: ScreenOptions = {}): void {
  restack(screens.peek().length - 1, { view, ...options });
}

export function closeScreen(): void {
  restack(screens.peek().length - 1);
}

/** Closes whatever has been opened over this view. */
export function returnTo(view: ComponentChildren): void {
  const place = screens.peek().findIndex((screen) => screen.view === view);
  if (place >= 0) restack(place + 1);
}

/** Changes the address of an open screen, which stays as it is. */
export function readdress(view: ComponentChildren, address: string): void {
  const screen = screens.peek().find((open) => open.view === view);
  if (screen) screen.address = address;
  noteAddress();
}

export function goHome(): void {
  restack(0);
}

/** Does what the latest `useBack` asks, or else closes the front screen. */
export function goBack(): void {
  const handler = backHandlers.peek().at(-1);
  if (handler) handler.current();
  else closeScreen();
}

/** Takes over Back while the component is mounted. */
export function useBack(onBack: () => void): void {
  const handler = useRef(onBack);
  handler.current = onBack;
  useLayoutEffect(() => {
    backHandlers.value = [...backHandlers.peek(), handler];
    return () => {
      backHandlers.value = backHandlers.peek().filter((other) => other !== handler);
    };
  }, []);
}

function restack(keep: number, ...opened: OpenScreen[]): void {
  const kept = screens.peek().slice(0, Math.max(keep, 0));
  const closed = screens.peek().slice(kept.length).reverse();
  screens.value = [...kept, ...opened];
  noteAddress();
  for (const screen of closed) screen.onClose?.();
}

function noteAddress(): void {
  screenAddress.value = screens.peek().findLast(({ address }) => address)?.address;
}

/** Whether a match, a replay, a room or the editor is open, which nothing may open over. */
export function isBusy(): boolean {
  return matchOnStage.peek() || screenAddress.peek() !== undefined;
}

export function canGoBack(): boolean {
  return screens.value.length > 0 || backHandlers.value.length > 0;
}

export function goBackOnEscape(): void {
  document.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.defaultPrevented || isComposing(event)) return;
    // One press must not both close a menu and reach the controls that the menu uncovers.
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) goBack();
  });
}
