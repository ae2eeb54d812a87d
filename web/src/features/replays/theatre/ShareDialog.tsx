// Sharing from the theatre: the whole replay, a clip of it, or a challenge.

import { TICK_RATE } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Cue } from '../../../game/replays/cue';
import { clockTime } from '../../../game/replays/describe';
import { shareSheet } from '../../../game/replays/files';
import { CHAT_LIMIT, fullLink } from '../../../game/replays/link';
import { view } from '../../../game/settings/view';
import { isolate } from '../../../game/wording';
import { keepIfClip } from '../../../match/share/keeping';
import { ShareReplay } from '../../../match/share/ShareReplay';
import { alertError } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { Picker } from '../../../ui/Picker';
import { Toggle } from '../../../ui/Toggle';
import { clipAround, runUpTo, type Span } from './spans';
import type { PanelProps, Viewing } from './viewing';

type Kind = 'whole' | 'clip' | 'challenge';

const KINDS = [
  { value: 'whole', label: 'Whole replay' },
  { value: 'clip', label: 'Clip' },
  { value: 'challenge', label: 'Challenge' },
] as const;

export function ShareDialog({ viewing, onClose }: PanelProps): JSX.Element {
  const { playback } = viewing;
  const { whole } = playback;
  const [{ tick, seat }] = useState({ tick: playback.tick.peek(), seat: viewing.seat.peek() });
  const [kind, setKind] = useState<Kind>(playback.clip.peek() ? 'clip' : 'whole');
  const [timed, setTimed] = useState(false);
  const [aimed, setAimed] = useState(true);
  const clip = playback.clip.peek() ?? clipAround(tick, whole);
  const span = { whole: null, clip, challenge: runUpTo(tick, whole) }[kind];
  const bytes = useCut(viewing, span, () => setKind('whole'));

  const followed = viewing.seats.find((row) => row.seat === seat);
  const challenger = [followed, ...viewing.seats].find((row) => row && !viewing.isOut(row));
  const looking: Cue = {
    pov: viewing.following.peek(),
    view: viewing.hasSoldiers ? view.peek() : undefined,
  };
  const cues: Record<Kind, Cue> = {
    whole: {
      ...(aimed && looking),
      seconds: timed ? (tick - whole.firstTick) / TICK_RATE : undefined,
    },
    clip: aimed ? looking : {},
    challenge: { pov: challenger?.seat, challenge: true },
  };
  const time = (at: number): string => clockTime(at - whole.firstTick);
  const name = isolate(challenger?.name ?? '');
  const saveVideo = (): void => {
    if (bytes) keepIfClip(bytes);
    if (kind === 'clip') playback.beginClip(clip);
    else playback.clip.value = null;
    viewing.open('video');
  };
  const trim = (): void => {
    playback.beginClip(clip);
    onClose();
  };
  const actions = (
    <>
      {bytes && <Send bytes={bytes} cue={cues[kind]} />}
      {kind !== 'challenge' && (
        <Button onClick={saveVideo}>
          <Icon name="camera" />
          Save video
        </Button>
      )}
      <Button onClick={onClose}>Done</Button>
    </>
  );
  const kinds = KINDS.filter(
    ({ value }) => value !== 'challenge' || (challenger && !viewing.over.peek()),
  );
  return (
    <Dialog title="Share" class="theatre-dialog theatre-share" onClose={onClose} actions={actions}>
      <Picker<Kind> label="What to send" options={kinds} value={kind} onChange={setKind} />
      {kind === 'whole' && (
        <Toggle label={`Start at ${time(tick)}`} value={timed} onChange={setTimed} />
      )}
      {kind === 'clip' && (
        <p class="row">
          From {time(clip.firstTick)} to {time(clip.lastTick)}
          <Button small onClick={trim}>
            <Icon name="scissors" />
            Trim
          </Button>
        </p>
      )}
      {kind === 'challenge' ? (
        <p>
          “Can you win from here?” Your friend sees the last few seconds, then plays on as {name}{' '}
          from {time(tick)}.
        </p>
      ) : (
        <Toggle
          label={cameraText(viewing, isolate(followed?.name ?? ''))}
          value={aimed}
          onChange={setAimed}
        />
      )}
      <p class="hint" role="status">
        {bytes ? sizeText(fullLink(bytes, cues[kind]).length) : 'Cutting…'}
      </p>
    </Dialog>
  );
}

/** The span as a replay of its own, or with no span the whole. Null while the engine cuts it. */
function useCut({ replay }: Viewing, span: Span | null, onFail: () => void): Uint8Array | null {
  const [cut, setCut] = useState<Span & { bytes: Uint8Array }>();
  useEffect(() => {
    if (!span) return;
    let wanted = true;
    const keep = (bytes: Uint8Array): void => void (wanted && setCut({ ...span, bytes }));
    replay.client.clip(span.firstTick, span.lastTick).then(keep, (error: unknown) => {
      alertError(error);
      if (wanted) onFail();
    });
    return () => {
      wanted = false;
    };
  }, [span?.firstTick, span?.lastTick]);
  if (!span) return replay.bytes;
  return cut?.firstTick === span.firstTick && cut.lastTick === span.lastTick ? cut.bytes : null;
}

function Send({ bytes, cue }: { bytes: Uint8Array; cue: Cue }): JSX.Element {
  const sheet = {
    url: fullLink(bytes, cue),
    ...(cue.challenge && { text: 'Can you win from here?' }),
  };
  const send = (): void => {
    shareSheet(sheet).catch(alertError);
    keepIfClip(bytes);
  };
  return (
    <>
      <ShareReplay bytes={bytes} cue={cue} primary exact />
      {sheet.url.length <= CHAT_LIMIT && navigator.canShare?.(sheet) && (
        <Button onClick={send}>
          <Icon name="share" />
          Send
        </Button>
      )}
    </>
  );
}

function cameraText({ following, firstPerson }: Viewing, name: string): string {
  const followed = following.peek();
  if (followed === null) return 'Show the whole table';
  const whom = followed === 'director' ? 'the director' : name;
  return `Follow ${whom}${firstPerson ? ', in first person' : ''}`;
}

function sizeText(characters: number): string {
  const fit = characters <= CHAT_LIMIT ? 'short enough for any chat' : 'too long for most chats';
  return `The link carries it all in ${characters.toLocaleString('en-GB')} characters: ${fit}.`;
}
