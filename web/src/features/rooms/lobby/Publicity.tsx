// Listing a room in public, and the notice that comes before any dealing with strangers.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { notify } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { Toggle } from '../../../ui/Toggle';
import { newAddress } from '../invitation';
import { goPrivate } from '../privacy';
import type { RoomProps } from '../visit';

let accepted = false;

/** `ask` runs an action once the player has accepted the notice, which is asked once a page. */
export function useAddressNotice(): { ask(action: () => void): void; notice: JSX.Element | null } {
  const [pending, setPending] = useState<{ action(): void } | null>(null);
  const close = (): void => setPending(null);
  const accept = (): void => {
    accepted = true;
    close();
    pending?.action();
  };
  const actions = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button kind="primary" autofocus onClick={accept}>
        Go public
      </Button>
    </>
  );
  return {
    ask: (action) => (accepted ? action() : setPending({ action })),
    notice: pending && (
      <Dialog title="Playing with strangers" onClose={close} actions={actions}>
        <p class="room-prose">
          Players connect straight to each other, so anyone who joins a public room can learn your
          IP address, and from it roughly where you are. In a private room, only those who have the
          link can.
        </p>
      </Dialog>
    ),
  };
}

export function PublicSwitch({ visit, room }: RoomProps): JSX.Element | null {
  const { ask, notice } = useAddressNotice();
  if (!visit.uplink.canList.value) return null;
  const words = room.listed
    ? 'Anyone can find this room, and learn its players’ IP addresses.'
    : 'Only those who have the link can join.';
  if (!visit.hosting) {
    return (
      <p class="hint">
        <Icon name={room.listed ? 'globe' : 'lock'} /> {words}
      </p>
    );
  }
  const list = (): void => visit.edit((now) => ({ ...now, listed: true }));
  const unlist = (): void => {
    visit.edit((now) => goPrivate(now, newAddress()));
    notify('The room has a new code and link. Everyone in it stays.');
  };
  return (
    <>
      <Toggle
        label="Public room"
        hint={words}
        value={room.listed}
        onChange={(listed) => (listed ? ask(list) : unlist())}
      />
      {notice}
    </>
  );
}
