// The few hints of a soldier's first match beside an army, each given when it can be tried.

import type { Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { followedSoldier } from '../../../game/readings';
import { HintText } from '../Briefing';
import { FirstHints } from '../FirstHints';
import { useReading } from '../scene';
import { affordable } from './shelves';

/** The most pressing first. */
const HINTS = {
  beacons: 'Stand by a beacon to take it. Holding most of them drains the enemy’s tickets.',
  mark: 'Your commander has given you a mark. Follow its arrow, and you are paid.',
  buy: 'Spend your tin with {supplies}. Your army’s buildings unlock more to buy.',
  squad: 'Units near you will follow you. Call them with {callSquad}.',
  chair: 'Ask your commander for aid with {supplies}, or take the chair there and command.',
};

type Topic = keyof typeof HINTS;

function readTopics(frame: Frame): Topic[] {
  const own = followedSoldier(frame);
  if (own?.body === undefined) return [];
  const applies: Record<Topic, boolean> = {
    beacons: true,
    mark: own.mark !== undefined,
    buy: affordable(frame).length > 0,
    squad: own.callable > 0,
    chair: frame.choices.some(({ kind, refusal }) => kind === 'takeChair' && !refusal),
  };
  return (Object.keys(HINTS) as Topic[]).filter((topic) => applies[topic]);
}

export function SoldierHints(): JSX.Element {
  const hints = useReading(readTopics).map((topic) => ({
    id: `soldier-${topic}`,
    text: <HintText hint={HINTS[topic]} />,
  }));
  return <FirstHints hints={hints} />;
}
