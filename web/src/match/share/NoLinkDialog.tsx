// Where no link fits in a chat: the file, a picture of the score, or a video of the best moment.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { engineFor, withReader } from '../../game/replays/engines';
import { nameOf } from '../../game/replays/files';
import { readHeader } from '../../game/replays/header';
import { settings } from '../../game/settings/settings';
import { view } from '../../game/settings/view';
import { alertError } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { waitFor } from '../../ui/waiting';
import type { Shot } from '../../view/video/camera';
import { LazyVideoDialog } from '../../view/video/LazyVideoDialog';
import { MadeDialog } from '../../view/video/MadeDialog';
import { drawScorecard } from '../../view/video/scorecard';
import { SaveFile, ShareFile } from './FileButtons';
import { frameAt, momentsOf, starOf } from './highlight/moments';
import { isDailyTry } from './useHighlight';

export interface NoLinkProps {
  bytes: Uint8Array;
  seat: number | null | undefined;
  /** Whether it is known to be a try at the daily challenge. */
  daily: boolean;
  troubles: string[];
  onCopyLink(): void;
  onClose(): void;
}

export function NoLinkDialog(props: NoLinkProps): JSX.Element {
  const { bytes, seat, daily, troubles, onCopyLink, onClose } = props;
  const [picture, setPicture] = useState<File | null>(null);
  const [shot, setShot] = useState<Shot | null>(null);
  useEffect(() => () => shot?.client.dispose(), [shot]);
  const done = <Button onClick={onClose}>Done</Button>;
  return (
    <>
      <Dialog title="Share result" onClose={onClose} actions={done}>
        {troubles.length > 0 && <p>{troubles.join(' ')}</p>}
        <p>
          {daily
            ? 'A daily score needs the whole replay, which is too long for a link in a chat.'
            : 'No link to this replay is short enough for a chat.'}{' '}
          Send one of these instead.
        </p>
        <div class="share-choices">
          <SaveFile bytes={bytes} kind="primary" autofocus />
          <ShareFile bytes={bytes} />
          <Button onClick={() => pictureOf(bytes, seat).then(setPicture, alertError)}>
            <Icon name="scores" />
            Save picture
          </Button>
          <Button onClick={() => bestShot(bytes, seat).then(setShot, alertError)}>
            <Icon name="camera" />
            Save video
          </Button>
          <Button onClick={onCopyLink}>
            <Icon name="link" />
            Copy link
          </Button>
        </div>
        <p class="hint">
          The file opens with Import, under Replays. The link is long, but works by email.
        </p>
      </Dialog>
      {picture && <MadeDialog file={picture} onClose={() => setPicture(null)} />}
      {shot && <LazyVideoDialog {...shot} onClose={() => setShot(null)} />}
    </>
  );
}

function pictureOf(bytes: Uint8Array, seat: NoLinkProps['seat']): Promise<File> {
  return waitFor('Drawing the score', (signal, report) =>
    withReader(
      bytes,
      signal,
      async (reader, catalog) => {
        const frame = await frameAt(reader, reader.lastTick);
        const { match } = reader;
        const star = starOf(frame, { seat, name: settings.peek().name });
        const daily = isDailyTry(readHeader(bytes), match.setup, catalog);
        const picture = await drawScorecard({ frame, match, catalog, star, daily });
        return new File([picture], `${nameOf(bytes)}.png`, { type: picture.type });
      },
      report,
    ),
  );
}

/** The player's best moment, on an engine that the caller disposes. */
function bestShot(bytes: Uint8Array, seat: NoLinkProps['seat']): Promise<Shot> {
  return waitFor('Finding the best moment', async (signal, report) => {
    const { from, to, following } = await withReader(
      bytes,
      signal,
      async (reader) => {
        const star = starOf(await frameAt(reader, reader.lastTick), {
          seat,
          name: settings.peek().name,
        });
        const { value: moment = reader } = await momentsOf(reader, star).next();
        return { from: moment.firstTick, to: moment.lastTick, following: star.seat };
      },
      report,
    );
    const client = await engineFor(readHeader(bytes), signal);
    signal.addEventListener('abort', () => client.dispose());
    return {
      client,
      bytes,
      from,
      to,
      following,
      view: view.peek() === 'first' ? 'first' : 'above',
    };
  });
}
