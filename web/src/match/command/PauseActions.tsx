// What a commander's pause menu adds: the guide, the pace of a match alone, the chair, and surrender.

import { useComputed } from '@preact/signals';
import { type Catalog, SOLO_SPEEDS } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import type { Commander } from '../../view/command/commander';
import type { Desk } from '../../view/command/desk';
import type { Clock } from '../../view/command/pace';
import { type TeamChoice, teamChoices } from '../../view/hud/arms/team';
import { steady } from '../../view/hud/scene';
import { GuideButton } from '../guide/GuideButton';
import { canEnd, EndButton } from './Beaten';
import './PauseActions.css';

interface PauseActionsProps {
  desk: Desk;
  catalog: Catalog;
  onResume(): void;
}

/** The id of the faction that is played or followed. */
export function factionInView({ census }: Commander, { factions }: Catalog): string | undefined {
  return factions[census.peek().frame.armies[0]?.faction ?? -1]?.id;
}

export function PauseActions({ desk, catalog, onResume }: PauseActionsProps): JSX.Element {
  const { commander, pace } = desk;
  const commands = useComputed(() => commander.census.value.commands).value;
  const mayEnd = useComputed(
    () => commander.census.value.seat?.out && canEnd(commander.census.value),
  ).value;
  const choices = useMemo(
    () => steady(() => teamChoices(commander.census.value.frame)),
    [commander],
  ).value;
  const vote = choices.find(({ verb }) => verb === 'surrender');
  const decide = (choice: TeamChoice): void => {
    commander.decide(choice);
    onResume();
  };
  const stopTime = (): void => {
    if (!pace?.frozen) pace?.toggle();
    onResume();
  };
  return (
    <>
      {pace && commands && (
        <Button class="pause-freeze" onClick={stopTime}>
          <Icon name="pause" />
          Stop time
        </Button>
      )}
      {pace && <SpeedButton clock={pace.clock} />}
      <GuideButton catalog={catalog} faction={factionInView(commander, catalog)} />
      {commands &&
        choices
          .filter((choice) => choice !== vote || choice.voted)
          .map((choice) => (
            <Button
              key={choice.verb}
              disabled={choice.refusal !== ''}
              title={choice.refusal || choice.detail}
              onClick={() => decide(choice)}
            >
              <Icon name={choice.icon} />
              {choice.voted ? 'Take back your vote' : choice.name}
            </Button>
          ))}
      {commands && !vote?.voted && <SurrenderButton {...{ commander, vote, onResume }} />}
      {mayEnd && <EndButton commander={commander} onEnded={onResume} />}
    </>
  );
}

interface SurrenderProps {
  commander: Commander;
  /** Where the team decides it together. */
  vote: TeamChoice | undefined;
  onResume(): void;
}

function outcomeOf({ commander, vote }: SurrenderProps): string {
  const { allies, frame } = commander.census.peek();
  const needed = frame.choices.find(({ kind }) => kind === vote?.verb)?.needed ?? 1;
  if (needed > 1) return `Your team gives up the match once ${needed} of you have voted to.`;
  return allies.length > 0
    ? 'Your army topples, and your ally fights on alone.'
    : 'Your army topples, and the match counts as a defeat.';
}

function SurrenderButton(props: SurrenderProps): JSX.Element {
  const { commander, vote, onResume } = props;
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const surrender = (): void => {
    commander.surrender();
    onResume();
  };
  const actions = (
    <>
      <Button autofocus onClick={close}>
        Fight on
      </Button>
      <Button kind="danger" onClick={surrender}>
        Surrender
      </Button>
    </>
  );
  return (
    <>
      <Button class="pause-surrender" onClick={() => setAsking(true)}>
        <Icon name="flag" />
        Surrender{vote?.tally && ` (${vote.tally})`}
      </Button>
      {asking && (
        <Dialog title="Surrender?" onClose={close} actions={actions}>
          <p>{outcomeOf(props)}</p>
        </Dialog>
      )}
    </>
  );
}

/** Each press takes the next speed, and the fastest leads round to the slowest. */
function SpeedButton({ clock }: { clock: Clock }): JSX.Element {
  const speed = useComputed(() => clock.speed()).value;
  const next = SOLO_SPEEDS[(SOLO_SPEEDS.indexOf(speed) + 1) % SOLO_SPEEDS.length] ?? 1;
  return (
    <Button onClick={() => clock.setSpeed(next)}>
      <Icon name="fast" />
      Speed {speed}×
    </Button>
  );
}
