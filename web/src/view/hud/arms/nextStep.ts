// Chooses the one thing that a soldier beside an army should do next.

import type { Catalog, Frame, Marker, SoldierRow } from '@tinfront/sim-worker';
import { followedSoldier, readVitals } from '../../../game/readings';
import type { Action } from '../../../game/settings/bindings';
import type { IconName } from '../../../ui/Icon';
import { distance, nearest } from '../../command/census';
import type { Point } from '../../render/types';
import { beaconsOf, markerOf } from '../markers';
import { affordable, isDriving } from './shelves';

export interface Step {
  icon: IconName;
  text: string;
  /** Whole tiles to go. */
  tiles?: number;
  /** The tin that a minute of it pays, and whether it is paying now. */
  pay?: { tin: number; earning: boolean };
  /** The marker of the beacon that it is about. */
  beacon?: number;
  /** What to press. */
  action?: Action;
}

interface Situation {
  frame: Frame;
  catalog: Catalog;
  own: SoldierRow;
  front: Point | undefined;
}

/** Within this many tiles, a soldier is at the front. */
export const AT_THE_FRONT = 12;

/** Nothing once the soldier is there. */
function tilesTo(own: SoldierRow, place: Point, radius: number): number | undefined {
  const tiles = distance(own, place);
  return tiles > radius ? Math.round(tiles) : undefined;
}

function mend({ frame, catalog, own }: Situation): Step | undefined {
  const aid = catalog.aids.find(({ gives }) => gives === 'health');
  if (!aid || !readVitals(frame)?.low || own.request !== undefined) return undefined;
  if (isDriving(frame, own)) return undefined;
  return { icon: 'heart', text: `Ask for ${aid.name.toLowerCase()}`, action: 'supplies' };
}

function follow({ frame, own }: Situation): Step | undefined {
  const mark = own.mark === undefined ? undefined : markerOf(frame, own.mark);
  if (!mark) return undefined;
  const tiles = tilesTo(own, mark, mark.radius);
  const pay = { tin: own.pay, earning: own.following };
  if (mark.kind === 'target')
    return { icon: 'crosshair', text: `Attack the marked ${mark.label.toLowerCase()}`, tiles, pay };
  return { icon: 'ping', text: tiles ? 'Go to the mark' : 'Stay at the mark', tiles, pay };
}

/** A first weapon matters more than any beacon. Later ones are only counted on the purse. */
function arm({ frame }: Situation): Step | undefined {
  if (frame.wares.some(({ carried }) => carried) || affordable(frame).length === 0)
    return undefined;
  return { icon: 'star', text: 'You can afford a weapon', action: 'supplies' };
}

function toBeacon(verb: string, own: SoldierRow, beacons: Marker[]): Step | undefined {
  const beacon = nearest(beacons, own);
  const tiles = beacon && tilesTo(own, beacon, beacon.radius);
  return (
    beacon && { icon: 'flag', text: `${verb} beacon ${beacon.label}`, tiles, beacon: beacon.id }
  );
}

function defend({ frame, own }: Situation): Step | undefined {
  const isAttacked = ({ colour, contested, progress, progressColour }: Marker): boolean =>
    colour === own.colour && (contested || (Boolean(progress) && progressColour !== colour));
  return toBeacon('Defend', own, beaconsOf(frame).filter(isAttacked));
}

function take({ frame, own }: Situation): Step | undefined {
  const wanted = beaconsOf(frame).filter(({ colour }) => colour !== own.colour);
  return toBeacon('Take', own, wanted);
}

function join({ own, front }: Situation): Step | undefined {
  const tiles = front && tilesTo(own, front, AT_THE_FRONT);
  return front && { icon: 'bolt', text: tiles ? 'Join the front' : 'Hold the front', tiles };
}

function guard({ frame, own }: Situation): Step | undefined {
  return toBeacon('Guard', own, beaconsOf(frame));
}

/** The first that applies is the one to do. */
const STANDING = [mend, follow, arm, defend, take, join, guard];

function whileFallen({ frame }: Situation): Step {
  if (affordable(frame).length > 0)
    return { icon: 'star', text: 'Buy while you wait', action: 'supplies' };
  const chooses = frame.returns.length > 1;
  return { icon: 'home', text: chooses ? 'Choose where to come back' : 'Wait to come back' };
}

export function nextStep(
  frame: Frame,
  catalog: Catalog,
  front: Point | undefined,
): Step | undefined {
  const own = followedSoldier(frame);
  if (!own || frame.status.phase !== 'playing') return undefined;
  const situation = { frame, catalog, own, front };
  if (own.body === undefined) return whileFallen(situation);
  for (const advise of STANDING) {
    const step = advise(situation);
    if (step) return step;
  }
  return undefined;
}
