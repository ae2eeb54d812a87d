// Counts presses of the ability's button, which between lives steps through the kits.

import { signal } from '@preact/signals';

export const abilityPresses = signal(0);
