// What a file in game-data/sounds may say. The build checks each, so the page loads only the types.

import * as v from 'valibot';
import { checkData } from '../../platform/data.ts';
import { type Field, PARTS, type Part } from './parts.ts';
import { numbersOf, type Recipe, type RecipeLayer, timesOf } from './recipe.ts';
import { NOTE } from './toys.ts';

/** What a commander's interface answers a press with. The cue of each starts with `on_`. */
// biome-ignore format: a group a line
export const ANSWERS = [
  'select', 'pick', 'refused',
  'move', 'attack', 'patrol', 'hold', 'stop', 'follow', 'deploy', 'cast',
  'gather', 'build', 'repair', 'train', 'research', 'rally', 'cancel',
  'mark', 'drop',
] as const;

// biome-ignore format: a group a line
export const CUES = [
  // A body
  'spawn', 'wake', 'sleep', 'move', 'key', 'hum', 'armed', 'burn',
  'warn', 'charge', 'strike', 'land', 'hit', 'clang', 'kill',
  'hurt', 'fallen', 'low_health', 'confirm_hit', 'confirm_head', 'confirm_kill',
  'run', 'dodge', 'charged', 'unfold', 'beat',
  // A vehicle
  'idle', 'skid', 'traverse', 'boost', 'repair', 'board', 'alight', 'bump', 'crash', 'crush',
  'hit_front', 'hit_side', 'hit_rear', 'glance',
  // A weapon
  'shot', 'volley', 'swing', 'throw', 'dry', 'reload', 'wind', 'reloaded', 'draw', 'scope',
  'locking', 'locked', 'hunted', 'fly', 'impact', 'wound', 'bounce', 'blast', 'smoke',
  'ability', 'latch',
  // match.toml
  'click', 'chat', 'count', 'start', 'health', 'ammo', 'weapon', 'clock', 'danger', 'revive',
  'news', 'taken', 'dropped', 'returned', 'scored', 'conceded', 'alarm', 'streak',
  'round_won', 'round_lost', 'win', 'loss', 'tie',
  // An army's bodies
  'work', 'worked', 'load', 'mended', 'salvage',
  // command.toml
  ...ANSWERS.map((answer) => `on_${answer}` as const),
  'hammer', 'mend', 'trained', 'built', 'researched',
  'alert_attack', 'alert_supply', 'alert_idle', 'alert_heaps', 'alert_ally', 'ping', 'sent', 'out',
  // supply.toml
  'marked', 'paid', 'bought', 'asked', 'drop', 'landed', 'sweep', 'called', 'dismissed',
  'swoop', 'soar',
  // arena.toml
  'door_open', 'door_shut', 'gate_open', 'gate_shut', 'press', 'lever', 'plate',
  'shutter_open', 'shutter_shut', 'blast_door', 'glass_door', 'button', 'keypad',
  'portal_in', 'portal_out', 'lift_off', 'lift_bell', 'birds', 'wagon', 'thunder',
  'rain', 'breeze', 'belt', 'embers', 'acid', 'barrier', 'mud', 'ice',
] as const;

export type Cue = (typeof CUES)[number];

/** How a cue's recordings are played. */
export interface Playing {
  /** A factor on pitch and speed. A repeating cue goes round a list. */
  rate?: number | readonly number[];
  /** How much it matters when voices run short, against 1 for most. */
  weight?: number;
  /** The seconds from one time to the next, for a cue that repeats. */
  every?: number;
  /** It is not heard from more tiles away than this. */
  reach?: number;
  /** From a crowd it is heard about this many seconds apart. */
  apart?: number;
  /** It is heard in full wherever it happens. */
  everywhere?: boolean;
}

/** A cue is a table, or the name of another cue that it sounds the same as. */
export interface SoundFile extends Partial<Record<Cue, (Recipe & Playing) | Cue>> {
  /** The set that it falls back on. Without this, the default set. */
  like?: string;
  /** False for a kind that comes in armies, whose owner should not hear each hit that it lands. */
  confirms?: boolean;
}

