// Moves the focus about whatever is on screen, with no help from the screens themselves.

import { openDialogs } from '../../ui/Dialog';
import { type Direction, isVertical, nextInDirection } from './spatial';

const CONTROLS = 'button, a[href], input, select, textarea, summary, [role="application"]';
const OUT_OF_REACH = ':disabled, [tabindex="-1"], [inert] *, details:not([open]) > :not(summary) *';
/** One press scrolls this share of a panel. */
const PAGE = 0.4;

/** The front dialog, or the whole page. */
function scope(): Element {
  return openDialogs.peek().at(-1) ?? document.body;
}

function isReachable(element: Element | null): element is HTMLElement {
  if (!element?.matches(CONTROLS) || element.matches(OUT_OF_REACH)) return false;
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
}

export function focused(): HTMLElement | null {
  return isReachable(document.activeElement) ? document.activeElement : null;
}

function scrolls(element: Element): boolean {
  const overflows = element.scrollHeight > element.clientHeight + 1;
  return overflows && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

function panelAround(element: Element): Element | undefined {
  const parent = element.parentElement;
  if (!parent) return undefined;
  return scrolls(parent) ? parent : panelAround(parent);
}

function hasMore(panel: Element, direction: Direction): boolean {
  if (direction === 'up') return panel.scrollTop > 1;
  return direction === 'down' && panel.scrollTop + panel.clientHeight < panel.scrollHeight - 1;
}

/** Whether some of `element` shows through the panel that scrolls it. */
function isInView(element: Element): boolean {
  const view = panelAround(element)?.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  return !view || (box.bottom > view.top && box.top < view.bottom);
}

/** The panel that holds the focus, or else the first that scrolls at all. */
export function panelToScroll(): Element | undefined {
  const from = focused();
  return (from && panelAround(from)) ?? [...scope().querySelectorAll('*')].find(scrolls);
}

function land(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Gives the focus to the screen's main control, if nothing has it. Returns whether it had to. */
export function findFocus(): boolean {
  if (focused()) return false;
  const controls = [...scope().querySelectorAll(CONTROLS)].filter(isReachable);
  land(controls.find((control) => control.autofocus) ?? controls.find(isInView));
  return true;
}

/** Goes through a scrolling panel to its end, text and all, before leaving it. */
export function moveFocus(direction: Direction): void {
  const from = focused();
  if (findFocus() || !from) return;
  const others = [...scope().querySelectorAll(CONTROLS)].filter(isReachable);
  const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();
  const next = (among: HTMLElement[]): HTMLElement | undefined =>
    nextInDirection(boxOf(from), direction, among, boxOf);
  const home = isVertical(direction) ? panelAround(from) : undefined;
  const within = (group: Element | null | undefined): HTMLElement | undefined =>
    next(others.filter((other) => group?.contains(other)));
  // Of two sections side by side, up and down keep to their own while it lasts.
  const inside = (isVertical(direction) && within(from.closest('section'))) || within(home);
  const outside = next(others.filter(isInView));
  const panel = home ?? (outside ? undefined : panelToScroll());
  if (!inside && panel && hasMore(panel, direction)) {
    panel.scrollTop += (direction === 'up' ? -PAGE : PAGE) * panel.clientHeight;
  } else land(inside ?? outside);
}
