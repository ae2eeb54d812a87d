// How the parts of a commander's HUD reach the desk, and read from it.

import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { type CommandAction, withAnswerOnPad } from '../../../game/settings/commandBindings';
import { settings } from '../../../game/settings/settings';
import { steady } from '../../hud/scene';
import { device } from '../../input/device';
import { hintFor } from '../../input/labels';
import type { Census } from '../census';
import type { Desk } from '../desk';

export const DeskContext = createContext<Desk | null>(null);

/** Shows the match through a seat's fog, or with null through none. */
export const FollowContext = createContext<(seat: number | null) => void>(() => {});

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('This component belongs inside a commander’s HUD.');
  return desk;
}

/**
 * Part of the latest census. The component renders again only when that part changes. `read` is
 * kept for as long as `prop` is the same, so it must depend on no other prop that changes.
 */
export function useCensus<T>(read: (census: Census) => T, prop?: unknown): T {
  const { census } = useDesk().commander;
  return useMemo(() => steady(() => read(census.value)), [census, prop]).value;
}

/** The colour of the viewer's own army. */
export function useOwnColour(): number {
  return useCensus(({ frame }) => frame.armies[0]?.colour ?? 0);
}

/** What to press for an action on the device in hand. Null on touch, or if nothing is bound. */
export function keyFor(action: CommandAction): string | null {
  const stored = settings.value.commandBindings;
  return hintFor(action === 'answer' ? withAnswerOnPad(stored) : stored, action, device.value);
}
