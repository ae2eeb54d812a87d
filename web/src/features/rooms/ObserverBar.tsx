// An observer's controls: whom to follow, and the way into a seat.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { hasRanks, seatsToWatch } from '../../game/chair';
import { atTable, shown, useStandings } from '../../game/shown';
import { ViewButton } from '../../match/ViewButton';
import { Button } from '../../ui/Button';
import { Chevron } from '../../ui/Chevron';
import { Icon } from '../../ui/Icon';
import { Badge } from '../../view/art/Badge';
import { SeatButton } from './lobby/YourPlace';
import type { RoomProps } from './visit';

interface ObserverBarProps extends RoomProps {
  onChat(): void;
}

export function ObserverBar({ visit, room, onChat }: ObserverBarProps): JSX.Element {
  const followed = useComputed(() => shown.value?.frame.status.seat ?? null).value;
  const frame = useStandings()?.frame;
  const seats = frame ? seatsToWatch(frame) : [];
  const views = [...seats.map(({ seat }) => seat), null];
  const step = (by: number): void =>
    visit.client.follow(views.at((views.indexOf(followed) + by) % views.length) ?? null);
  const seat = seats.find((row) => row.seat === followed);
  return (
    <div class="observer-bar" role="toolbar" aria-label="Watching">
      <Button small aria-label="Previous player" onClick={() => step(-1)}>
        <Chevron toward="left" />
      </Button>
      <p class="plate" role="status">
        {seat ? <Badge colour={seat.colour} /> : <Icon name="eye" />}
        <bdi>{seat?.name ?? 'Whole table'}</bdi>
        {frame && hasRanks(frame) && seat?.commands && <small>Commander</small>}
      </p>
      <Button small aria-label="Next player" onClick={() => step(1)}>
        <Chevron toward="right" />
      </Button>
      {!atTable.value && <ViewButton onFirstPerson={() => seat || step(1)} />}
      <SeatButton visit={visit} room={room} />
      <Button small aria-label="Chat" onClick={onChat}>
        <Icon name="chat" />
      </Button>
    </div>
  );
}
