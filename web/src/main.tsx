// Starts the game: the engine and the stage load side by side while the title is already up.

// First, so that every other style sheet overrides it.
import './ui/theme.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App';
import { arrive, pinQuality } from './app/arrival';
import { joinFeatures } from './app/features';
import { takeLaunches } from './app/install/launches';
import { simClient } from './game/engine';
import { keepMatches } from './game/keeping';
import { countOwed } from './game/progress/counting';
import { watchClients } from './game/replays/engines';
import { loadSettings, reducedMotion, watchSystemMotion } from './game/settings/settings';
import { stageNextMatch } from './match/next';
import { startProbe } from './match/probe';
import { followHistory, lastingParameter, releaseAddress } from './platform/browser/history';
import { whenSupported } from './platform/browser/supported';
import { watchWakeLock } from './platform/browser/wakeLock';
import { keepOffline } from './platform/install/versions';
import { goBack, goBackOnEscape } from './platform/navigation';
import { alertError, alertPlayer } from './platform/notices';
import { savingProblem } from './platform/storage/saving';
import { halt } from './platform/trouble';
import { startMenuNavigation } from './view/input/menus';
import { loadStage, pinnedQuality } from './view/stage';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

async function start(): Promise<void> {
  const address = new URL(location.href);
  if (address.searchParams.has('probe')) startProbe();
  pinQuality(address);
  watchSystemMotion();
  watchWakeLock();
  joinFeatures();
  watchClients(keepMatches);
  startMenuNavigation({ onBack: goBack });
  goBackOnEscape();
  effect(() => {
    lastingParameter.value = pinnedQuality.value && `quality=${pinnedQuality.value}`;
  });
  followHistory();
  effect(() => {
    document.documentElement.dataset.reducedMotion = String(reducedMotion.value);
  });
  savingProblem.subscribe((problem) => problem && alertPlayer(problem));

  const stored = loadSettings().then(() => render(<App />, element('app')));
  const loaded = Promise.all([simClient().then(keepMatches), loadStage(element('stage'), stored)]);
  await Promise.all([loaded, stored.then(() => arrive(address, loaded).catch(alertError))]);
  // Only now, so that storing the rest of the game does not hold up the first match.
  void keepOffline();
  releaseAddress();
  takeLaunches(address);
  stageNextMatch();
  await countOwed().catch(alertError);
}

whenSupported().then(start).catch(halt);
