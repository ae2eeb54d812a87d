// Sends what a seat asks for by itself: an order with no bodies.

import type { Verb } from '@tinfront/sim-worker';
import { useScene } from '../scene';

export function useSend(): (verb: Verb) => void {
  const { onCommand } = useScene();
  return (verb) => onCommand({ order: { bodies: [], verb, queued: false } });
}
