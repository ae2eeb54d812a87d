// A running match or replay: the HUD, the touch controls, the pause menu and the results.
// The caller starts and stops the engine, and adds its own overlay and actions.

import { useComputed } from '@preact/signals';
import type { MatchInfo } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isCoop } from '../game/plan';
import { settings } from '../game/settings/settings';
import { shown } from '../game/shown';
import { useWakeLock } from '../platform/browser/wakeLock';
import { useBack } from '../platform/navigation';
import { openDialogs } from '../ui/Dialog';
import { lazy } from '../ui/lazy';
import { Progress } from '../ui/Progress';
import { giveWay } from '../ui/waiting';
import { abilityPresses } from '../view/hud/abilityPresses';
import type { MatchAction } from '../view/input/controls';
import { pictureLost } from '../view/stage';
import { CountIn } from './CountIn';
import { KillCam, skipKillCam } from './KillCam';
import { useLoadout } from './loadout/useLoadout';
import { PauseMenu } from './PauseMenu';
import { PictureLost } from './PictureLost';
import type { ResultsPageProps } from './ResultsPage';
import { stockUp } from './stock';
import { useBestMoment } from './useBestMoment';
import { useEngineWaits } from './useEngineWaits';
import { useEngineNotices, useLoop, useRest } from './useLoop';
import './MatchScreen.css';

/** Time to see the last soldier fall, and to let go of a trigger that would press Rematch. */
const RESULTS_AFTER_MILLISECONDS = 1400;

const LEAVE = { solo: 'Leave match', online: 'Leave room', replay: 'Close replay' };

const ResultsPage = lazy(async () => (await import('./ResultsPage')).ResultsPage);

export interface MatchScreenProps {
  /** The engine that runs it. */
  client: SimClient;
  /** What the engine's start resolved to. A new one begins the screen afresh. */
  info: MatchInfo;
  /** Called for the screen's own way out, and when the engine cannot go on. */
  onLeave(): void;
  /** What the way out is called, if it does not lead to the title. */
  leaveLabel?: string;
  /** Stops the clock, unless others are playing too. */
  held?: boolean;
  /** Goes under the count that leads into a match under way. */
  countCaption?: string;
  /** Whether a replay has been sent back from its end, which the results must not sleep through. */
  rewound?: boolean;
  /** Keeps the results away, as while a clip of the match's end is being cut. */
  withoutResults?: boolean;
  /** The match's replay file, once it is over. The results offer it, and play its best moment. */
  replay?: Uint8Array | undefined;
  /** Goes under the verdict on the results. */
  headline?: ComponentChildren;
  /** Drawn over the HUD and the results. */
  overlay?: ComponentChildren;
  /** Buttons for the pause menu, between Resume and Settings. */
  pauseActions?: ComponentChildren;
  /** What the pause menu lists in place of a player's controls. */
  controls?: ComponentChildren;
  /** Buttons for the results, before the way out. Give the main one `autofocus`. */
  resultsActions?: ComponentChildren;
  /** A room's running record, for the results. */
  record?: ResultsPageProps['record'];
  /** Chat and callout keys. */
  onAction?(action: MatchAction, down: boolean): void;
  /** For a caller that keeps track of whose view is shown. */
  onFollow?(seat: number | null): void;
  /** Takes the controls from the soldier, as while typing. */
  suspended?: boolean;
}

