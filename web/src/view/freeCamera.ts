// The camera that a viewer flies about the table.

import { signal } from '@preact/signals';
import type { Viewpoint } from './render/types';

/** The free camera, while it is in use. It is steered by changing the object. */
export const freeCamera = signal<Viewpoint | null>(null);
