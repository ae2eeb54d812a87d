// The roster. Each row opens what can be done about that person.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seatsIn, teamName, teamsIn } from '../../../game/formats';
import type { Place } from '../../../game/lineUp';
import { chosen } from '../../../game/plan';
import { factionName, factionOf } from '../../../match/picker/Factions';
import { ROLE_WORDS } from '../../../match/picker/RankChoices';
import type { PeerId } from '../../../platform/network/identity';
import { Icon } from '../../../ui/Icon';
import { FactionEmblem } from '../../../view/art/FactionEmblem';
import { Portrait } from '../../../view/art/Portrait';
import { placeOf, placesIn } from '../places';
import { inPlay, memberOf, observersOf, playersOf, seatsOf } from '../roster';
import type { Member } from '../state';
import type { RoomProps } from '../visit';
import { ArmyBotRows } from './ArmyBotRows';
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
  const { level, format, role } = room.plan;
  const places = placesIn(room, visit.client.catalog);
  const unfilled =
    places.length > 0
      ? places.filter(({ person, commands }) => person === undefined && !commands).length
      : seatsIn(format) - players;
  const bots = level && !inPlay(room) ? unfilled : 0;
  return (
    <div class="players" data-armies={places.length > 0}>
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
            <Row
              visit={visit}
              room={room}
              member={member}
              place={placeOf(room, places, member.id)}
              onOpen={() => setOpened(member.id)}
            />
          </li>
        ))}
      </ul>
      <ArmyBotRows visit={visit} places={places} />
      {bots > 0 && (
        <p class="players-bots">
          <Icon name="bot" />
          {bots} {chosen(visit.client.catalog.levels, level).name.toLowerCase()}{' '}
          {role ? 'bot soldier' : 'bot'}
          {bots > 1 && 's'}
        </p>
      )}
      {shown && (
        <MemberDialog visit={visit} room={room} member={shown} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}

interface RowProps extends RoomProps {
  member: Member;
  /** Their place among the armies of the next match. */
  place: Place | undefined;
  onOpen(): void;
}

/** Among armies it is known before the match who will be allies, and so it is shown. */
function teamOf({ room, member, place }: RowProps): number | null {
  if (inPlay(room)) return null;
  if (!place) return member.team;
  return teamsIn(room.plan.format) && seatsOf(room) > 2 ? place.team : null;
}

function Row(props: RowProps): JSX.Element {
  const { visit, room, member, place, onOpen } = props;
  const { catalog } = visit.client;
  const { id, name, ready, away } = member;
  const wins = room.record.find((line) => line.id === id)?.wins ?? 0;
  const ping = visit.pingOf(id);
  const colour = visit.speakers().find((speaker) => speaker.id === id)?.colour ?? null;
  const team = teamOf(props);
  const facts = [
    place && room.plan.role && ROLE_WORDS[place.commands ? 'commander' : 'soldier'].name,
    place?.commands && factionName(catalog, place.faction),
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
      {place?.commands ? (
        <FactionEmblem catalog={catalog} faction={factionOf(catalog, place.faction)} />
      ) : (
        <Portrait
          colour={colour ?? place?.team ?? colourIn(props)}
          mood={away ? 'fallen' : ready ? 'happy' : 'calm'}
        />
      )}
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
