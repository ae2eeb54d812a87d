// The share buttons, for the results, the library and the theatre. The first gives a link that any
// chat can hold, or all of a time trial. The lasting link and the file stand beside it.

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { catalog } from '../../game/engine';
import { type Cue, cueQuery } from '../../game/replays/cue';
import { readHeader } from '../../game/replays/header';
import { fullLink } from '../../game/replays/link';
import { fitsLocker } from '../../platform/relay/client';
import { hasRelay } from '../../platform/relay/config';
import { Button } from '../../ui/Button';
import { Icon, type IconName } from '../../ui/Icon';
import { lazyDialog } from '../../ui/lazy';
import { firstWay, isWholeTrial, type Way } from './chatLink';
import { SaveFile } from './FileButtons';
import { OfferDialog } from './OfferDialog';
import { useCopying } from './useCopying';
import { useHighlight } from './useHighlight';
import './share.css';

const NoLinkDialog = lazyDialog(
  'Loading the ways to share',
  async () => (await import('./NoLinkDialog')).NoLinkDialog,
);

const BUTTONS: Record<Way, { label: string; icon: IconName; hint: string }> = {
  whole: { label: 'Copy link', icon: 'link', hint: 'the whole replay, and it does not expire' },
  short: { label: 'Copy short link', icon: 'upload', hint: 'uploads the replay to the relay' },
  highlight: { label: 'Copy highlight', icon: 'star', hint: 'the best moment and the final score' },
  none: { label: 'Share result', icon: 'share', hint: 'the file, a picture or a video' },
};

/** Undefined until the site has said. It is asked early, so that no button changes its name. */
const siteHasRelay = signal<boolean | undefined>(undefined);
const askForRelay = async (): Promise<void> => {
  siteHasRelay.value = await hasRelay();
};
void askForRelay();

interface ShareReplayProps {
  bytes: Uint8Array;
  cue?: Cue;
  /** Whether the first button is the main action where it stands. */
  primary?: boolean;
  /** Whose highlight to cut. Without one it is the player's, as far as the replay tells. */
  seat?: number | null;
  /** A try at the daily challenge, which a highlight must not stand in for. */
  daily?: boolean;
  /** The player has chosen just this to send, so nothing else is offered in its place. */
  exact?: boolean;
}

export function ShareReplay(props: ShareReplayProps): JSX.Element {
  const { bytes, cue, seat, primary = false, daily = false } = props;
  const header = useMemo(() => readHeader(bytes), [bytes]);
  const exact = props.exact || (catalog.value !== null && isWholeTrial(header, catalog.value));
  const link = useMemo(() => fullLink(bytes, cue), [bytes, cueQuery(cue ?? {})]);
  const highlight = useHighlight(bytes, seat, !daily && !exact);
  const copying = useCopying({ bytes, cue, link, highlight: highlight.get });
  const relay = siteHasRelay.value === true && fitsLocker(bytes);
  const best = firstWay({ link, relay, highlight: highlight.possible });
  const first = best === 'none' && exact ? 'whole' : best;
  const second = first === 'whole' ? relay && 'short' : 'whole';
  const due = first === 'highlight' && siteHasRelay.value !== undefined;
  useEffect(() => void askForRelay(), []);
  useEffect(() => void (due && highlight.prepare()), [due, bytes]);

  const button = (way: Way, isFirst: boolean): JSX.Element => {
    const { label, icon, hint } = BUTTONS[way];
    return (
      <Button
        kind={isFirst && primary ? 'primary' : 'plain'}
        class={isFirst ? '' : 'is-lesser share-aside'}
        title={`${label}: ${hint}`}
        autofocus={isFirst && primary}
        aria-busy={copying.busy === way}
        onClick={() => copying.take(way)}
      >
        <Icon name={icon} />
        <span>{label}</span>
      </Button>
    );
  };
  const { shown, close } = copying;
  return (
    <>
      {button(first, true)}
      {second && button(second, false)}
      <SaveFile bytes={bytes} class="is-lesser share-aside" title="Save file" />
      {shown?.offer && <OfferDialog {...shown} offer={shown.offer} onClose={close} />}
      {shown && !shown.offer && (
        <NoLinkDialog
          {...{ bytes, seat, daily }}
          troubles={shown.troubles}
          onCopyLink={() => copying.take('whole')}
          onClose={close}
        />
      )}
    </>
  );
}
