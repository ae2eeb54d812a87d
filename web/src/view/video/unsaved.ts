// Holds a finished video until the player has saved, shared or discarded it.

import { saveFile } from '../../game/replays/files';
import { notify } from '../../platform/notices';

export interface UnsavedVideo {
  readonly held: boolean;
  /** The player has decided what becomes of it. */
  release(): void;
  /** Its dialog is gone. One still held, as when a room's next match took the screen, is saved. */
  end(): void;
}

/** Meanwhile the browser asks before the page is closed or reloaded. */
export function holdUnsaved(file: File): UnsavedVideo {
  const life = new AbortController();
  addEventListener('beforeunload', (event) => event.preventDefault(), { signal: life.signal });
  return {
    get held() {
      return !life.signal.aborted;
    },
    release: () => life.abort(),
    end() {
      if (life.signal.aborted) return;
      life.abort();
      saveFile(file);
      notify('Your video was saved to your downloads, as its screen had to close.');
    },
  };
}
