// Lets a menu that is open during play take the keys and buttons that it needs, and leave the rest.

import { signal } from '@preact/signals';
import type { Code } from '../../game/settings/bindings';

/** Hears each press before the bindings do, and says whether it has taken it. */
export const interceptor = signal<((code: Code) => boolean) | null>(null);

export function isIntercepted(code: Code): boolean {
  return interceptor.peek()?.(code) ?? false;
}
