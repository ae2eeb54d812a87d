// The three ways to hand an arena on: a link that holds it, a short link with its code, and a file.

import { strToU8 } from 'fflate';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Comment } from '../../game/arenas/comments';
import { exportArena } from '../../game/arenas/files';
import { codeOfArena, fullAddress, shortAddress } from '../../game/arenas/link';
import type { Playable } from '../../game/arenas/shelf';
import { dateAndTime } from '../../game/replays/describe';
import { CHAT_LIMIT, linkTo } from '../../game/replays/link';
import { copy } from '../../match/share/clipboard';
import { LinkField } from '../../match/share/LinkField';
import { alertError, notify } from '../../platform/notices';
import { putInLocker } from '../../platform/relay/client';
import { hasRelay } from '../../platform/relay/config';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { waitFor } from '../../ui/waiting';

/** A link that needs a few more words than "copied". */
interface Offer {
  link: string;
  copied: boolean;
  words: string;
}

interface ShareButtonsProps {
  arena: Playable;
  /** They go into the file alone. */
  comments: readonly Comment[] | undefined;
  small?: boolean;
}

export function ShareButtons({ arena, comments, small = false }: ShareButtonsProps): JSX.Element {
  const { text, info } = arena;
  const [offer, setOffer] = useState<Offer | null>(null);
  const [relay, setRelay] = useState(false);
  const [uploading, setUploading] = useState(false);
  useEffect(() => void hasRelay().then(setRelay), []);

  const copyLink = async (): Promise<void> => {
    const link = linkTo(fullAddress(text));
    const [copied, isLong] = [await copy(link), link.length > CHAT_LIMIT];
    const words = isLong
      ? `At ${link.length.toLocaleString('en-GB')} characters it is too long for some chat apps. Send it by email, or send ${relay ? 'a short link' : 'the file'}.`
      : 'The whole arena is inside it.';
    if (copied && !isLong) notify('Link copied. The arena is inside it.');
    else setOffer({ link, copied, words });
  };
  const copyShortLink = async (): Promise<void> => {
    const [code, link] = [codeOfArena(text), linkTo(shortAddress(text))];
    setUploading(true);
    const upload = (cancel: AbortSignal): Promise<Date> => putInLocker(code, strToU8(text), cancel);
    const stored = waitFor('Uploading the arena', upload, { background: true });
    const copied = copy(stored.then(() => link));
    const expires = await stored.finally(() => setUploading(false));
    const words = `Its code is ${code}. It expires on ${dateAndTime(expires)}, or later if it is opened.`;
    setOffer({ link, words, copied: await copied });
  };
  const close = (): void => setOffer(null);
  const done = (
    <Button kind="primary" autofocus onClick={close}>
      Done
    </Button>
  );
  return (
    <>
      <Button small={small} onClick={copyLink}>
        <Icon name="link" />
        Copy link
      </Button>
      {relay && (
        <Button
          small={small}
          aria-busy={uploading}
          onClick={() => copyShortLink().catch(alertError)}
        >
          <Icon name="upload" />
          {uploading ? 'Uploading…' : 'Copy short link'}
        </Button>
      )}
      <Button small={small} onClick={() => exportArena(info.name, text, comments)}>
        <Icon name="download" />
        Save file
      </Button>
      {offer && (
        <Dialog title={offer.copied ? 'Link copied' : 'Your link'} onClose={close} actions={done}>
          <LinkField link={offer.link} />
          <p>{offer.words}</p>
        </Dialog>
      )}
    </>
  );
}
