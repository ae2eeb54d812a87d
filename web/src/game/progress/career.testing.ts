// For tests: a bot takes the player's seat on a new profile, and presses Play again and again.

import { createHash } from 'node:crypto';
import type { Frame, Setup } from '@tinfront/sim-worker';
import { engineInfo, Session } from '../../../../core-rs/wasm/pkg/engine.js';
import { frameReader } from '../../../../workers/sim/src/frames';
import { botsAt } from '../matchedBots';
import { setupFor } from '../setup';
import { playPlan } from '../suitPlan';
import { nextStrength, type Outing, readOuting } from './strength';

const LOOK_EVERY_MILLISECONDS = 200;

const { catalog, layout } = engineInfo();
const readFrame = frameReader(layout);

/** Times are in ticks, from the end of the countdown. */
interface Played {
  /** The last is cut short by the end of the match. */
  lives: number[];
  firstKill: number;
  last: Frame;
}

/** A newcomer has the first kit and no perks. */
function playAs(level: string, setup: Setup): Played {
  const model = { level, kit: catalog.kits[0]?.id, perks: [] };
  const session = Session.alone({ ...setup, players: [], bots: [model, ...setup.bots] }, 0);
  const lives: number[] = [];
  let [began, stoodAt, firstKill] = [0, 0, Infinity];
  let standing = false;
  for (let now = 0; ; now += LOOK_EVERY_MILLISECONDS) {
    session.advance(now);
    const words = session.frame(0);
    if (!words) continue;
    const last = readFrame(words);
    const { tick, phase } = last.status;
    const own = last.seats.find(({ seat }) => seat === 0);
    const stands = phase === 'playing' && own?.fallen === false;
    if (stands) began ||= tick;
    if (stands && !standing) stoodAt = tick;
    if (standing && !stands) lives.push(tick - stoodAt);
    standing = stands;
    if (own?.kills) firstKill = Math.min(firstKill, tick - began);
    if (phase !== 'over') continue;
    session.free();
    return { lives, firstKill, last };
  }
}

/** So many matches of one whose skill is a bot level's. Their seeds count up from `firstSeed`. */
export function career(
  level: string,
  length: number,
  firstSeed: number,
): (Played & Outing & { map: string })[] {
  const matches: ReturnType<typeof career> = [];
  let strength = 0;
  for (let seed = firstSeed; matches.length < length; seed++) {
    const lastMap = matches.at(-1)?.map ?? null;
    // Seeds that follow each other would only walk down the list of arenas.
    const drawn = createHash('sha256').update(String(seed)).digest().readUInt32LE();
    const usual = setupFor(playPlan(catalog), catalog, [{ name: 'Me' }], lastMap, drawn);
    const setup = { ...usual, bots: botsAt(strength, usual.bots, catalog) };
    const played = playAs(level, setup);
    const outing = readOuting(setup, played.last, catalog);
    if (!outing) throw new Error('Play started a match that says nothing of the player.');
    matches.push({ ...played, ...outing, map: setup.map });
    strength = nextStrength(strength, outing, catalog);
  }
  return matches;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? Number.NaN;
}
