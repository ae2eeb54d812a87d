// How a finished match moves the strength of the bots that Play picks. It is a staircase whose
// steps down are longer than its steps up, so it settles where seven finishes in ten are good ones.

import type { Catalog, Frame, Setup } from '@tinfront/sim-worker';
import { ladderOf } from '../matchedBots';
import { isCoop, raisesArmies } from '../plan';
import { readStandings } from '../standings';

/** In rungs: up after a finish in the top half, and down after any other. */
const STEP = { up: 0.12, down: 0.3 };
/** Added to kills and to deaths, so that a short match proves little. */
const CUSHION = 3;
/** Up to this ratio of the two, a match was close. */
const CLOSE = 1.3;
/** Beyond that, the further rungs go by the cube of its doublings, so only a rout moves it far. */
const RUNGS_A_ROUT = 0.2;
const LONGEST_STEP = 2;
/** Bots within this many rungs of the strength are as near as a mix of few can come. */
const NEAR = 0.5;

/** How the player did against bots. */
export interface Outing {
  /** The bots' mean rung. */
  rung: number;
  topHalf: boolean;
  kills: number;
  deaths: number;
}

/** Seat 0's, from a match's last frame. Null unless it was against soldiers who all fight. */
export function readOuting(setup: Setup, frame: Frame, catalog: Catalog): Outing | null {
  const ladder = ladderOf(catalog).map(({ id }) => id);
  const rungs = setup.bots.map(({ level }) => ladder.indexOf(level));
  const own = frame.seats.find(({ seat }) => seat === 0);
  if (!own || isCoop(setup) || raisesArmies(setup, catalog)) return null;
  // Goals and laps tell nothing of how well someone fights.
  if (catalog.modes.some(({ id, vehicle }) => id === setup.mode && vehicle)) return null;
  if (rungs.length === 0 || rungs.includes(-1)) return null;
  const standings = readStandings(frame);
  const place = standings.find(({ team }) => team === own.team)?.place;
  // Level sides share a place, but a match in which nobody scores is no success.
  const level = standings.filter((side) => side.place === place).length;
  return {
    rung: rungs.reduce((sum, rung) => sum + rung) / rungs.length,
    topHalf: place !== undefined && place + (level - 1) / 2 < (standings.length + 1) / 2,
    kills: own.kills,
    deaths: own.deaths,
  };
}

/** Beating weaker bots, or losing to stronger ones, leaves it where it was. */
export function nextStrength(strength: number, outing: Outing, catalog: Catalog): number {
  const { rung, topHalf, kills, deaths } = outing;
  const ratio = (kills + CUSHION) / (deaths + CUSHION);
  const rout = Math.max(0, Math.log2((topHalf ? ratio : 1 / ratio) / CLOSE));
  const step = Math.min((topHalf ? STEP.up : STEP.down) + rout ** 3 * RUNGS_A_ROUT, LONGEST_STEP);
  const from = Math.abs(rung - strength) <= NEAR ? strength : rung;
  const moved = topHalf ? Math.max(strength, from + step) : Math.min(strength, from - step);
  return Math.min(Math.max(moved, 0), ladderOf(catalog).length - 1);
}
