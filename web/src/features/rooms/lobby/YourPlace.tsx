// The choices that each person makes for themselves: a team, a role, a faction, and whether to play or watch.

import type { JSX } from 'preact';
import { armiesWith, commandPlan } from '../../../game/commandPlans';
import { teamName, teamsIn } from '../../../game/formats';
import type { FactionChoice } from '../../../game/lineUp';
import { changeSettings, settings } from '../../../game/settings/settings';
import { FactionButton } from '../../../match/picker/Factions';
import { ROLE_WORDS, RolePicker } from '../../../match/picker/RankChoices';
import { notify } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Picker } from '../../../ui/Picker';
import { placeOf, placesIn } from '../places';
import { hasPlace, hasPlaceOn, inPlay, memberOf, seatsOf } from '../roster';
import type { Member, RoomState } from '../state';
import type { RoomProps } from '../visit';

export function YourTeam({ visit, room }: RoomProps): JSX.Element | null {
  const me = memberOf(room, visit.me);
  if (!me) return null;
  return (
    <TeamPicker
      label="Your team"
      room={room}
      member={me}
      onChange={(team) => visit.wish({ team })}
    />
  );
}

export function YourRole({ visit, room }: RoomProps): JSX.Element | null {
  const me = memberOf(room, visit.me);
  const place = placeOf(room, placesIn(room, visit.client.catalog), visit.me);
  if (!room.plan.role || !me || !place) return null;
  const role = me.commands ? 'commander' : 'soldier';
  const thwarted = place.commands
    ? 'No soldier’s place is left, so you start in the chair.'
    : 'The chair is taken, so you start as a soldier.';
  return (
    <RolePicker
      label="Your role"
      value={role}
      hint={place.commands === Boolean(me.commands) ? ROLE_WORDS[role].blurb : thwarted}
      onChange={(wanted) => visit.wish({ commands: wanted === 'commander' })}
    />
  );
}

/** Only a commander has one. The choice is also kept for Command's own screen, and for the next room. */
export function YourFaction({ visit, room }: RoomProps): JSX.Element | null {
  const me = memberOf(room, visit.me);
  const { catalog } = visit.client;
  const inChair = placeOf(room, placesIn(room, catalog), visit.me)?.commands;
  if (!me || me.watching || !(room.plan.commands || inChair)) return null;
  const choose = (faction: FactionChoice): void => {
    visit.wish({ faction });
    const last = commandPlan(catalog, settings.peek().lastCommand);
    changeSettings({ lastCommand: { ...last, armies: armiesWith(last, 0, { faction }) } });
  };
  return (
    <FactionButton
      catalog={catalog}
      label="Your faction"
      labelled
      value={me.faction ?? null}
      onChange={choose}
    />
  );
}

/** Moves between playing and watching. */
export function SeatButton({ visit, room }: RoomProps): JSX.Element | null {
  const watching = memberOf(room, visit.me)?.watching;
  if (!watching && (inPlay(room) || !hasPlace(room, true))) return null;
  const free = hasPlace(room, !watching);
  const label = watching ? 'Take a seat' : 'Just watch';
  return (
    <Button
      small
      kind={watching ? 'primary' : 'plain'}
      disabled={!free}
      onClick={() => visit.wish({ watching: !watching })}
    >
      <Icon name={watching ? 'person' : 'eye'} />
      {free ? label : 'No free seat'}
    </Button>
  );
}

interface TeamPickerProps {
  label: string;
  room: RoomState;
  member: Member;
  onChange(team: number | null): void;
}

export function TeamPicker({ label, room, member, onChange }: TeamPickerProps): JSX.Element | null {
  const { format } = room.plan;
  // With only two seats, people are against each other whatever they choose.
  if (!teamsIn(format) || seatsOf(room) === 2 || member.watching || inPlay(room)) return null;
  const teams = format.map((_, team) => ({ value: team, label: teamName(team) }));
  const choose = (team: number | null): void => {
    if (team === member.team) return;
    if (hasPlaceOn(room, team)) onChange(team);
    else notify('That team is full.');
  };
  return (
    <Picker
      label={label}
      value={member.team}
      onChange={choose}
      options={[{ value: null, label: 'Any' }, ...teams]}
    />
  );
}
