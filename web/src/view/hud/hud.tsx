// The heads-up display: takes each frame, and lays its parts over the picture.

import { batch, type Signal, signal } from '@preact/signals';
import type { MatchInfo, Shown } from '@tinfront/sim-worker';
import type { FunctionComponent, JSX } from 'preact';
import { drivenVehicle, isSport } from '../../game/driving';
import { isCoop } from '../../game/plan';
import { followedSoldier, seatOf } from '../../game/readings';
import { hasKits, picksVehicle, termsOf } from '../../game/terms';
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
import { isCrowded, Scoreboard } from './Scoreboard';
import {
  type Claim,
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

const RaceBar = lazy(async () => (await import('./race/RaceBar')).RaceBar);
const Chain = lazy(async () => (await import('./front/hud')).Chain);
const Shop = lazy(async () => (await import('./front/hud')).Shop);
const Sight = lazy(async () => (await import('./driving/hud')).Sight);

const Beacons = lazy(async () => (await import('./arms/hud')).Beacons);
const Duty = lazy(async () => (await import('./arms/hud')).Duty);
const Affairs = lazy(async () => (await import('./arms/hud')).Affairs);
const ArmyPins = lazy(async () => (await import('./arms/hud')).ArmyPins);
const Supplies = lazy(async () => (await import('./arms/hud')).Supplies);
const SoldierHints = lazy(async () => (await import('./arms/hud')).SoldierHints);
const GiveBack = lazy(async () => (await import('./arms/hud')).GiveBack);
const Returns = lazy(async () => (await import('./arms/hud')).Returns);

const Advice = lazy(async () => (await import('./lent/hud')).Advice);
const Gauges = lazy(async () => (await import('./lent/hud')).Gauges);
const UnitHints = lazy(async () => (await import('./lent/hud')).UnitHints);

const NextKit = lazy(async () => (await import('./NextKit')).NextKit);
const NextVehicle = lazy(async () => (await import('./NextVehicle')).NextVehicle);

/** A change of station brings a new HUD, which must not welcome the viewer to the match again. */
const seatsWelcomed = new WeakMap<MatchInfo, number | null>();

export interface Hud {
  /** Fills its positioned parent, and lets the pointer through. */
  View: FunctionComponent;
  /** Call after each draw of the match. A frame that was given before is not heard again. */
  update(shown: Shown, now: number): void;
  showScores(open: boolean): void;
  /** Offers a press to the parts, as Fire builds what is in hand. */
  claims: Claim;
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
  const news = new News(options.catalog, options.match.arena, seatsWelcomed.get(options.match));
  const movers = new Set<() => void>();
  const claims = new Set<Claim>();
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
    seatsWelcomed.set(options.match, shown.ownSeat);
    if (!latest)
      scene.value = { ...options, shown: signal(shown), visor, news, rim, movers, claims };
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
    claims: (action) => [...claims].some((claim) => claim(action)),
    showScores(open) {
      scoresOpen.value = open;
    },
    fitVisor(parts) {
      fitted = parts;
    },
  };
}

/** What decides which parts a soldier's HUD has. */
interface Situation {
  playing: boolean;
  coop: boolean;
  /** On an upright phone the room above the thumbs is where the soldier stands, so words go on top. */
  upright: boolean;
  building: boolean;
  /** Whether the followed seat fights beside an army. */
  supplied: boolean;
  /** Whether it is a commander at a unit's controls. */
  lent: boolean;
}

function useSituation(): Situation {
  const read = useReading((frame, { ownSeat }) => ({
    playing: ownSeat !== null,
    building: frame.status.tin !== undefined,
    supplied: followedSoldier(frame) !== undefined,
    lent: frame.lent.length > 0,
  }));
  return { ...read, coop: isCoop(useScene().match.setup), upright: useUpright() };
}

