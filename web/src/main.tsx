// Starts the game: the engine and the stage load side by side while the title is already up.

import './ui/theme.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App';
import { arrive, pinQuality } from './app/arrival';
import { simClient } from './app/engine';
import { goBack, goBackOnEscape } from './app/navigation';
import { loadStage } from './app/stage';
import { halt } from './app/trouble';
import { watchWakeLock } from './app/wakeLock';
import { followHistory, releaseAddress } from './browser/history';
import { whenSupported } from './browser/supported';
import { startMenuNavigation } from './input/menus';
import { takeLaunches } from './install/launches';
import { keepOffline } from './install/versions';
import { keepMatches } from './match/keeping';
import { stageNextMatch } from './match/next';
import { startProbe } from './match/probe';
import { countOwed } from './progress/counting';
import { loadSettings, reducedMotion, watchSystemMotion } from './settings/settings';
import { savingProblem } from './storage/saving';
import { alertError, alertPlayer } from './ui/notices';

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
  startMenuNavigation({ onBack: goBack });
  goBackOnEscape();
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
