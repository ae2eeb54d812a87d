// A link that needs more words than "copied": it expires, is long, is a stand-in, or is not copied.

import type { JSX } from 'preact';
import { dateAndTime } from '../../game/replays/describe';
import { ADDRESS_LIMIT, CHAT_LIMIT } from '../../game/replays/link';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TrialNotice } from '../../view/TrialNotice';
import type { Offer } from './chatLink';
import { SaveFile, ShareFile } from './FileButtons';
import { LinkField } from './LinkField';

const NAMES = { whole: 'Link', short: 'Short link', highlight: 'Highlight' };

export interface Handed {
  offer: Offer;
  copied: boolean;
  troubles: string[];
}

/** What the link is, in a line. */
export function offerText({ way, expires }: Offer): string {
  if (expires) return `It expires on ${dateAndTime(expires)}.`;
  return way === 'whole'
    ? 'The replay is inside it.'
    : 'It has the best moment and the final score.';
}

export function offerTitle({ offer: { way, link }, copied }: Handed): string {
  if (link.length > ADDRESS_LIMIT) return 'Too long for a link';
  return copied ? `${NAMES[way]} copied` : `Your ${NAMES[way].toLowerCase()}`;
}

export function OfferDialog(props: Handed & { onClose(): void }): JSX.Element {
  const { offer, copied, troubles, onClose } = props;
  const { link, bytes, expires } = offer;
  const [opens, long] = [link.length <= ADDRESS_LIMIT, link.length > CHAT_LIMIT];
  const actions = (
    <>
      {long && <ShareFile bytes={bytes} />}
      {long && <SaveFile bytes={bytes} />}
      <Button kind="primary" autofocus onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={offerTitle(props)} onClose={onClose} actions={actions}>
      {troubles.length > 0 && (
        <p>{troubles.join(' ')} This link needs no relay, and fits in any chat.</p>
      )}
      {opens && (expires || !copied) && <LinkField link={link} />}
      {long ? (
        <>
          <p>
            At {link.length.toLocaleString('en-GB')} characters, it is too long for{' '}
            {opens ? 'most chat apps' : 'a browser to open'}.
          </p>
          <p class="hint">
            {opens && 'It holds the whole replay, does not expire, and works by email. '}
            You can send the file instead. It opens with Import, under Replays.
          </p>
        </>
      ) : (
        <p>{offerText(offer)}</p>
      )}
      {expires && <p class="hint">Each time someone new opens it, it lasts longer.</p>}
      <TrialNotice />
    </Dialog>
  );
}
