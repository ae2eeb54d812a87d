// The soldiers who fight beside a commander's army: how each stands, and what it is asking for.

import type { AidInfo, Frame, SoldierRow } from '@tinfront/sim-worker';
import { gauge, seatOf } from '../../game/readings';
import type { Census } from './census';

export interface Soldier extends Pick<SoldierRow, 'seat' | 'colour' | 'tin'> {
  name: string;
  /** A share of full health. */
  health: number;
  fallen: boolean;
  /** A word or two on what it is doing. */
  doing: string;
}

export interface Request {
  seat: number;
  name: string;
  aid: AidInfo;
  /** Why it cannot be answered now. Empty if it can. */
  refusal: string;
}

/** Those of the viewer's own army, and none for someone who does not command it. */
export function soldierRows({ frame, seat, commands }: Census): SoldierRow[] {
  return commands ? frame.soldiers.filter(({ team }) => team === seat?.team) : [];
}

function doingOf(row: SoldierRow, respawn: number | undefined): string {
  if (row.body === undefined)
    return respawn === undefined ? 'Fallen' : `Back in ${Math.max(1, Math.ceil(respawn))}`;
  if (row.helps !== undefined) return 'Building';
  if (row.squad > 0) return `Leads ${row.squad}`;
  if (row.mark === undefined) return 'No mark';
  return row.following ? 'Following' : 'Off mark';
}

export function soldierOf(frame: Frame, row: SoldierRow): Soldier {
  const { seat, colour, tin, body, health, fullHealth } = row;
  const { name = '', respawn } = seatOf(frame, seat) ?? {};
  const fallen = body === undefined;
  const share = fallen ? 0 : gauge(health / fullHealth);
  return { seat, colour, tin, name, fallen, health: share, doing: doingOf(row, respawn) };
}

export function refusalOf({ aids }: Frame, place: number): string {
  return aids.find(({ aid }) => aid === place)?.refusal ?? '';
}

/** In the order to answer them: those that can be, people before bots, and the oldest first. */
export function requestsOf(census: Census, aids: readonly AidInfo[]): Request[] {
  const { frame } = census;
  const isBot = ({ seat }: SoldierRow): number => Number(seatOf(frame, seat)?.occupant === 'bot');
  return soldierRows(census)
    .sort((a, b) => isBot(a) - isBot(b) || (a.requestLeft ?? 0) - (b.requestLeft ?? 0))
    .flatMap(({ seat, request = -1 }) => {
      const [aid, name = ''] = [aids[request], seatOf(frame, seat)?.name];
      return aid ? { seat, name, aid, refusal: refusalOf(frame, request) } : [];
    })
    .sort((a, b) => Number(a.refusal !== '') - Number(b.refusal !== ''));
}
