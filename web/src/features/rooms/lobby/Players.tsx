// The roster. Each row opens what can be done about that person.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seatsIn } from '../../../game/formats';
import { chosen } from '../../../game/plan';
import type { PeerId } from '../../../platform/network/identity';
import { Icon } from '../../../ui/Icon';
import { Portrait } from '../../../view/art/Portrait';
import { inPlay, memberOf, observersOf, playersOf, seatsOf } from '../roster';
import { teamName } from '../sides';
import type { Member } from '../state';
import type { RoomProps } from '../visit';
import { MemberDialog } from './MemberDialog';
import './players.css';

/** The white of an observer. */
const UNPAINTED = 3;

export function Players({ visit, room }: RoomProps): JSX.Element {
  const [opened, setOpened] = useState<PeerId | null>(null);
  const shown = opened && memberOf(room, opened);
  const players = playersOf(room).length;
  const observers = observersOf(room).length;
  const members = room.members.toSorted((a, b) => Number(a.watching) - Number(b.watching));
  const { level, format } = room.plan;
  const bots = level && !inPlay(room) ? seatsIn(format) - players : 0;
  return (
    <div class="players">
      <h2>
        Players
        <small>
          {players} of {seatsOf(room)}
          {observers > 0 && `, ${observers} watching`}
        </small>
      </h2>
      <ul aria-label="Players">
        {members.map((member) => (
          <li key={member.id}>
            <Row visit={visit} room={room} member={member} onOpen={() => setOpened(member.id)} />
          </li>
        ))}
      </ul>
      {bots > 0 && (
        <p class="players-bots">
          <Icon name="bot" />
          {bots} {chosen(visit.client.catalog.levels, level).name.toLowerCase()}{' '}
          {bots > 1 ? 'bots' : 'bot'}
        </p>
      )}
      {shown && (
        <MemberDialog visit={visit} room={room} member={shown} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}

function Row(props: RoomProps & { member: Member; onOpen(): void }): JSX.Element {
  const { visit, room, member, onOpen } = props;
  const { id, name, ready, away } = member;
  const wins = room.record.find((line) => line.id === id)?.wins ?? 0;
  const ping = visit.uplink.pings.value.get(id);
  const colour = visit.speakers().find((speaker) => speaker.id === id)?.colour ?? null;
  const team = inPlay(room) ? null : member.team;
  const facts = [
    id === visit.me && 'You',
    id === visit.host.value && 'Host',
    member.watching && 'Watching',
    visit.chat.muted.value.has(id) && 'Muted',
    away ? 'Reconnecting' : ping !== undefined && `${Math.round(ping)} ms`,
  ];
  return (
    <button
      type="button"
      class="player"
      data-away={away}
      data-watching={member.watching}
      onClick={onOpen}
    >
      <Portrait
        colour={colour ?? colourIn(props)}
        mood={away ? 'fallen' : ready ? 'happy' : 'calm'}
      />
      <span class="player-words">
        <bdi>{name}</bdi>
        <small class="hint">{facts.filter(Boolean).join(' · ')}</small>
      </span>
      {wins > 0 && (
        <span class="player-wins" role="img" aria-label={`${wins} won`}>
          <Icon name="trophy" />
          {wins}
        </span>
      )}
      {id === visit.host.value && <Icon name="crown" class="player-crown" />}
      {team !== null && <span class="player-tag">{teamName(team)}</span>}
      {ready && <span class="player-tag player-ready">Ready</span>}
      <Icon name={id === visit.me ? 'edit' : 'menu'} class="player-more" />
    </button>
  );
}

/** Until a match deals the colours, the portraits differ only to tell the rows apart. */
function colourIn({ room, member }: RoomProps & { member: Member }): number {
  if (member.watching) return UNPAINTED;
  return room.members.filter(({ watching }) => !watching).indexOf(member);
}
