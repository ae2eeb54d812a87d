// What each callout says, and where it puts its ping.

import type { IconName } from '../../../ui/Icon';
import type { Callout } from '../messages';

export interface CalloutInfo {
  words: string;
  icon: IconName;
  /** Where its ping goes: at the place aimed at, on the speaker, or nowhere. */
  ping: 'aim' | 'self' | null;
}

export const CALLOUT_INFO: Record<Callout, CalloutInfo> = {
  look: { words: 'Look here', icon: 'ping', ping: 'aim' },
  enemy: { words: 'Enemy!', icon: 'warning', ping: 'aim' },
  attack: { words: 'Attack', icon: 'crosshair', ping: 'aim' },
  defend: { words: 'Defend', icon: 'shield', ping: 'aim' },
  help: { words: 'Help!', icon: 'plus', ping: 'self' },
  follow: { words: 'Follow me', icon: 'flag', ping: 'self' },
  thanks: { words: 'Thanks', icon: 'heart', ping: null },
  nice: { words: 'Nice shot', icon: 'star', ping: null },
  sorry: { words: 'Sorry', icon: 'chat', ping: null },
};

/** The callout in the middle of the wheel. */
export const HUB: Callout = 'look';

/** The callouts round the rim, clockwise from the top. */
export const RIM: readonly Callout[] = [
  'enemy',
  'attack',
  'follow',
  'nice',
  'thanks',
  'sorry',
  'help',
  'defend',
];

const HUB_REACH = 0.45;

/** The callout in a direction on screen, which is 1 long at the rim. */
export function calloutAt({ x, y }: { x: number; y: number }): Callout {
  if (Math.hypot(x, y) < HUB_REACH) return HUB;
  const turns = Math.atan2(x, -y) / (2 * Math.PI);
  return RIM.at(Math.round(turns * RIM.length)) ?? HUB;
}
