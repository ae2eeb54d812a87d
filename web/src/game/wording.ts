// Numbers and outcomes in the players' words.

import type {
  Catalog,
  Frame,
  MatchInfo,
  MissionInfo,
  ModeInfo,
  QuestRow,
  SeatRow,
  Setup,
  Status,
  TeamRow,
} from '@tinfront/sim-worker';
import { hasRanks } from './chair';
import { seatOf } from './readings';

/** Rounds up, so that 0:00 shows only when the time is out. */
export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** A lap's or a race's time, rounded as the scoreboard's are: "1:04.25". */
export function lapText(seconds: number, places = 2): string {
  const parts = 10 ** places;
  const all = Math.round(seconds * parts);
  return `${clockText(Math.floor(all / parts))}.${String(all % parts).padStart(places, '0')}`;
}

/** A place among at most twenty. */
export function placeText(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

export function missionOf(
  catalog: Catalog,
  { mode, map }: Pick<Setup, 'mode'> & { map: string | null },
): MissionInfo | undefined {
  const scripted = catalog.modes.some(({ id, scripted }) => id === mode && scripted);
  return scripted ? catalog.missions.find(({ id }) => id === map) : undefined;
}

/**
 * The mode as this match is billed: under its mission's name, or with its twist. A replay from
 * another engine may be of a mode that this catalog lacks.
 */
export function modeOf(catalog: Catalog, { setup }: MatchInfo): ModeInfo | undefined {
  const mode = catalog.modes.find(({ id }) => id === setup.mode);
  const twist = catalog.twists.find(({ id }) => id === setup.options?.coop?.twist);
  const billing = missionOf(catalog, setup) ?? mode;
  if (!mode || !billing) return undefined;
  const blurb = twist ? `${twist.name}: ${twist.blurb}` : billing.blurb;
  return { ...mode, name: billing.name, blurb };
}

type Goal = Pick<ModeInfo, 'unit' | 'countsDown'> | undefined;

function amountText(mode: Goal, limit: number): string {
  const plural = mode?.unit ?? 'points';
  return `${limit} ${limit === 1 ? plural.replace(/s$/, '') : plural}`;
}

/** What ends the match: "First to 20 kills". */
export function goalText(mode: Goal, limit: number): string {
  const amount = amountText(mode, limit);
  return mode?.countsDown ? `Drain their ${amount}` : `First to ${amount}`;
}

/** The same for any match. A squad races nobody. */
export function aimText(mode: ModeInfo | undefined, { limit }: Status, quest?: QuestRow): string {
  if (mode?.soldiers) return `${goalText(mode, limit)}, or topple their base`;
  if (mode?.commands) return 'The last side with a building wins';
  if (!quest) return goalText(mode, limit);
  if (quest.stages === undefined) return 'Last as long as you can';
  return `${mode?.scripted ? 'Carry out' : 'Beat'} ${amountText(mode, quest.stages)}`;
}

/** The same in the few letters that fit under the clock. */
export function shortGoalText(mode: Goal, limit: number, round: number | undefined): string {
  if (round !== undefined) return `Round ${round} · to ${limit}`;
  return `${mode?.countsDown ? 'from' : 'to'} ${amountText(mode, limit)}`;
}

export interface Verdict {
  /** How it went for the viewer. One who only watched has neither won nor lost. */
  outcome: 'won' | 'lost' | 'drawn' | 'watched';
  title: string;
  detail: string;
  /** The winner's colour. */
  colour: number | undefined;
}

/** Whether an endless run has stopped only because its replay is full. */
export function isHandingOver({ phase, endedBy, untimed }: Status, quest: QuestRow): boolean {
  return phase === 'over' && endedBy === 'clock' && untimed && quest.stages === undefined;
}

function squadVerdict(status: Status, quest: QuestRow): Verdict {
  const colour = undefined;
  if (status.winner !== undefined) {
    return { outcome: 'won', title: 'Victory!', detail: 'The table is yours', colour };
  }
  if (isHandingOver(status, quest)) {
    return { outcome: 'drawn', title: 'Onward!', detail: 'The run goes on', colour };
  }
  const detail = status.endedBy === 'clock' ? 'The time ran out' : 'Nobody was left standing';
  return {
    outcome: 'lost',
    title: quest.stages === undefined ? 'Run over' : 'Defeat',
    detail,
    colour,
  };
}

/** One who races alone beats nobody. */
function trialVerdict({ finished, time }: Frame['racers'][number]): Verdict {
  const [title, detail] = finished
    ? [lapText(time), 'At the flag']
    : ['No time', 'The clock ran out'];
  return { outcome: 'watched', title, detail, colour: undefined };
}

/** An army that still stands has lost on the clock, or else its tickets. */
function howBeaten({ status, markers }: Frame, isOut: boolean): string {
  if (status.endedBy === 'surrender' && isOut) return 'surrendered';
  if (status.endedBy !== 'clock' && isOut) return 'lost every building';
  if (!markers.some(({ kind }) => kind === 'beacon')) return 'had fewer buildings at the end';
  return status.endedBy === 'clock' ? 'finished behind' : 'ran out of tickets';
}

/** A side of commanders goes by their names, "Ada and Bolt", and one with soldiers by its own. */
export function sideName(frame: Frame, { team, name }: TeamRow): string {
  const seats = hasRanks(frame) ? [] : frame.seats.filter((row) => row.team === team);
  return seats.map((row) => isolate(row.name)).join(' and ') || name;
}

/** It tells how the runner-up lost. One who went out before that is told who won. */
function armiesVerdict(frame: Frame, winner: TeamRow, own: SeatRow | undefined): Verdict {
  const { colour } = winner;
  const second = frame.teams.find((team) => team !== winner) ?? winner;
  const beaten = frame.seats.filter(({ team }) => team === second.team);
  const how = howBeaten(
    frame,
    beaten.every(({ out }) => out),
  );
  const detail = `${sideName(frame, second)} ${how}`;
  const wins = `${sideName(frame, winner)} ${beaten.length > 1 && !hasRanks(frame) ? 'win' : 'wins'}`;
  if (!own) return { outcome: 'watched', title: wins, detail, colour };
  if (own.team === winner.team) return { outcome: 'won', title: 'Victory!', detail, colour };
  const lost =
    own.team === second.team ? `${beaten.length > 1 ? 'Your team' : 'You'} ${how}` : wins;
  return { outcome: 'lost', title: 'Defeat', detail: lost, colour };
}

/** The result of the round or match that has just ended, as told to the player in `ownSeat`. */
export function readVerdict(frame: Frame, ownSeat: number | null): Verdict | null {
  const { phase, winner, endedBy, teamplay } = frame.status;
  if (phase !== 'over' && phase !== 'roundOver') return null;
  const [quest] = frame.quest;
  if (quest) return squadVerdict(frame.status, quest);
  const over = phase === 'over';
  // Only an arena that is played from both ends has a break and no rounds.
  if (!over && frame.status.round === undefined) {
    const detail = 'The teams change ends';
    return { outcome: 'watched', title: 'Half time', detail, colour: undefined };
  }
  const [racer, rival] = frame.racers;
  if (racer && !rival) return trialVerdict(racer);
  const how = endedBy === 'clock' ? ' on time' : '';
  const team = frame.teams.find((each) => each.team === winner);
  if (!team) {
    const detail = endedBy === 'clock' ? 'Level when the time ran out' : 'Nothing between them';
    return { outcome: 'drawn', title: over ? 'Draw' : 'Round drawn', detail, colour: undefined };
  }
  const { colour } = team;
  const own = seatOf(frame, ownSeat);
  if (frame.armies.length > 0 || hasRanks(frame)) return armiesVerdict(frame, team, own);
  const name = isolate(team.name);
  const stake = over ? 'the match' : 'the round';
  if (!own) {
    const detail = `${over ? 'Match' : 'Round'} over${how}`;
    return { outcome: 'watched', title: `${name} wins`, detail, colour };
  }
  if (own.team !== winner) {
    const title = over ? 'Defeat' : 'Round lost';
    return { outcome: 'lost', title, detail: `${name} wins ${stake}${how}`, colour };
  }
  const detail = `${teamplay ? 'Your team wins' : 'You win'} ${stake}${how}`;
  return { outcome: 'won', title: over ? 'Victory!' : 'Round won!', detail, colour };
}
