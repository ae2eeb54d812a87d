// A commander over a frame that a test draws, with the real catalog, seen from straight above.

import { afterEach, beforeEach, vi } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { kindAt } from '../../game/sampleFrame';
import { Camera } from './camera';
import { slotsOf } from './card';
import { Commander } from './commander';
import { Cursor } from './input/cursor';
import { Fingers } from './input/fingers';
import { Radial } from './input/radial';
import { Picks } from './picks';
import { Picture } from './picture';

export const { catalog } = engineInfo();
export const placeOf = (id: string) => kindAt(id, catalog);

const SCREEN = { width: 800, height: 800 };

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

let born = 0;

/** Seats 0 and 2 are a team, against seat 1. */
function row(owner, kind: string, x: number, y: number, more = {}) {
  const still = { z: 0, vx: 0, vy: 0, health: 100, fullHealth: 100, act: 'moving', progress: 0 };
  const team = owner && owner % 2;
  return { id: ++born, kind: placeOf(kind), owner, team, colour: team, x, y, ...still, ...more };
}

export const own = (kind: string, x: number, y: number, more = {}) => row(0, kind, x, y, more);
export const enemy = (kind: string, x: number, y: number, more = {}) => row(1, kind, x, y, more);
export const allied = (kind: string, x: number, y: number, more = {}) => row(2, kind, x, y, more);
export const scenery = (kind: string, x: number, y: number) => row(undefined, kind, x, y);

export function seatsOf(count: number, ...out: number[]) {
  return ['Ann', 'Bob', 'Cy']
    .slice(0, count)
    .map((name, seat) => ({ seat, name, team: seat % 2, commands: true, out: out.includes(seat) }));
}

export function armyOf(id: string) {
  return { seat: 0, faction: catalog.factions.findIndex((it) => it.id === id), tin: 100, oil: 0 };
}

function shownWith(tables, ownSeat) {
  const empty = {
    tasks: [],
    queues: [],
    offers: [],
    events: [],
    markers: [],
    soldiers: [],
    aids: [],
  };
  const frame = {
    status: { phase: 'playing', seat: ownSeat ?? undefined },
    seats: seatsOf(2),
    armies: [armyOf('guard')],
    ...empty,
    ...tables,
  };
  return { frame, ownSeat, jumps: 0 };
}

function lensOf(camera: Camera) {
  const scale = () => SCREEN.width / 2 / camera.reach;
  const under = (x, y) => ({
    x: camera.x + (x - 400) / scale(),
    y: camera.y + (y - 400) / scale(),
  });
  const project = (x, y, _z, out) =>
    Object.assign(out, { x: 400 + (x - camera.x) * scale(), y: 400 + (y - camera.y) * scale() });
  return { project, groundAt: under, pointAt: under };
}

/** The camera starts at 20, 20, with 40 pixels to a tile. `refuse` gives why a building does not fit. */
export function stage(bodies, { tables = {}, ownSeat = 0, refuse = (_x, _y) => undefined } = {}) {
  const camera = Object.assign(new Camera({ width: 80, height: 80 }, SCREEN), {
    x: 20,
    y: 20,
    reach: 10,
  });
  const lens = lensOf(camera);
  const [orders, answers, spoken] = [[], [], []];
  const options = {
    catalog,
    camera,
    picture: new Picture(lens, () => SCREEN),
    order: async (order) => void orders.push(order),
    fit: async (_kind, x, y) => ({ x, y, refusal: refuse(x, y) }),
    answer: (what) => answers.push(what),
    speak: (text) => spoken.push(text),
  };
  const commander = new Commander(options, shownWith({ bodies, ...tables }, ownSeat));
  const cursor = new Cursor(commander);
  const pixel = ({ x, y }) => lens.project(x, y, 0, {});
  return {
    ...{ commander, camera, cursor, orders, answers, spoken, pixel },
    fingers: new Fingers(commander, cursor),
    picks: new Picks(commander),
    radial: new Radial(commander),
    slot: (name: string) => slotsOf(commander.card.value).find((slot) => slot.name === name),
    selected: () => commander.selection.members.value.map(({ id }) => id),
    select: (...rows) =>
      commander.select(commander.look().bodies.filter(({ id }) => rows.some((it) => it.id === id))),
    /** Gives the commander a later frame. */
    show(changes) {
      vi.advanceTimersByTime(100);
      commander.take(shownWith({ bodies, ...tables, ...changes }, ownSeat), performance.now());
    },
  };
}

export const idsOf = (...rows) => rows.map(({ id }) => id);
