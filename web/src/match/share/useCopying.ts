// What a press of a share button does: finds the link, copies it, and tells the player.

import { useEffect, useRef, useState } from 'preact/hooks';
import { ADDRESS_LIMIT, CHAT_LIMIT } from '../../game/replays/link';
import { isTrialBuild } from '../../game/trial';
import { alertError, alertPlayer, notify } from '../../platform/notices';
import { openDialogs } from '../../ui/Dialog';
import { waitFor } from '../../ui/waiting';
import { type Found, findChatLink, LABELS, type Wanted, type Way } from './chatLink';
import { copy } from './clipboard';
import { keepIfClip } from './keeping';
import { offerText, offerTitle } from './OfferDialog';

type Outcome = Found & { copied: boolean };

export interface Copying {
  /** Call it within the press. */
  take(way: Way): void;
  /** The way whose link is being made. */
  busy: Way | null;
  /** An outcome that needs a dialog. */
  shown: Outcome | null;
  close(): void;
}

export function useCopying(wanted: Omit<Wanted, 'short'> & { link: string }): Copying {
  const [busy, setBusy] = useState<Way | null>(null);
  const [shown, show] = useState<Outcome | null>(null);
  const here = useRef(true);
  useEffect(
    () => () => {
      here.current = false;
    },
    [],
  );

  const obtain = async (way: Way): Promise<Outcome> => {
    const { link, bytes } = wanted;
    if (way === 'none') return { offer: null, troubles: [], copied: false };
    if (way === 'whole') {
      const copied = link.length <= ADDRESS_LIMIT && (await copy(link));
      return { offer: { way, link, bytes }, troubles: [], copied };
    }
    const finding = waitFor(
      LABELS[way],
      (signal, report) => findChatLink({ ...wanted, short: way === 'short' }, signal, report),
      { background: true },
    );
    const copied = copy(finding.then(({ offer }) => offer?.link ?? Promise.reject()));
    return { ...(await finding), copied: await copied };
  };

  const take = (way: Way): void => {
    if (busy) return;
    const front = openDialogs.peek().at(-1);
    const tell = (outcome: Outcome): void => {
      if (outcome.offer) keepIfClip(outcome.offer.bytes);
      // One who has gone on to something else is not interrupted.
      const attending = here.current && openDialogs.peek().at(-1) === front;
      show(attending && needsDialog(outcome) ? outcome : null);
      if (!attending || !needsDialog(outcome)) mention(outcome);
    };
    setBusy(way);
    obtain(way)
      .then(tell, alertError)
      .finally(() => setBusy(null));
  };
  return { take, busy, shown, close: () => show(null) };
}

function needsDialog({ offer, copied, troubles }: Outcome): boolean {
  if (!offer || !copied || troubles.length > 0) return true;
  return offer.way === 'short' || offer.link.length > CHAT_LIMIT;
}

function mention({ offer, copied, troubles }: Outcome): void {
  if (!offer || !copied) {
    alertPlayer([...troubles, 'No link was copied. Share it again from Replays.'].join(' '));
    return;
  }
  const trial = isTrialBuild() ? ['This build is for trying out, so it may not last.'] : [];
  const title = offerTitle({ offer, copied, troubles });
  notify([...troubles, `${title}.`, offerText(offer), ...trial].join(' '));
}
