// A match alone against bots, from Play, the picker, an address or Continue.

import { computed, effect, signal } from '@preact/signals';
import type { Catalog, MatchInfo, Setup } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { FunctionComponent, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isCommandTutorial } from '../game/commandTutorial';
import { simClient } from '../game/engine';
import { rematchOf } from '../game/identity';
import { isCoop, type MatchPlan } from '../game/plan';
import { clockTime } from '../game/replays/describe';
import { engineFor, leave } from '../game/replays/engines';
import { readHeader } from '../game/replays/header';
import { playPlan } from '../game/suitPlan';
import { isTimeTrial } from '../game/terms';
import { tanksPlan } from '../game/vehicles';
import { goHome, openScreen } from '../platform/navigation';
import { alertError } from '../platform/notices';
import { notDownloaded } from '../platform/trouble';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { type Report, waitFor } from '../ui/waiting';
import { stageLoaded } from '../view/stage';
import { MatchScreen } from './MatchScreen';
import { nextSetup, prepareArena } from './next';
import { notePress } from './probe';

export interface Solo {
  /** The page's engine, or for a continued match one of its own, which may be an earlier one. */
  client: SimClient;
  info: MatchInfo;
  /** What was chosen. A continued match has only its setup to go by. */
  plan?: MatchPlan;
  /** The replay file, once the match is over. */
  replay?: Uint8Array;
  /** Whether it was taken over from a replay, and so earns nothing. */
  borrowed?: boolean;
}

export interface SoloViewProps extends Solo {
  /** Starts another match in its place. */
  play: typeof playSolo;
}

type Staged = Solo & { View: FunctionComponent<SoloViewProps> };

const solo = signal<Staged | null>(null);
const soloClient = computed(() => solo.value?.client);

effect(() =>
  soloClient.value?.on('finished', ({ bytes }) => {
    solo.value &&= { ...solo.value, replay: bytes };
  }),
);

/** Whether a new match is being started, during which further presses are ignored. */
export const starting = signal(false);

/** Starts the plan, or without one the usual Deathmatch. A failure is told to the player. */
export function playSolo(plan?: MatchPlan, seed?: number): Promise<void> {
  return playPlanned((catalog) => plan ?? playPlan(catalog), seed);
}

export function playTanks(): Promise<void> {
  return playPlanned(tanksPlan);
}

function playPlanned(planOf: (catalog: Catalog) => MatchPlan, seed?: number): Promise<void> {
  return playNew((catalog) => {
    const plan = planOf(catalog);
    return { setup: nextSetup(plan, catalog, seed), plan };
  });
}

/**
 * Goes on from the recording of an unfinished match, under the rules that it began with. If the
 * player cancels, no match starts and the recording stays as it was.
 */
export function continueSolo(recording: Uint8Array): Promise<void> {
  return waitFor('Catching up with the match', (signal, report) =>
    catchUp(recording, signal, report),
  ).then(show, alertError);
}

/** It has a worker of its own, as ending that is the only way to stop the engine of version 1.0. */
async function catchUp(
  recording: Uint8Array,
  signal: AbortSignal,
  report: Report,
): Promise<Staged> {
  const header = readHeader(recording);
  report(undefined, `Catching up with ${clockTime(header.lastTick - header.firstTick)} of play`);
  await stageLoaded();
  const client = await engineFor(header, signal);
  const drop = (): void => {
    client.abandon();
    client.dispose();
  };
  const stopReporting = client.on('progress', ({ share }) => report(share));
  signal.addEventListener('abort', drop);
  try {
    signal.throwIfAborted();
    const info = await client.resume(recording, { paused: true });
    return {
      client,
      info,
      borrowed: header.fromSnapshot,
      View: await viewOf(info.setup, client.catalog, signal),
    };
  } catch (error) {
    drop();
    throw error;
  } finally {
    stopReporting();
  }
}

function rematch({ info, plan }: Solo): Promise<void> {
  return plan ? playSolo(plan) : playNew(() => ({ setup: rematchOf(info.setup) }));
}

/** All that may be slow comes first, so that the match never runs unseen. */
async function playNew(
  choose: (catalog: Catalog) => { setup: Setup; plan?: MatchPlan },
): Promise<void> {
  if (starting.peek()) return;
  starting.value = true;
  notePress();
  try {
    const { setup, ...ready } = await waitFor('Starting the match', async (signal) => {
      const [client] = await Promise.all([simClient(), stageLoaded()]);
      const chosen = choose(client.catalog);
      const [View] = await Promise.all([
        viewOf(chosen.setup, client.catalog, signal),
        client.prepare(chosen.setup),
      ]);
      return { ...chosen, client, View };
    });
    const started = ready.client.play(setup);
    // The match screen lets the clock go once it has a picture.
    ready.client.setPaused(true);
    show({ ...ready, info: await started });
  } catch (error) {
    alertError(error);
  } finally {
    starting.value = false;
  }
}

async function viewOf(
  setup: Setup,
  catalog: Catalog,
  signal: AbortSignal,
): Promise<FunctionComponent<SoloViewProps>> {
  if (isCommandTutorial(setup, catalog)) {
    return (await import('./SoloTutorial').catch(notDownloaded)).SoloTutorial;
  }
  if (isTimeTrial(setup, catalog)) {
    const { soloTrial } = await import('./race/TrialScreen').catch(notDownloaded);
    return soloTrial(setup, catalog, signal);
  }
  if (!isCoop(setup)) return Contest;
  return (await import('./coop/SoloQuest').catch(notDownloaded)).SoloQuest;
}

function show(match: Staged): void {
  const before = soloClient.peek();
  if (!before) openScreen(<SoloMatch />, { onClose: endSolo });
  else if (before !== match.client) leave(before);
  solo.value = match;
}

function endSolo(): void {
  const client = soloClient.peek();
  solo.value = null;
  if (client) leave(client);
}

function SoloMatch(): JSX.Element | null {
  const match = solo.value;
  return match && <match.View {...match} play={playSolo} />;
}

function Contest(match: Solo): JSX.Element {
  const restart = (
    <Button onClick={() => rematch(match)}>
      <Icon name="rematch" />
      Restart
    </Button>
  );
  return (
    <MatchScreen
      client={match.client}
      info={match.info}
      replay={match.replay}
      onLeave={goHome}
      pauseActions={restart}
      resultsActions={<Afterwards {...match} />}
    />
  );
}

function Afterwards(match: Solo): JSX.Element {
  const { plan } = match;
  useEffect(() => plan && prepareArena(plan), [plan]);
  return (
    <Button kind="primary" autofocus onClick={() => rematch(match)}>
      <Icon name="rematch" />
      Rematch
    </Button>
  );
}
