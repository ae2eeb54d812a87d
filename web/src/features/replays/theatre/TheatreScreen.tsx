// The theatre: a replay on the match screen, with its bar, its captions and what opens over it.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isCoop } from '../../../game/plan';
import { atTable } from '../../../game/shown';
import { MatchScreen } from '../../../match/MatchScreen';
import { ReportButton, ReportDialog } from '../../../match/ReplayActions';
import { ShareReplay } from '../../../match/share/ShareReplay';
import { isDailyTry } from '../../../match/share/useHighlight';
import { closeScreen } from '../../../platform/navigation';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { lazy } from '../../../ui/lazy';
import { LazyVideoDialog } from '../../../view/video/LazyVideoDialog';
import { Bar, ShowBar } from './Bar';
import { CameraDialog, SeatDialog } from './CameraDialog';
import { Caption, Stamp } from './Captions';
import { ChallengeDialog, useChallenge } from './Challenge';
import { FinalScore } from './FinalScore';
import { followGestures } from './gestures';
import { HighlightsDialog } from './HighlightsDialog';
import { RaceGhostButton } from './RaceGhost';
import { ShareDialog } from './ShareDialog';
import { ShortcutList } from './ShortcutList';
import { followShortcuts } from './shortcuts';
import type { Panel, PanelProps, TheatreProps } from './viewing';
import './theatre.css';

const Debrief = lazy(async () => (await import('../../../match/coop/Debrief')).Debrief);
const DailyCaption = lazy(
  async () => (await import('../../../match/coop/DailyCaption')).DailyCaption,
);

export function TheatreScreen({ viewing }: TheatreProps): JSX.Element {
  const { playback, replay } = viewing;
  useLayoutEffect(() => viewing.attend(), [viewing]);
  useChallenge(viewing);
  const coop = isCoop(replay.info.setup);
  const clipping = useComputed(() => playback.clip.value !== null).value;
  const following = viewing.following.value;
  const share = (
    <ShareReplay
      bytes={replay.bytes}
      seat={typeof following === 'number' ? following : null}
      daily={isDailyTry(replay.header, replay.info.setup, replay.client.catalog)}
    />
  );
  return (
    <MatchScreen
      client={replay.client}
      info={replay.info}
      held={playback.paused.value || playback.scrubbing.value}
      rewound={!playback.ended.value}
      withoutResults={clipping}
      onFollow={(seat) => viewing.follow(seat)}
      onLeave={closeScreen}
      headline={
        coop && (
          <Debrief
            info={replay.info}
            catalog={replay.client.catalog}
            borrowed={replay.header.fromSnapshot || replay.header.clip}
          />
        )
      }
      overlay={
        <>
          <Picture viewing={viewing} />
          <Caption viewing={viewing} />
          {coop && <DailyCaption {...replay} />}
          {viewing.postscript && <FinalScore viewing={viewing} {...viewing.postscript} />}
          <Stamp viewing={viewing} />
          <RaceGhostButton viewing={viewing} />
          <Bar viewing={viewing} />
          <ShowBar viewing={viewing} />
          <OpenPanel viewing={viewing} />
        </>
      }
      controls={<ShortcutList armies={viewing.armies} />}
      pauseActions={
        <>
          <RaceGhostButton viewing={viewing} among />
          {share}
        </>
      }
      resultsActions={
        <>
          <Button
            kind="primary"
            autofocus
            onClick={() => playback.playFrom(replay.header.firstTick)}
          >
            <Icon name="replay" />
            Watch again
          </Button>
          <RaceGhostButton viewing={viewing} among />
          {share}
          <Button class="is-lesser" title="Highlights" onClick={() => viewing.open('highlights')}>
            <Icon name="star" />
            <span>Highlights</span>
          </Button>
          <ReportButton onClick={() => viewing.open('report')} />
        </>
      }
    />
  );
}

/** Takes the hands that are not on a button. At a commander's station it leaves the pointer to the match. */
function Picture({ viewing }: TheatreProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const life = new AbortController();
    if (surface.current) followGestures(viewing, surface.current, life.signal);
    followShortcuts(viewing, life.signal);
    return () => life.abort();
  }, [viewing]);
  return <div class="theatre-picture" hidden={atTable.value} ref={surface} />;
}

function OpenPanel({ viewing }: TheatreProps): JSX.Element | null {
  const panel = viewing.panel.value;
  const Shown = panel && PANELS[panel];
  return Shown && <Shown viewing={viewing} onClose={() => viewing.open(null)} />;
}

function Report({ viewing, onClose }: PanelProps): JSX.Element {
  const { client, info } = viewing.replay;
  const following = viewing.following.peek();
  const seat = typeof following === 'number' ? following : null;
  return (
    <ReportDialog
      {...{ info, seat, onClose }}
      study={viewing.study.value}
      catalog={client.catalog}
      onSeek={(tick) => viewing.playback.playFrom(tick)}
    />
  );
}

function Video({ viewing, onClose }: PanelProps): JSX.Element {
  const { client, bytes, header } = viewing.replay;
  const { firstTick, lastTick } = viewing.playback.clip.peek() ?? header;
  const camera = viewing.orbit.peek()?.viewpoint ?? (viewing.firstPerson ? 'first' : 'above');
  return (
    <LazyVideoDialog
      {...{ client, bytes, onClose }}
      from={firstTick}
      to={lastTick}
      following={viewing.following.peek()}
      view={camera}
    />
  );
}

const PANELS: Record<Panel, (props: PanelProps) => JSX.Element | null> = {
  camera: CameraDialog,
  challenge: ChallengeDialog,
  highlights: HighlightsDialog,
  report: Report,
  seat: SeatDialog,
  share: ShareDialog,
  video: Video,
};
