// A time trial on the match screen: its ghost, the gap to it, and how the two times compare.

import { useComputed } from '@preact/signals';
import type { Catalog, Setup } from '@tinfront/sim-worker';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gapTo, ghostAt } from '../../game/race/ghost';
import { finishingTime, racerOf } from '../../game/race/times';
import { shown } from '../../game/shown';
import { isolate, lapText } from '../../game/wording';
import { goHome } from '../../platform/navigation';
import { alertError } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { ghostOnStage } from '../ghost';
import { MatchScreen } from '../MatchScreen';
import type { SoloViewProps } from '../solo';
import { ownBest, type Rival, Trial } from './trial';
import './TrialScreen.css';

/** The view of a trial from the picker, an address or Continue, which is against the player's best. */
export async function soloTrial(
  setup: Setup,
  catalog: Catalog,
  signal: AbortSignal,
): Promise<FunctionComponent<SoloViewProps>> {
  const rival = await ownBest(setup, catalog, signal);
  let trial: Trial | undefined;
  return ({ client, info }) => {
    trial ??= new Trial(client, { info, rival });
    return <TrialScreen trial={trial} onLeave={goHome} />;
  };
}

interface TrialScreenProps {
  trial: Trial;
  onLeave(): void;
  leaveLabel?: string;
}

export function TrialScreen({ trial, ...leaving }: TrialScreenProps): JSX.Element {
  const { info, rival, replay } = trial.attempt.value;
  const time =
    useComputed(() => shown.value && finishingTime(shown.value.frame, 0)).value ?? undefined;
  useLayoutEffect(() => {
    ghostOnStage.value = rival && ((tick) => ghostAt(rival.ghost, tick));
    return () => {
      ghostOnStage.value = null;
    };
  }, [rival]);
  const again = (main: boolean): JSX.Element => (
    <Button
      kind={main ? 'primary' : 'plain'}
      autofocus={main}
      onClick={() => trial.again(time).catch(alertError)}
    >
      <Icon name="rematch" />
      {main ? 'Race again' : 'Restart'}
    </Button>
  );
  return (
    <MatchScreen
      {...{ info, replay, ...leaving }}
      client={trial.client}
      overlay={rival && <Gap key={info} rival={rival} />}
      headline={
        time !== undefined && <p class="outlined trial-verdict">{verdictOn(time, rival)}</p>
      }
      pauseActions={again(false)}
      resultsActions={again(true)}
    />
  );
}

function nameOf({ own, ghost }: Rival): string {
  return own ? 'your best' : `${isolate(ghost.name)}’s ghost`;
}

function verdictOn(time: number, rival: Rival | null): string {
  const theirs = rival?.ghost.time;
  if (!rival || theirs === undefined) return 'Copy the link, and a friend can race your ghost';
  const margin = Math.abs(time - theirs).toFixed(2);
  if (Number(margin) === 0) return `A dead heat with ${nameOf(rival)}`;
  return `${margin} s ${time < theirs ? 'ahead of' : 'behind'} ${nameOf(rival)}`;
}

function Gap({ rival }: { rival: Rival }): JSX.Element {
  const { ghost } = rival;
  const gap = useComputed(() => {
    const frame = shown.value?.frame;
    const racer = frame && racerOf(frame, 0);
    const body = frame?.bodies.find(({ seat }) => seat === 0);
    if (frame?.status.phase !== 'playing' || !racer || !body) return undefined;
    const seconds = gapTo(ghost, frame.status.tick, racer.lap, body);
    return seconds === undefined ? undefined : Math.round(10 * seconds) / 10;
  }).value;
  return (
    <section class="trial-gap plate" aria-label="Ghost">
      <small class="clipped">{rival.own ? 'Your best' : nameOf(rival)}</small>
      <span>{ghost.time === undefined ? 'No time' : lapText(ghost.time)}</span>
      <b data-ahead={gap !== undefined && gap <= 0}>
        {gap !== undefined && `${gap > 0 ? '+' : '−'}${Math.abs(gap).toFixed(1)}`}
      </b>
    </section>
  );
}
