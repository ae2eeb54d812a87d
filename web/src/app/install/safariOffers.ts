// When the title's offer in Safari is due. The answers belong to this browser, so no backup has them.

import { receipt } from '../../features/backup/import-receipt';
import { inSafariTab, safari } from '../../platform/install/installed';
import { hasBelongings } from './belongings';

/** Holds the time from which the offer is due. */
const KEY = 'tinfront-safari-offer';
/** Well inside Safari's seven days. */
const REMIND_AFTER_MILLISECONDS = 2 * 24 * 60 * 60 * 1000;

function setDueFrom(time: number): void {
  try {
    localStorage.setItem(KEY, String(time));
  } catch {
    // Storage is full or refused, so the offer is made again.
  }
}

/** Rejects where storage is refused. */
export async function isOfferDue(): Promise<boolean> {
  if (!safari) return false;
  const has = await hasBelongings();
  // Settled at the first launch, so that a match played before answering does not end the offer.
  if (!inSafariTab && localStorage.getItem(KEY) === null) setDueFrom(has ? Infinity : 0);
  return (has || !inSafariTab) && Date.now() >= Number(localStorage.getItem(KEY));
}

/** A tab stays at risk, so it is reminded. An installed game is asked only until it answers. */
export function putOfferOff(): void {
  setDueFrom(inSafariTab ? Date.now() + REMIND_AFTER_MILLISECONDS : Infinity);
}

/** The wrong file, or a cancelled import, leaves the offer standing for another try. */
export function putOfferOffOnceBrought(): void {
  receipt.subscribe((done) => done?.stopped === false && putOfferOff());
}
