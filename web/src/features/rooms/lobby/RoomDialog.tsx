// The lobby's essentials over a running match: the link, the roster, and for the host a way to end it.

import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { inPlay } from '../roster';
import type { RoomProps } from '../visit';
import { Invite } from './Invite';
import { Players } from './Players';
import { PublicSwitch } from './Publicity';
import { Warnings } from './Warnings';

export function RoomDialog({ visit, room, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const actions = (
    <>
      {visit.hosting && inPlay(room) && (
        <Button kind="danger" onClick={() => visit.edit((now) => ({ ...now, match: null }))}>
          End match for all
        </Button>
      )}
      <Button autofocus onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Room" class="room-dialog" onClose={onClose} actions={actions}>
      <Warnings visit={visit} room={room} />
      <Players visit={visit} room={room} />
      <div class="room-dialog-invite">
        <Invite code={room.code} />
        <PublicSwitch visit={visit} room={room} />
      </div>
    </Dialog>
  );
}
