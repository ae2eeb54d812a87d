// The heads-up display: takes each frame, and lays its parts over the picture.

import { batch, type Signal, signal } from '@preact/signals';
import type { Shown } from '@tinfront/sim-worker';
import type { FunctionComponent, JSX } from 'preact';
import { hasKits, isCoop, termsOf } from '../../game/plan';
import { seatOf } from '../../game/readings';
import { modeOf } from '../../game/wording';
import { lazy } from '../../ui/lazy';
import { device } from '../input/device';
import './hud.css';
import { Announcer } from './Announcer';
import { Connection } from './Connection';
import { Countdown } from './Countdown';
import { Crosshair } from './Crosshair';
import { Feed } from './Feed';
import { Field } from './Field';
import { Health } from './Health';
import { LockWarning } from './Lock';
import { Minimap } from './Minimap';
import { Cheers, Fallen, Headlines, Notes, RoundResult } from './Moments';
import { Moves } from './Moves';
import { News } from './news';
import { Orders } from './Orders';
import { Prompt } from './Prompt';
import { pings } from './pings';
import { Rim } from './rim';
import { ScoreBar } from './ScoreBar';
import { Scoreboard } from './Scoreboard';
import {
  type HudOptions,
  type Scene,
  SceneContext,
  useReading,
  useScene,
  type Visor,
} from './scene';
import { useUpright } from './useUpright';
import { Weapons } from './Weapons';

const QuestBar = lazy(async () => (await import('./coop/hud')).QuestBar);
const Briefing = lazy(async () => (await import('./coop/hud')).Briefing);

const NextKit = lazy(async () => (await import('./NextKit')).NextKit);

export interface Hud {
  /** Fills its positioned parent, and lets the pointer through. */
  View: FunctionComponent;
  /** Call after each draw of the match. A frame that was given before is not heard again. */
  update(shown: Shown, now: number): void;
  showScores(open: boolean): void;
  /** A ref for anything else that lies over the arena, so that markers keep off it. */
  cover(element: Element | null): void;
  /** Gives the parts to show whenever the stage's camera is in a soldier's eyes. */
  fitVisor(visor: Visor): void;
}

/**
 * `Layout` places the parts. Without one, they are a soldier's. They read a frame at most once in
 * `readEvery` milliseconds, and hear every one.
 */
export function createHud(
  options: HudOptions,
  Layout: FunctionComponent<{ scoresOpen: boolean }> = SoldierLayout,
  readEvery = 0,
): Hud {
  const news = new News(options.catalog, options.match.arena);
  const movers = new Set<() => void>();
  const rim = new Rim();
  const scene = signal<(Scene & { shown: Signal<Shown> }) | null>(null);
  const scoresOpen = signal(false);
  const visor = signal<Visor | null>(null);
  let fitted: Visor | null = null;
  let heard: Shown['frame'] | undefined;
  let readAt = 0;

  function take(shown: Shown, now: number): void {
    const latest = scene.peek()?.shown;
    if (shown.frame !== heard) news.hear(shown, now);
    heard = shown.frame;
    if (!latest) scene.value = { ...options, shown: signal(shown), visor, news, rim, movers };
    else if (now - readAt >= readEvery) [latest.value, readAt] = [shown, now];
    visor.value = options.renderer.camera.view === 'first' ? fitted : null;
    news.expire(now);
    pings.expire(now);
  }

  return {
    View: () =>
      scene.value && (
        <SceneContext.Provider value={scene.value}>
          <Layout scoresOpen={scoresOpen.value} />
        </SceneContext.Provider>
      ),
    update(shown, now) {
      batch(() => take(shown, now));
      for (const move of movers) move();
      rim.settle();
    },
    cover: rim.cover,
    showScores(open) {
      scoresOpen.value = open;
    },
    fitVisor(parts) {
      fitted = parts;
    },
  };
}

function SoldierLayout({ scoresOpen }: { scoresOpen: boolean }): JSX.Element {
  const phase = useReading((frame) => frame.status.phase);
  const playing = useReading((_, shown) => shown.ownSeat !== null);
  const controls = playing ? device.value : 'none';
  const visor = useScene().visor.value;
  const coop = isCoop(useScene().match.setup);
  // On an upright phone, the room above the thumbs is where the soldier stands.
  const upright = useUpright();
  return (
    <div
      class="hud"
      data-view={visor ? 'first' : 'top'}
      data-phase={phase}
      data-controls={controls}
      data-scores={scoresOpen}
    >
      {visor && <visor.Overlay />}
      <Field />
      <Prompt />
      <Minimap />
      <div class="hud-top">
        {coop ? <QuestBar /> : <ScoreBar />}
        <Orders />
        {coop && upright && <Briefing />}
        <div class="hud-side">
          <Connection />
          <Feed />
        </div>
      </div>
      <div class="hud-high">
        <Countdown />
        <RoundResult />
        <LockWarning />
        <Headlines />
      </div>
      <div class="hud-bottom">
        <div class="hud-low">
          <Cheers />
          <Notes />
          {!coop && <BetweenLives />}
          {coop && !upright && <Briefing />}
        </div>
        <Health />
        {controls !== 'touch' && <Moves />}
        <Fallen />
        <Weapons />
      </div>
      {scoresOpen && <LiveScores />}
      {controls === 'mouse' && !visor && phase !== 'over' && <Crosshair />}
      <Announcer />
    </div>
  );
}

function BetweenLives(): JSX.Element | null {
  const { match, catalog } = useScene();
  const fallen = useReading(
    (frame, { ownSeat }) =>
      frame.status.phase === 'playing' && seatOf(frame, ownSeat ?? -1)?.fallen,
  );
  return fallen && hasKits(termsOf(match.setup), catalog) ? <NextKit /> : null;
}

function LiveScores(): JSX.Element {
  const { shown, catalog, match } = useScene();
  useReading(({ seats, teams, cells }) => [
    seats.map((seat) => ({ ...seat, respawn: 0 })),
    teams,
    cells,
  ]);
  return (
    <div class="hud-scores plate">
      <h2>
        {modeOf(catalog, match)?.name} <small>{match.arena.name}</small>
      </h2>
      <Scoreboard frame={shown.peek().frame} catalog={catalog} />
    </div>
  );
}
