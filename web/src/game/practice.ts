// Whether the match in hand is only a try-out, such as the editor's play-test.

import { signal } from '@preact/signals';

/** A match that starts while it is set earns nothing, and is never offered to be continued. */
export const practising = signal(false);
