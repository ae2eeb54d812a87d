// Choosing a seat: one to follow, or one to take over.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon, type IconName } from '../../../ui/Icon';
import { Name } from '../../../view/hud/Name';
import { ShortcutList } from './ShortcutList';
import { takeOver } from './takeOver';
import type { PanelProps, TheatreProps } from './viewing';

function Seats({
  viewing,
  onChoose,
  toPlay = false,
}: TheatreProps & { onChoose(seat: number): void; toPlay?: boolean }): JSX.Element {
  const { factions } = viewing.replay.client.catalog;
  // As they stood on opening, so that no button moves under a finger.
  const [seats] = useState(() =>
    viewing.seats.map((row) => ({ ...row, out: toPlay && viewing.isOut(row) })),
  );
  return (
    <div class="theatre-choices" data-armies={!viewing.hasSoldiers}>
      {seats.map(({ seat, name, colour, faction, commands, out }) => {
        const role = viewing.hasSoldiers ? 'Commander' : factions[faction ?? -1]?.name;
        const note = out ? 'out' : commands && role;
        const followed = !out && seat === viewing.following.peek();
        return (
          <Button
            key={seat}
            kind={followed ? 'primary' : 'plain'}
            autofocus={followed}
            disabled={out}
            onClick={() => onChoose(seat)}
          >
            <Name name={name} colour={colour} />
            {note && <small>{note}</small>}
          </Button>
        );
      })}
    </div>
  );
}

export function CameraDialog({ viewing, onClose }: PanelProps): JSX.Element {
  const flying = viewing.orbit.peek() !== null;
  const following = viewing.following.peek();
  const choose = (act: () => void): void => {
    act();
    onClose();
  };
  const camera = (icon: IconName, name: string, chosen: boolean, act: () => void): JSX.Element => (
    <Button kind={chosen ? 'primary' : 'plain'} autofocus={chosen} onClick={() => choose(act)}>
      <Icon name={icon} />
      {name}
    </Button>
  );
  const close = <Button onClick={onClose}>Close</Button>;
  return (
    <Dialog title="Follow" class="theatre-dialog" onClose={onClose} actions={close}>
      <Seats viewing={viewing} onChoose={(seat) => choose(() => viewing.follow(seat))} />
      <div class="theatre-choices">
        {camera('camera', 'Director', following === 'director', () => viewing.follow('director'))}
        {camera('map', 'Whole table', following === null && !flying, () => viewing.follow(null))}
        {!viewing.armies && camera('globe', 'Free camera', flying, () => viewing.fly())}
      </div>
      {viewing.armies && (
        <p class="hint">
          Choose a commander to see only what that side saw
          {viewing.hasSoldiers && ', or a soldier to look through their eyes'}.
        </p>
      )}
      <ShortcutList topic="camera" armies={viewing.armies} />
    </Dialog>
  );
}

export function SeatDialog({ viewing, onClose }: PanelProps): JSX.Element {
  const take = (seat: number): void => {
    onClose();
    takeOver(viewing, seat);
  };
  const cancel = <Button onClick={onClose}>Cancel</Button>;
  return (
    <Dialog title="Take over as" class="theatre-dialog" onClose={onClose} actions={cancel}>
      <Seats viewing={viewing} onChoose={take} toPlay />
      <p class="hint">You play on from this moment, with bots in the other seats.</p>
    </Dialog>
  );
}