function SoldierLayout({ scoresOpen }: { scoresOpen: boolean }): JSX.Element {
  const phase = useReading((frame) => frame.status.phase);
  const situation = useSituation();
  const controls = situation.playing ? device.value : 'none';
  const visor = useScene().visor.value;
  const { catalog } = useScene();
  const vehicle = useReading((frame) => drivenVehicle(frame, catalog));
  const sport = useReading(isSport);
  return (
    <div
      class="hud"
      data-view={visor ? 'first' : 'top'}
      data-phase={phase}
      data-controls={controls}
      data-scores={scoresOpen}
      data-driving={vehicle !== undefined}
      data-sport={sport}
    >
      {visor && <visor.Overlay />}
      <Field objectives={situation.supplied || situation.lent ? <ArmyPins /> : undefined} />
      {vehicle?.gun !== undefined && phase !== 'over' && <Sight />}
      <Prompt />
      <Minimap />
      <Top {...situation} />
      <div class="hud-high">
        <Countdown />
        <RoundResult />
        <LockWarning />
        <Headlines />
      </div>
      <Bottom {...situation} byTouch={controls === 'touch'} />
      {scoresOpen && <LiveScores />}
      {controls === 'mouse' && !visor && phase !== 'over' && <Crosshair />}
      <Announcer />
    </div>
  );
}

function Top({ playing, coop, upright, building, supplied, lent }: Situation): JSX.Element {
  const amongArmies = supplied || lent;
  return (
    <div class="hud-top">
      {coop ? <QuestBar /> : <Standings />}
      {amongArmies ? (
        <div class="hud-aims">
          <Beacons />
          {supplied ? <Duty /> : playing && <Advice />}
        </div>
      ) : (
        <Orders />
      )}
      {coop && upright && <Briefing />}
      {building && upright && <Shop />}
      <div class="hud-side">
        {supplied && <Supplies />}
        {supplied && <Affairs />}
        {lent && playing && <GiveBack />}
        {amongArmies && <Orders />}
        {supplied && upright && <SoldierHints />}
        {lent && upright && <UnitHints />}
        <Connection />
        <Feed />
      </div>
    </div>
  );
}

function Bottom(situation: Situation & { byTouch: boolean }): JSX.Element {
  const { coop, upright, building, supplied, lent, byTouch } = situation;
  return (
    <div class="hud-bottom">
      <div class="hud-low">
        <Cheers />
        <Notes />
        {!coop && <BetweenLives />}
        {coop && !upright && <Briefing />}
        {building && !upright && <Shop />}
        {supplied && !upright && <SoldierHints />}
        {lent && !upright && <UnitHints />}
      </div>
      <Health />
      {!byTouch && <Moves />}
      <Fallen />
      {lent ? <Gauges /> : <Weapons />}
    </div>
  );
}

function Standings(): JSX.Element {
  const { chain } = useScene().match.arena;
  const racing = useReading(({ racers }) => racers.length > 0);
  const chained = useReading(
    ({ markers }) => markers.filter(({ kind }) => kind === 'zone').length === chain?.length,
  );
  return (
    <>
      {racing ? <RaceBar /> : <ScoreBar />}
      {chained && <Chain />}
    </>
  );
}

function BetweenLives(): JSX.Element | null {
  const { match, catalog } = useScene();
  const fallen = useReading(
    (frame, { ownSeat }) =>
      frame.status.phase === 'playing' && seatOf(frame, ownSeat ?? -1)?.fallen,
  );
  const returns = useReading((frame) => frame.returns.length > 0);
  if (fallen && returns) return <Returns />;
  if (fallen && picksVehicle(termsOf(match.setup), catalog)) return <NextVehicle />;
  return fallen && hasKits(termsOf(match.setup), catalog) ? <NextKit /> : null;
}

function LiveScores(): JSX.Element {
  const { shown, catalog, match } = useScene();
  useReading(({ seats, teams, cells }) => [
    seats.map((seat) => ({ ...seat, respawn: 0 })),
    teams,
    cells,
  ]);
  const { frame } = shown.peek();
  const split = !useUpright() && isCrowded(frame) && frame.teams.length > 1;
  return (
    <div class="hud-scores plate" data-split={split}>
      <h2>
        {modeOf(catalog, match)?.name} <small>{match.arena.name}</small>
      </h2>
      <Scoreboard frame={frame} catalog={catalog} half={split ? 0 : undefined} />
      {split && <Scoreboard frame={frame} catalog={catalog} half={1} />}
    </div>
  );
}