export function MatchScreen(props: MatchScreenProps): JSX.Element {
  const { client, info, onLeave, overlay, onAction } = props;
  const leaveLabel = props.leaveLabel ?? LEAVE[info.kind];
  const surface = useRef<HTMLDivElement>(null);
  const [menuFor, setMenuFor] = useState<MatchInfo | null>(null);
  const { over, due } = useEnding();
  const results = due && !props.withoutResults;
  // The results are about to take the menu's place.
  const openMenu = (): void => setMenuFor(over && !due ? null : info);
  const closeMenu = (): void => {
    giveWay();
    setMenuFor(null);
  };
  const loop = useLoop(client, info, surface, (action, down) => {
    if (action === 'pause' && down) openMenu();
    if ((action === 'use' || action === 'fire') && down) skipKillCam(client, action);
    if (action === 'ability' && down) abilityPresses.value++;
    onAction?.(action, down);
  });
  const station = loop?.station.value;
  const best = useBestMoment(client, results ? props.replay : undefined);
  const covered = openDialogs.value.length > 0;
  // One who is down must see who is coming to help.
  const killCam = settings.value.killCam && !isCoop(info.setup);
  const { touchSize, leftHanded } = settings.value;
  const menu = menuFor === info;
  const blind = pictureLost.value && !over;
  const held = menu || blind || props.held || (info.kind === 'replay' && covered);
  const steering = !(menu || blind || over || props.suspended);

  useWakeLock();
  useLoadout(client);
  useEngineNotices(client, onLeave);
  useEngineWaits(client);
  useRest(
    loop,
    info.kind !== 'online' && (covered || (results && !best.playing && !props.rewound)),
  );
  useLayoutEffect(() => client.setKillCam(killCam), [client, killCam]);
  useLayoutEffect(() => (held ? loop?.holdClock() : undefined), [loop, held]);
  useLayoutEffect(() => station?.setEnabled(steering), [station, steering]);
  useLayoutEffect(() => void (over && setMenuFor(null)), [over]);
  // Leaving a room takes a second press, as it cannot be undone.
  useBack(results && info.kind !== 'online' ? onLeave : openMenu);
  useWhenHidden(() => info.kind === 'solo' && !over && openMenu());

  return (
    <main
      class="match"
      aria-label="Match"
      data-results={results}
      data-left-handed={leftHanded}
      style={{ '--size': `${touchSize}px` }}
    >
      <div class="match-surface" ref={surface} />
      {station && !results && (
        <station.View
          {...{ onLeave, leaveLabel }}
          onMenu={openMenu}
          onFollow={props.onFollow ?? ((seat) => client.follow(seat))}
        />
      )}
      {loop && !loop.drawn.value && (
        <div class="match-loading plate">
          Setting out the toys
          <Progress label="Loading the match" share={undefined} />
        </div>
      )}
      {!over && <KillCam client={client} />}
      {results && (
        <ResultsPage
          {...{ info, onLeave }}
          leaveLabel={props.leaveLabel}
          catalog={client.catalog}
          study={best.study}
          replay={props.replay}
          headline={props.headline}
          record={props.record}
        >
          {props.resultsActions}
        </ResultsPage>
      )}
      {loop && (
        <CountIn
          key={loop}
          {...{ client, info, loop }}
          caption={props.countCaption ?? 'Get ready'}
        />
      )}
      {overlay}
      {blind && !menu && <PictureLost kind={info.kind} onMenu={openMenu} />}
      {menu && (
        <PauseMenu
          {...{ info, onLeave, leaveLabel }}
          catalog={client.catalog}
          controls={props.controls ?? (station && <station.Controls />)}
          station={station}
          onResume={closeMenu}
        >
          {props.pauseActions}
        </PauseMenu>
      )}
    </main>
  );
}

/** The results follow the end by a moment, unless the screen opened on a match already over. */
function useEnding(): { over: boolean; due: boolean } {
  const over = useComputed(() => shown.value && shown.value.frame.status.phase === 'over').value;
  const begun = useComputed(() => shown.value?.frame.status.phase === 'playing').value;
  const [due, setDue] = useState(true);
  // Not before, which would slow the first match, nor at the end, when the network may be gone.
  useLayoutEffect(() => void (begun && stockUp()), [begun]);
  useLayoutEffect(() => {
    if (over === false) setDue(false);
    if (!over) return;
    const timer = setTimeout(() => setDue(true), RESULTS_AFTER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [over]);
  return { over: over === true, due: over === true && due };
}

function useWhenHidden(onHidden: () => void): void {
  useLayoutEffect(() => {
    const check = (): void => void (document.hidden && onHidden());
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  });
}
