// What can be done about one person: rename yourself, mute another, or as host move or remove them.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { distinctName } from '../../../game/settings/name';
import { settings } from '../../../game/settings/settings';
import { RolePicker } from '../../../match/picker/RankChoices';
import { NameField } from '../../../match/settings/NameField';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Toggle } from '../../../ui/Toggle';
import { grant, inPlay, kick } from '../roster';
import type { Member } from '../state';
import type { RoomProps } from '../visit';
import { TeamPicker } from './YourPlace';

export function MemberDialog(props: RoomProps & { member: Member; onClose(): void }): JSX.Element {
  const { visit, room, member, onClose } = props;
  const { id } = member;
  const mine = id === visit.me;
  const others = room.members.filter((other) => other.id !== id).map(({ name }) => name);
  const numbered = distinctName(settings.value.name, others) !== settings.value.name;
  const commanding = visit.hosting && !mine;
  const [unfinished, setUnfinished] = useState(false);
  const actions = (
    <>
      {commanding && (
        <Button kind="danger" onClick={() => visit.edit((now) => kick(now, id))}>
          Kick
        </Button>
      )}
      <Button autofocus disabled={unfinished} onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={member.name} onClose={onClose} actions={actions}>
      {mine ? (
        <>
          <NameField onProblem={setUnfinished} />
          {numbered && (
            <p class="hint">
              Here you are <bdi>{member.name}</bdi>, as no two players can share a name.
            </p>
          )}
        </>
      ) : (
        <Toggle
          label="Mute"
          hint="Hides their chat, callouts and pings from you."
          value={visit.chat.muted.value.has(id)}
          onChange={(muted) => visit.chat.mute(id, muted)}
        />
      )}
      {commanding && (
        <TeamPicker
          label="Team"
          room={room}
          member={member}
          onChange={(team) => visit.edit((now) => grant(now, id, { team }))}
        />
      )}
      {commanding && room.plan.role && !member.watching && !inPlay(room) && (
        <RolePicker
          label="Role"
          value={member.commands ? 'commander' : 'soldier'}
          onChange={(role) =>
            visit.edit((now) => grant(now, id, { commands: role === 'commander' }))
          }
        />
      )}
    </Dialog>
  );
}
