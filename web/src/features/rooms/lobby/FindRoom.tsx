// Other people's rooms: by code or pasted link, from the public list, or by Quick match.

import type { Listing } from '@tinfront/relay/protocol';
import { OBSERVERS } from '@tinfront/sim-worker/limits';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useBack } from '../../../platform/navigation';
import { alertError, notify } from '../../../platform/notices';
import { publicRooms } from '../../../platform/relay/client';
import { RelayError } from '../../../platform/relay/config';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Screen } from '../../../ui/Screen';
import { TextField } from '../../../ui/TextField';
import { ModeIcon } from '../../../view/art/ModeIcon';
import { device } from '../../../view/input/device';
import { InvitationError, readInvitation } from '../invitation';
import { ANY_ARENA, CUSTOM_ARENA, quickPick } from '../listing';
import type { Doors } from '../RoomScreen';
import type { Visit } from '../visit';
import { useAddressNotice } from './Publicity';
import './find.css';

const UNNAMED_ARENAS = [
  { id: ANY_ARENA, name: 'Random arena' },
  { id: CUSTOM_ARENA, name: 'Custom arena' },
];

const REFRESH_EVERY = 4000;

interface FindProps {
  visit: Visit;
  doors: Doors;
  onClose(): void;
}

export function FindRoom(props: FindProps): JSX.Element {
  const { visit, doors, onClose } = props;
  useBack(onClose);
  const { ask, notice } = useAddressNotice();
  const found = usePublicRooms(visit.code.value);
  const quickMatch = async (): Promise<void> => {
    const room = quickPick(await othersThan(visit.code.peek()), visit.client.engineId);
    if (room) return doors.join(room.code, false);
    notify(
      'No public room has a seat, so this one is yours. Start, and others can join as you play.',
    );
    doors.open(true);
  };
  const quick = Array.isArray(found) && (
    <Button kind="primary" onClick={() => ask(() => quickMatch().catch(alertError))}>
      <Icon name="bolt" />
      Quick match
    </Button>
  );
  return (
    <Screen title="Find a room" actions={quick}>
      <JoinByCode {...props} />
      <h2 class="outlined find-heading">Public rooms</h2>
      {Array.isArray(found) && found.length > 0 ? (
        <ul class="find-rooms" aria-label="Public rooms">
          {found.map((room) => (
            <PublicRoom
              key={room.code}
              visit={visit}
              room={room}
              onJoin={(watch) => ask(() => doors.join(room.code, watch))}
            />
          ))}
        </ul>
      ) : (
        <NoRooms found={found} />
      )}
      {notice}
    </Screen>
  );
}

function JoinByCode({ visit, doors, onClose }: FindProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const join = (): void => {
    try {
      const { code, watch } = readInvitation(typed);
      if (code === visit.code.peek() && visit.room.peek()) onClose();
      else doors.join(code, watch);
    } catch (error) {
      if (!(error instanceof InvitationError)) throw error;
      setProblem(error.message);
    }
  };
  const edit = (text: string): void => {
    setTyped(text);
    setProblem(undefined);
  };
  return (
    <section class="plate panel find-code">
      <TextField
        label="A friend’s code or link"
        placeholder="Type or paste it here"
        // A phone’s keyboard would cover the list.
        autofocus={device.peek() === 'mouse'}
        value={typed}
        problem={problem}
        onChange={edit}
        onSubmit={join}
      />
      <Button onClick={join}>Join</Button>
    </section>
  );
}

async function othersThan(code: string): Promise<Listing[]> {
  return (await publicRooms()).filter((room) => room.code !== code);
}

/** The list as it stands, why there is none, or null while it loads. */
function usePublicRooms(ownCode: string): Listing[] | Error | null {
  const [found, setFound] = useState<Listing[] | Error | null>(null);
  useEffect(() => {
    const load = (): Promise<void> => othersThan(ownCode).then(setFound, setFound);
    void load();
    const timer = setInterval(() => document.hidden || load(), REFRESH_EVERY);
    return () => clearInterval(timer);
  }, [ownCode]);
  return found;
}

function NoRooms({ found }: { found: Listing[] | Error | null }): JSX.Element {
  const say = (words: string, role: 'status' | 'alert' = 'status'): JSX.Element => (
    <p class="plate panel room-prose" role={role}>
      {words}
    </p>
  );
  if (!found) return say('Looking for rooms…');
  if (Array.isArray(found))
    return say('There are none just now. Quick match opens one for others to find.');
  const none = found instanceof RelayError && found.reason === 'no-relay';
  return none
    ? say('This site keeps no public list. Rooms here are joined by code or link.')
    : say(found.message, 'alert');
}

function PublicRoom(props: {
  visit: Visit;
  room: Listing;
  onJoin(watch: boolean): void;
}): JSX.Element {
  const { visit, room, onJoin } = props;
  const { catalog, engineId } = visit.client;
  const named = (entries: { id: string; name: string }[], id: string): string | undefined =>
    entries.find((entry) => entry.id === id)?.name;
  const facts = [
    named([...UNNAMED_ARENAS, ...catalog.arenas, ...catalog.missions], room.arena),
    named(catalog.rulesets, room.rules),
    room.playing ? 'In play' : 'In the lobby',
    room.observers > 0 && `${room.observers} watching`,
  ];
  const full = room.players >= room.seats;
  return (
    <li class="plate room-card">
      <span class="room-card-picture">
        <ModeIcon mode={room.mode} />
      </span>
      <div class="room-card-words">
        <h3>
          {named(catalog.modes, room.mode) ?? 'Another mode'}{' '}
          <small>
            {room.players} of {room.seats}
          </small>
        </h3>
        <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {room.engineId === engineId ? (
        <div class="row">
          <Button small disabled={room.observers >= OBSERVERS} onClick={() => onJoin(true)}>
            Watch
          </Button>
          <Button small kind="primary" disabled={full} onClick={() => onJoin(false)}>
            {full ? 'Full' : 'Join'}
          </Button>
        </div>
      ) : (
        <p class="hint">Another version</p>
      )}
    </li>
  );
}
