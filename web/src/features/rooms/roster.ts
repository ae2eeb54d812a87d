// The changes that a host makes to a room. Each takes a state and gives the next.

import type { RefereeCandidate, Setup } from '@tinfront/sim-worker';
import { OBSERVERS, SQUAD_SEATS, VERSUS_SEATS } from '@tinfront/sim-worker/limits';
import { seatsIn, teamsIn } from '../../game/formats';
import type { Entrant } from '../../game/lineUp';
import { type MatchPlan, SMALL_MATCH } from '../../game/plan';
import { distinctName } from '../../game/settings/name';
import type { PeerId } from '../../platform/network/identity';
import type { Wish } from './messages';
import { MEMORY, type Member, type RoomAddress, type RoomState } from './state';

export function emptyRoom(address: RoomAddress, plan: MatchPlan, listed = false): RoomState {
  const history = { moves: 0, term: 0, played: 0, match: null, kicked: [], record: [] };
  return { ...address, ...history, plan, listed, members: [] };
}

export function memberOf(room: RoomState, id: PeerId): Member | undefined {
  return room.members.find((member) => member.id === id);
}

/** Those who are here to play, in the order in which they will be seated. */
export function playersOf(room: RoomState): Member[] {
  return room.members.filter((member) => !member.watching && !member.away);
}

/** The players, as a plan seats them. */
export function entrantsOf(room: RoomState): Entrant[] {
  return playersOf(room).map(({ name, team, faction, commands = false }) => ({
    name,
    team: team ?? undefined,
    faction: faction ?? null,
    commands,
  }));
}

export function observersOf(room: RoomState): Member[] {
  return room.members.filter((member) => member.watching && !member.away);
}

/** A match that is under way may be on a smaller arena than its plan allows. */
export function seatsOf(room: RoomState): number {
  const { plan, match, seats = SMALL_MATCH } = room;
  if (plan.commands) return seatsIn(plan.format);
  if (plan.coop) return SQUAD_SEATS;
  return (inPlay(room) && match?.seats) || seats;
}

/** Whether one more could play, or watch. A place that is being kept for someone is not free. */
export function hasPlace(room: RoomState, watching: boolean): boolean {
  const taken = room.members.filter((member) => member.watching === watching);
  return taken.length < (watching ? OBSERVERS : seatsOf(room));
}

/** Whether this member is watching, and could not play if they wished to. */
export function isBenched(room: RoomState, id: PeerId): boolean {
  return Boolean(memberOf(room, id)?.watching) && !hasPlace(room, false);
}

/** Whether one more could choose this team. Anyone can choose none. */
export function hasPlaceOn({ plan, members }: RoomState, team: number | null): boolean {
  if (team === null) return true;
  const size = teamsIn(plan.format) > 0 ? (plan.format[team] ?? 0) : 0;
  return members.filter((member) => member.team === team).length < size;
}

/** Why a match cannot start as things are, or null if it can. */
export function whyNotStart(room: RoomState): string | null {
  const [first, ...others] = playersOf(room);
  if (!first) return 'Someone must take a seat.';
  if (observersOf(room).length > OBSERVERS) return `At most ${OBSERVERS} can watch a match.`;
  // A bot takes any chair that is left empty.
  if (room.plan.level || room.plan.coop || room.plan.role) return null;
  if (others.length === 0) return 'Invite a friend, or add bots.';
  const teams = teamsIn(room.plan.format);
  const wishes = [first, ...others].map(({ team }) => team);
  if (wishes.length < teams)
    return `${teams} teams need ${teams} players. Invite more, or add bots.`;
  const manned = new Set(wishes.filter((team) => team !== null)).size;
  const undecided = wishes.filter((team) => team === null).length;
  return manned + undecided < teams ? 'A team is empty. Move someone, or add bots.' : null;
}

/** Whether a match is under way. */
export function inPlay(room: RoomState): boolean {
  return room.match !== null && !room.match.over;
}

/** `wanted`, numbered if another member or another member's soldier goes by it. */
function nameFor(room: RoomState, id: PeerId, wanted: string): string {
  const others = room.members.filter((member) => member.id !== id);
  const soldiers = inPlay(room) ? others.flatMap(({ playingAs }) => playingAs ?? []) : [];
  return distinctName(wanted, [...others.map(({ name }) => name), ...soldiers]);
}

export function rename(room: RoomState, member: Member, wanted: string): RoomState {
  const name = wanted === member.name ? wanted : nameFor(room, member.id, wanted);
  if (name === member.name) return room;
  const playing = inPlay(room) && !member.watching;
  const playingAs = playing ? (member.playingAs ?? member.name) : undefined;
  return amend(room, member.id, { name, playingAs });
}

