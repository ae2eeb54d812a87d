// Makes the replay of any race a challenge: a time trial against the seat on screen, on the
// replay's own engine, so that both cars obey the same rules.

import type { JSX } from 'preact';
import { loadGhost } from '../../../game/race/ghost';
import { engineFor, leave } from '../../../game/replays/engines';
import { isTimed } from '../../../game/terms';
import { TrialScreen } from '../../../match/race/TrialScreen';
import { beginAttempt, Trial } from '../../../match/race/trial';
import { closeScreen, openScreen } from '../../../platform/navigation';
import { alertError } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { type Report, waitFor } from '../../../ui/waiting';
import type { TheatreProps, Viewing } from './viewing';
import './RaceGhost.css';

/** It lies over the picture, unless it stands `among` other buttons. */
export function RaceGhostButton({
  viewing,
  among = false,
}: TheatreProps & { among?: boolean }): JSX.Element | null {
  const { info, client } = viewing.replay;
  const covered = viewing.atResults.value || viewing.bare.value;
  if (!isTimed(info.setup, client.catalog) || (!among && covered)) return null;
  const race = (): Promise<void> =>
    waitFor('Loading the ghost', (signal, report) => prepare(viewing, signal, report)).then(
      (trial) =>
        openScreen(<TrialScreen trial={trial} onLeave={closeScreen} leaveLabel="Back" />, {
          onClose: () => leave(trial.client),
        }),
      alertError,
    );
  return (
    <Button kind="primary" small={!among} class={among ? '' : 'race-ghost'} onClick={race}>
      <Icon name="flag" />
      Race this ghost
    </Button>
  );
}

async function prepare(viewing: Viewing, signal: AbortSignal, report: Report): Promise<Trial> {
  const { bytes, header, info } = viewing.replay;
  viewing.playback.pause();
  const seat = viewing.seat.peek() ?? viewing.seats[0]?.seat ?? 0;
  const ghost = await loadGhost(bytes, seat, signal, report);
  const client = await engineFor(header, signal);
  try {
    const begun = await beginAttempt(client, info.setup);
    signal.throwIfAborted();
    return new Trial(client, { info: begun, rival: { ghost, own: false } });
  } catch (error) {
    leave(client);
    throw error;
  }
}