/** These bound the time that a set takes to record. */
const MOST = { layers: 8, times: 24, strikes: 200, seconds: 4 };

function within(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

function whole(most: number): v.GenericSchema<number> {
  return v.pipe(within(1, most), v.integer());
}

function list(each: v.GenericSchema, most: number): v.GenericSchema {
  return v.pipe(v.array(each), v.minLength(1), v.maxLength(most));
}

// Choosing by the input, not with a union, lets an error name the field and the bound.
function oneOrMore(each: v.GenericSchema): v.GenericSchema {
  return v.lazy((input) => (Array.isArray(input) ? list(each, MOST.times) : each));
}

const Pitch = v.lazy((input) =>
  typeof input === 'string' ? v.picklist(Object.keys(NOTE)) : within(40, 8000),
);

const FIELDS: Record<Field, v.GenericSchema> = {
  hz: Pitch,
  to: Pitch,
  seconds: within(0.01, 2),
  attack: within(0, 2),
  hold: within(0, 2),
  decay: within(0.01, 2),
  q: within(0.3, 30),
  wobble: within(0, 100),
  depth: within(0, 0.5),
  count: whole(100),
  size: within(0.2, 3),
};

const PLACING = {
  vary: within(0, 0.6),
  gain: within(0.01, 4),
  at: within(0, 3),
  times: whole(MOST.times),
  gap: within(0, 1),
  fade: within(0, 1),
  stray: within(0, 1),
};

function optional(entries: Record<string, v.GenericSchema>): v.ObjectEntries {
  return v.partial(v.object(entries)).entries;
}

const Harmonics = v.pipe(
  list(within(0, 1), 8),
  v.check((strengths) => (strengths as number[]).some((each) => each >= 0.01), 'All are silent'),
);

function layerSchema([name, { needs, may }]: [string, Part]) {
  const fields = (names: readonly Field[]): Record<string, v.GenericSchema> =>
    Object.fromEntries(names.map((field) => [field, oneOrMore(FIELDS[field])]));
  const extra = name === 'tone' && { harmonics: Harmonics };
  return v.strictObject({
    ...fields(needs),
    ...optional({ ...fields(may), ...PLACING, ...extra }),
    part: v.literal(name),
  });
}

/** The sum of something over each time that a layer is played. */
function total(layer: RecipeLayer, of: (numbers: ReturnType<typeof numbersOf>) => number): number {
  const each = Array.from({ length: timesOf(layer) }, (_, n) => of(numbersOf(layer, n)));
  return each.reduce((sum, value) => sum + value, 0);
}

const LayerSchema = v.pipe(
  v.variant('part', Object.entries<Part>(PARTS).map(layerSchema)),
  v.transform((layer) => layer as RecipeLayer),
  v.check(
    (layer) => total(layer, ({ count = 1 }) => count) <= MOST.strikes,
    `Its count, over all its times, may be at most ${MOST.strikes}`,
  ),
  v.check(
    (layer) => total(layer, ({ seconds = 0 }) => layer.gap ?? seconds) <= MOST.seconds,
    `Its times may take at most ${MOST.seconds} seconds`,
  ),
);

const CueSchema = v.strictObject(
  optional({
    loudness: within(-60, -6),
    takes: whole(4),
    swell: v.boolean(),
    layers: v.pipe(v.array(LayerSchema), v.maxLength(MOST.layers)),
    rate: oneOrMore(within(0.25, 4)),
    weight: within(0.01, 4),
    every: within(0.05, 10),
    reach: within(1, 40),
    apart: within(0, 2),
    everywhere: v.boolean(),
  }),
);

const CueOrName = v.lazy((input) => (typeof input === 'string' ? v.picklist(CUES) : CueSchema));

const FileSchema = v.strictObject(
  optional({ like: v.string(), confirms: v.boolean(), ...v.entriesFromList(CUES, CueOrName) }),
  'No cue has this name',
);

/** Throws an error that names the file, the field and what is wrong with it. */
export function checkSounds(data: unknown, file: string): SoundFile {
  return checkData(FileSchema, data, file);
}