/** Adds a newcomer, as an observer if the seats are taken. Null if there is no place. */
export function admit(
  room: RoomState,
  id: PeerId,
  wanted: string,
  watch: boolean,
  { faction, commands }: Pick<Member, 'faction' | 'commands'> = {},
): RoomState | null {
  const watching = watch || !hasPlace(room, false);
  if (!hasPlace(room, watching) || room.members.length >= VERSUS_SEATS + OBSERVERS) return null;
  const name = nameFor(room, id, wanted);
  const waiting = watching && !watch;
  const member = { id, name, watching, waiting, team: null, ready: false, away: false };
  return { ...room, members: [...room.members, { ...member, faction, commands }] };
}

export function amend(room: RoomState, id: PeerId, change: Partial<Member>): RoomState {
  const members = room.members.map((each) => (each.id === id ? { ...each, ...change } : each));
  return { ...room, members };
}

/** Grants what can be granted of a wish. A player keeps a seat until the match is over. */
export function grant(room: RoomState, id: PeerId, wish: Wish): RoomState {
  const member = memberOf(room, id);
  if (!member) return room;
  const { watching = member.watching, team = member.team, ready = member.ready } = wish;
  const { faction = member.faction, commands = member.commands } = wish;
  const moves = watching !== member.watching;
  if (moves && (!hasPlace(room, watching) || (watching && inPlay(room)))) return room;
  if (team !== member.team && !hasPlaceOn(room, team)) return room;
  return amend(room, id, {
    watching,
    waiting: member.waiting && watching,
    team: watching ? null : team,
    faction,
    commands: commands || undefined,
    ready: ready && !watching,
  });
}

export function remove(room: RoomState, id: PeerId): RoomState {
  return { ...room, members: room.members.filter((member) => member.id !== id) };
}

export function kick(room: RoomState, id: PeerId): RoomState {
  const record = room.record.filter((line) => line.id !== id);
  return { ...remove(room, id), record, kicked: [...room.kicked, id].slice(-MEMORY) };
}

/**
 * Changes the plan. Those whose team has no place for them in it are dealt like anyone else, and
 * those who came too late for its seats watch, until a plan has more.
 */
export function replan(
  room: RoomState,
  plan: MatchPlan,
  seats = room.seats ?? SMALL_MATCH,
): RoomState {
  return reseat(room, { plan, seats });
}

function reseat(room: RoomState, change: Partial<RoomState>): RoomState {
  const next: RoomState = { ...room, ...change, members: [] };
  let opened =
    seatsOf(next) > seatsOf(room)
      ? seatsOf(next) - room.members.filter(({ watching }) => !watching).length
      : 0;
  for (const member of room.members) {
    const benched = !member.watching && !inPlay(next) && !hasPlace(next, false);
    if (benched)
      next.members.push({ ...member, watching: true, waiting: true, ready: false, team: null });
    else if (member.waiting && !inPlay(next) && opened-- > 0)
      next.members.push({ ...member, watching: false, waiting: false });
    else next.members.push(hasPlaceOn(next, member.team) ? member : { ...member, team: null });
  }
  return next;
}

/** Starts a match whose setup seats `playersOf(room)`. */
export function startMatch(
  room: RoomState,
  setup: Setup,
  candidates: RefereeCandidate[],
  seats = seatsOf(room),
): RoomState {
  const starters = [...playersOf(room), ...observersOf(room)].map((member) => member.id);
  const members = room.members.map((member) => ({ ...member, ready: false, playingAs: undefined }));
  const match = { setup, seats, starters, candidates, over: false };
  return { ...room, members, match, played: room.played + 1 };
}

/** A bot that minds the seat of someone who has gone wins nothing for them. */
export function finishMatch(room: RoomState, winners: PeerId[]): RoomState {
  if (!room.match || room.match.over) return room;
  const lines = new Map(room.record.map((line) => [line.id, line]));
  for (const { id, name } of playersOf(room)) {
    const wins = (lines.get(id)?.wins ?? 0) + (winners.includes(id) ? 1 : 0);
    lines.set(id, { id, name, wins });
  }
  const record = [...lines.values()].sort((a, b) => b.wins - a.wins).slice(0, MEMORY);
  const ended = { record, match: { ...room.match, over: true } };
  const grows = seatsOf({ ...room, ...ended }) > seatsOf(room);
  return grows ? reseat(room, ended) : { ...room, ...ended };
}

/** The wins of those who are in the room, under the names that they have now. */
export function recordOf(room: RoomState): RoomState['record'] {
  return room.record.flatMap((line) => {
    const member = memberOf(room, line.id);
    return member ? { ...line, name: member.name } : [];
  });
}
