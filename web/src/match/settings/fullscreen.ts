// Fullscreen, for the browsers that have it. An iPhone does not.

import { useEffect, useState } from 'preact/hooks';
import { alertPlayer } from '../../platform/notices';

export interface Fullscreen {
  value: boolean;
  onChange(on: boolean): void;
}

/** The state of fullscreen and the way to change it, or null where it cannot work. */
export function useFullscreen(): Fullscreen | null {
  const [value, setValue] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = (): void => setValue(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  return document.fullscreenEnabled ? { value, onChange } : null;
}

function onChange(on: boolean): void {
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() =>
    alertPlayer('The browser refused. It needs a click, a tap or a key for this.'),
  );
}
