// Whether the browser has promised to keep what is stored, and a way to ask it.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { inSafariTab, SAFARI_ERASES } from '../../platform/install/installed';
import { alertError } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { InstallGuide } from './InstallButton';

const PROTECTION = {
  open: 'Tinfront deletes nothing by itself, but a browser may clear a site when space runs low.',
  refused: 'This browser declined. Installing Tinfront often persuades it; an export is safest.',
  granted: 'This browser has promised not to clear your progress and replays by itself.',
};

export function Protection(): JSX.Element {
  return inSafariTab ? <InstallToKeep /> : <AskToKeep />;
}

/** Nothing that a page can ask for protects a tab, so none of Safari's answers is passed on. */
function InstallToKeep(): JSX.Element {
  const [guiding, setGuiding] = useState(false);
  return (
    <>
      <Button small onClick={() => setGuiding(true)}>
        <Icon name="install" />
        Install to keep it all
      </Button>
      <p class="hint" role="status">
        {SAFARI_ERASES}
      </p>
      {guiding && <InstallGuide onClose={() => setGuiding(false)} />}
    </>
  );
}

function AskToKeep(): JSX.Element | null {
  const [state, setState] = useState<keyof typeof PROTECTION | undefined>();
  useEffect(() => {
    void navigator.storage?.persisted().then((kept) => setState(kept ? 'granted' : 'open'));
  }, []);
  if (!state) return null;
  const ask = async (): Promise<void> =>
    setState((await navigator.storage.persist()) ? 'granted' : 'refused');
  return (
    <>
      <Button small disabled={state === 'granted'} onClick={() => ask().catch(alertError)}>
        <Icon name="shield" />
        Ask the browser to keep it all
      </Button>
      <p class="hint" role="status">
        {PROTECTION[state]}
      </p>
    </>
  );
}
