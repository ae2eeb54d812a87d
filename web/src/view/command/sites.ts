// Places worth trying for a building, nearest first, so that a thumb need only confirm one.
// Whether it fits at any of them is for the engine to say.

import type { Point } from '../render/types';
import { type Body, type Census, distance, isBuilding, type Kind } from './census';

/** Places are tried up to this many tiles away, and at most so many of them. */
const SEARCH = { reach: 12, most: 120 };
/** The tiles left free beside a building, and between a depot and the deposits that it serves. */
const LANE = 1;
const SERVED = 11;

export function isClearOf(body: Point & Pick<Body, 'kind'>, at: Point, size: number): boolean {
  const apart = (size + (body.kind.army.size ?? 1)) / 2 + LANE;
  return Math.max(Math.abs(body.x - at.x), Math.abs(body.y - at.y)) >= apart;
}

/** Whether it would stand where workers walk, which is roughly in the circle between the two ends. */
function isInTheWay(at: Point, depots: readonly Body[], deposits: readonly Body[]): boolean {
  return depots.some((depot) =>
    deposits.some((deposit) => {
      const [way, middle] = [
        distance(depot, deposit),
        { x: (depot.x + deposit.x) / 2, y: (depot.y + deposit.y) / 2 },
      ];
      return way < SERVED && distance(at, middle) < way / 2;
    }),
  );
}

function openGround(size: number, { bodies, own }: Census, near: Point): Point[] {
  const around = bodies.filter((body) => distance(body, near) < 2 * SEARCH.reach);
  const deposits = around.filter(({ kind }) => kind.army.holds);
  const neighbours = [...around.filter(isBuilding), ...deposits];
  const depots = own.filter(({ kind }) => kind.army.depot);
  const steps = Array.from({ length: 2 * SEARCH.reach + 1 }, (_, step) => step - SEARCH.reach);
  // A building with an odd side has its middle on a tile's.
  const along = (from: number, step: number): number => Math.round(from) + step + (size % 2) / 2;
  return steps
    .flatMap((south) => steps.map((east) => ({ x: along(near.x, east), y: along(near.y, south) })))
    .filter(
      (at) =>
        neighbours.every((body) => isClearOf(body, at, size)) && !isInTheWay(at, depots, deposits),
    );
}

/** A place within this many tiles of one of a side's buildings is at its base. */
const BASE = 14;

export function isAtBase({ own }: Census, at: Point): boolean {
  return own.some((body) => isBuilding(body) && distance(body, at) < BASE);
}

/** Only depots and guns are wanted in the field. */
export function belongsAt({ army }: Kind, census: Census, at: Point): boolean {
  return army.depot || army.attack !== undefined || isAtBase(census, at);
}

export function searchFrom(kind: Kind, census: Census, camera: Point): Point {
  if (belongsAt(kind, census, camera)) return camera;
  return census.own.find(({ kind }) => kind.army.depot) ?? camera;
}

export function sitesFor({ army }: Kind, census: Census, near: Point): Point[] {
  const places = (): Point[] => {
    if (army.depot) return census.frame.markers.filter(({ kind }) => kind === 'site');
    if (army.pump) return census.bodies.filter(({ kind }) => kind.army.holds === 'oil');
    return openGround(army.size ?? 1, census, near);
  };
  return places()
    .toSorted((a, b) => distance(a, near) - distance(b, near))
    .slice(0, SEARCH.most);
}
