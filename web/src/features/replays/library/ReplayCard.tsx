// One replay in the library, and what can be done with it.

import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { catalog } from '../../../game/engine';
import { clockTime, dateAndTime, kindOf, titleOf } from '../../../game/replays/describe';
import { ageOf } from '../../../game/replays/engines';
import { bytesOf, type Entry, noteReplay } from '../../../game/replays/library';
import { continueMatch } from '../../../game/replays/recording';
import { ShareReplay } from '../../../match/share/ShareReplay';
import { continueSolo } from '../../../match/solo';
import { alertError } from '../../../platform/notices';
import { Button, type ButtonProps } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon, type IconName } from '../../../ui/Icon';
import { watchReplay } from '../watch';
import { DetailsDialog } from './DetailsDialog';
import { castOf, resultOf } from './outcome';
import { Thumbnail } from './Thumbnail';
import './card.css';

const AGES = { present: '', frozen: 'Earlier version', unknown: 'From another version' };

interface CardProps {
  entry: Entry;
  onWatch(): void;
}

export function ReplayCard({ entry, onWatch }: CardProps): JSX.Element {
  const { header } = entry;
  const titleId = useId();
  const [opening, setOpening] = useState(false);
  const title = entry.title || titleOf(header, catalog.value);
  const kind = kindOf(header) || (entry.origin === 'received' && 'Sent to you');
  const facts = [dateAndTime(entry.savedAt), AGES[ageOf(header)]];
  const watch = async (): Promise<void> => {
    onWatch();
    setOpening(true);
    await bytesOf(entry).then(watchReplay).catch(alertError);
    setOpening(false);
  };
  return (
    <li class="plate replay-card">
      <button
        type="button"
        class="replay-card-picture"
        aria-label="Watch"
        aria-describedby={titleId}
        aria-busy={opening}
        onClick={watch}
      >
        <Thumbnail entry={entry} />
        <Icon name="play" class="replay-card-play" />
        <span class="replay-card-length">{clockTime(header.lastTick - header.firstTick)}</span>
      </button>
      {kind && <span class="replay-card-kind">{kind}</span>}
      <div class="replay-card-words">
        <h2 id={titleId} dir="auto">
          {title}
        </h2>
        <p>{[resultOf(header, catalog.value), castOf(header)].filter(Boolean).join(' · ')}</p>
        <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Actions entry={entry} title={title} />
    </li>
  );
}

function Actions({ entry, title }: { entry: Entry; title: string }): JSX.Element {
  const [sharing, setSharing] = useState<Uint8Array | null>(null);
  const [detailed, setDetailed] = useState(false);
  const { favourite } = entry;
  return (
    <div class="replay-card-actions">
      {entry.origin === 'running' && ageOf(entry.header) !== 'unknown' && (
        <Button
          small
          kind="primary"
          class="replay-card-continue"
          onClick={() => continueMatch(entry, continueSolo).catch(alertError)}
        >
          Continue
        </Button>
      )}
      <IconButton
        label="Favourite"
        icon="star"
        aria-pressed={favourite}
        onClick={() => noteReplay(entry, { favourite: !favourite })}
      />
      <IconButton
        label="Share"
        icon="link"
        onClick={() => bytesOf(entry).then(setSharing, alertError)}
      />
      <IconButton label="More" icon="more" onClick={() => setDetailed(true)} />
      {sharing && (
        <Dialog title={title} onClose={() => setSharing(null)}>
          <ShareReplay bytes={sharing} />
          <Button onClick={() => setSharing(null)}>Close</Button>
        </Dialog>
      )}
      {detailed && <DetailsDialog entry={entry} onClose={() => setDetailed(false)} />}
    </div>
  );
}

function IconButton(props: ButtonProps & { label: string; icon: IconName }): JSX.Element {
  const { label, icon, ...rest } = props;
  return (
    <Button small aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}
