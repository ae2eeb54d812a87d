// Take over: play on from a moment of a replay, on an engine beside the theatre's.

import { signal } from '@preact/signals';
import type { MatchInfo } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engineFor, leave } from '../../../game/replays/engines';
import { settings } from '../../../game/settings/settings';
import { MatchScreen } from '../../../match/MatchScreen';
import { ShareReplay } from '../../../match/share/ShareReplay';
import { closeScreen, openScreen } from '../../../platform/navigation';
import { alertError, notify } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { waitFor } from '../../../ui/waiting';
import { type Moment, momentOf, SeatIsOut } from './moment';
import { runUpTo } from './spans';
import type { Viewing } from './viewing';

interface Try {
  info: MatchInfo;
  replay?: Uint8Array;
}

class Attempts {
  readonly latest = signal<Try | null>(null);

  constructor(
    readonly client: SimClient,
    readonly moment: Moment,
  ) {
    client.on('finished', ({ bytes }) => {
      this.latest.value &&= { ...this.latest.value, replay: bytes };
    });
  }

  async begin(): Promise<void> {
    const { clip, tick, seat, name } = this.moment;
    this.latest.value = null;
    await this.client.watch(clip);
    this.latest.value = { info: await this.client.takeOver({ tick, seat, name }) };
  }
}

/** Takes the seat on screen, or asks which if there is none. */
export function takeOverHere(viewing: Viewing): void {
  const seat = viewing.seat.peek();
  if (viewing.over.peek()) return;
  if (seat === undefined) askForSeat(viewing);
  else takeOver(viewing, seat);
}

function askForSeat(viewing: Viewing): void {
  viewing.playback.pause();
  viewing.open('seat');
}

/** A failure is told to the player. One who picks a seat that is out is asked for another. */
export function takeOver(viewing: Viewing, seat: number): void {
  waitFor('Taking over', (signal, report) => {
    const stop = viewing.replay.client.on('progress', ({ share }) => report(share));
    return prepare(viewing, seat, signal).finally(stop);
  }).then(
    (attempts) =>
      openScreen(<TakenOver attempts={attempts} />, { onClose: () => leave(attempts.client) }),
    (error: unknown) => {
      if (!(error instanceof SeatIsOut)) return alertError(error);
      notify(error.message);
      askForSeat(viewing);
    },
  );
}

async function prepare(viewing: Viewing, seat: number, signal: AbortSignal): Promise<Attempts> {
  const { playback, replay } = viewing;
  const span = runUpTo(playback.tick.peek(), playback.whole);
  playback.pause();
  playback.seek(span.lastTick);
  const moment = await momentOf(replay.client, span, seat, settings.peek().name);
  const attempts = new Attempts(await engineFor(replay.header, signal), moment);
  try {
    await attempts.begin();
    signal.throwIfAborted();
    return attempts;
  } catch (error) {
    leave(attempts.client);
    throw error;
  }
}

function TakenOver({ attempts }: { attempts: Attempts }): JSX.Element | null {
  const latest = attempts.latest.value;
  return latest && <Attempt attempts={attempts} {...latest} />;
}

function Attempt({ attempts, info, replay }: Try & { attempts: Attempts }): JSX.Element {
  const { client, moment } = attempts;
  const { odds } = moment;
  const again = (): void =>
    void attempts.begin().catch((error: unknown) => {
      alertError(error);
      closeScreen();
    });
  const actions = (main: boolean): JSX.Element => (
    <>
      <Button kind={main ? 'primary' : 'plain'} autofocus={main} onClick={again}>
        <Icon name="rematch" />
        Try again
      </Button>
      <DareButton moment={moment} />
    </>
  );
  return (
    <MatchScreen
      {...{ client, info, replay }}
      countCaption={odds}
      onLeave={closeScreen}
      leaveLabel="Back"
      headline={<p class="outlined">You took over: {odds.toLowerCase()}</p>}
      pauseActions={actions(false)}
      resultsActions={actions(true)}
    />
  );
}

function DareButton({ moment }: { moment: Moment }): JSX.Element {
  const { odds } = moment;
  const [daring, setDaring] = useState(false);
  const close = (): void => setDaring(false);
  const actions = (
    <>
      <ShareReplay bytes={moment.clip} cue={{ pov: moment.seat, challenge: true }} primary exact />
      <Button onClick={close}>Done</Button>
    </>
  );
  return (
    <>
      <Button class="is-lesser" title="Challenge a friend" onClick={() => setDaring(true)}>
        <Icon name="trophy" />
        <span>Challenge</span>
      </Button>
      {daring && (
        <Dialog title="Challenge a friend" class="theatre-dialog" onClose={close} actions={actions}>
          <p>
            The link puts them where you started ({odds.toLowerCase()}) and asks, “Can you win from
            here?”
          </p>
        </Dialog>
      )}
    </>
  );
}
