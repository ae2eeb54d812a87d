// The ghost that the match on screen is raced against, as the loop asks for it.

import { signal } from '@preact/signals';
import type { BodyRow } from '@tinfront/sim-worker';

/** Gives its body at a tick. Null outside a time trial. */
export const ghostOnStage = signal<((tick: number) => BodyRow | null) | null>(null);
