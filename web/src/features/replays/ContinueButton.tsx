// Offers the latest match whose tab was closed before it ended.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { catalog } from '../../game/engine';
import { clockTime, titleOf } from '../../game/replays/describe';
import { ageOf } from '../../game/replays/engines';
import { type Entry, library, listReplays } from '../../game/replays/library';
import { continueMatch } from '../../game/replays/recording';
import { continueSolo } from '../../match/solo';
import { alertError } from '../../platform/notices';
import { isLocked, whenUnlocked } from '../../platform/storage/locks';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import './ContinueButton.css';

function isResumable({ origin, header }: Entry): boolean {
  return origin === 'running' && ageOf(header) !== 'unknown';
}

/** Passes over matches that other tabs are playing, and calls `onFreed` when one lets go. */
async function findOffer(signal: AbortSignal, onFreed: () => void): Promise<Entry | undefined> {
  for (const entry of library.peek().filter(isResumable)) {
    if (!(await isLocked(entry.id))) return entry;
    void whenUnlocked(entry.id, signal).then(() => signal.aborted || onFreed());
  }
  return undefined;
}

export function ContinueButton(): JSX.Element | null {
  const [offer, setOffer] = useState<Entry | undefined>();
  const [looks, setLooks] = useState(0);
  // The tab that let go may have finished the match, and its word of that may be on its way.
  const lookAgain = (): void => void listReplays().then(() => setLooks((count) => count + 1));
  useEffect(lookAgain, []);
  useEffect(() => {
    const gone = new AbortController();
    void findOffer(gone.signal, lookAgain).then((entry) => gone.signal.aborted || setOffer(entry));
    return () => gone.abort();
  }, [library.value, catalog.value, looks]);
  if (!offer) return null;

  const go = async (): Promise<void> => {
    setOffer(undefined);
    await continueMatch(offer, continueSolo).catch(alertError);
    lookAgain();
  };
  return (
    <Button class="continue" aria-label="Continue" aria-describedby="continue-what" onClick={go}>
      <Icon name="clock" />
      <span>
        Continue
        <small id="continue-what">
          {titleOf(offer.header, catalog.value)}, <b>{clockTime(offer.header.lastTick)} in</b>
        </small>
      </span>
    </Button>
  );
}
