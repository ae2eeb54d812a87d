// "Can you win from here?": what a challenge link asks when its moment comes.

import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { shown } from '../../../game/shown';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { Name } from '../../../view/hud/Name';
import { oddsText } from './odds';
import { takeOver } from './takeOver';
import type { PanelProps, Viewing } from './viewing';

/** Asks each time that the replay comes to rest on the moment. */
export function useChallenge(viewing: Viewing): void {
  const due = useComputed(() => {
    const status = shown.value?.frame.status;
    return status !== undefined && status.tick === viewing.dare?.tick && status.phase !== 'over';
  });
  useSignalEffect(() => {
    if (due.value) viewing.open('challenge');
  });
}

export function ChallengeDialog({ viewing, onClose }: PanelProps): JSX.Element | null {
  const { dare, playback, replay } = viewing;
  const frame = shown.peek()?.frame;
  const own = viewing.seats.find(({ seat }) => seat === dare?.seat) ?? viewing.seats[0];
  if (!frame || !own) return null;
  const accept = (): void => {
    onClose();
    takeOver(viewing, own.seat);
  };
  const watch = (): void => {
    onClose();
    playback.toggle();
  };
  const actions = (
    <>
      <Button onClick={watch}>{playback.ended.value ? 'Watch again' : 'Watch on'}</Button>
      <Button onClick={onClose}>Look around</Button>
      <Button kind="primary" autofocus onClick={accept}>
        <Icon name="crosshair" />
        Take over
      </Button>
    </>
  );
  const mode = replay.client.catalog.modes.find(({ id }) => id === replay.header.mode);
  return (
    <Dialog
      title="Can you win from here?"
      class="theatre-dialog theatre-challenge"
      onClose={onClose}
      actions={actions}
    >
      <p class="row">
        You are <Name name={own.name} colour={own.colour} /> · {oddsText(frame, own)}
      </p>
      <p class="hint">
        {mode?.name ?? replay.header.mode} on {replay.info.arena.name}. Bots play everyone else.
      </p>
    </Dialog>
  );
}
