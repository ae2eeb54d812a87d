// What the engine of version 1.0 says. Each field is listed, so that one which today's types gain
// fails to compile until the adapter supplies it.

import type * as Today from '../api.ts';

export interface OldEngine {
  engineId: string;
  catalog: OldCatalog;
  layout: OldTable[];
}

/** It is packed as a row count and then the rows, a word for each field. */
export interface OldTable {
  name: string;
  single: boolean;
  fields: [string, Today.Format][];
}

type Named = 'id' | 'name' | 'blurb';
type OldAttack = 'bite' | 'slam' | 'burst' | 'rush' | 'leap' | 'spit';

// biome-ignore format: a list of keys
export interface OldCatalog extends Pick<Today.Catalog,
  'perks' | 'perkSlots' | 'figures' | 'trims' | 'difficulties' | 'twists'> {
  gravity: number;
  rulesets: Today.Choice[];
  levels: Today.Choice[];
  soldier: Pick<Today.SoldierInfo, 'radius' | 'height' | 'muzzle' | 'middle' | 'speed'>;
  modes: (Pick<Today.ModeInfo,
    Named | 'unit' | 'teams' | 'limits' | 'seconds' | 'rounds' | 'countsDown' | 'seats' | 'scripted'>
    & { rulesets: Pick<Today.ModeRules, 'id' | 'limit' | 'teamLimit' | 'killstreaks' | 'perks' | 'oneHit'>[] })[];
  weapons: Pick<Today.WeaponInfo,
    'id' | 'name' | 'slot' | 'magazine' | 'range' | 'speed' | 'charge' | 'throwRange' | 'loft' | 'scope' | 'blast'>[];
  creatures: (Pick<Today.KindInfo, Named | 'tier' | 'radius' | 'fan'> & { attack: OldAttack; floats: boolean })[];
  arenas: OldArena[];
  missions: (Pick<Today.MissionInfo, Named | 'number' | 'ending' | 'gold' | 'silver'> & { arena: OldArena })[];
}

// biome-ignore format: a list of keys
export type OldArena = Pick<Today.ArenaInfo,
  Named | 'theme' | 'light' | 'weather' | 'modes' | 'teams' | 'width' | 'height' | 'props' | 'tiles' | 'links' | 'wires'>;

// biome-ignore format: a list of keys
export interface OldFrame {
  status: Pick<Today.Status,
    | 'tick' | 'phase' | 'wait' | 'clock' | 'round' | 'limit' | 'teamplay' | 'winner' | 'endedBy'
    | 'seat' | 'eyes' | 'sight' | 'prompt' | 'throw' | 'untimed'> & { wallsHide: boolean };
  seats: Pick<Today.SeatRow,
    | 'seat' | 'name' | 'team' | 'colour' | 'occupant' | 'points' | 'kills' | 'deaths' | 'streak'
    | 'fallen' | 'respawn' | 'killer'>[];
  teams: Pick<Today.TeamRow, 'team' | 'name' | 'colour' | 'score'>[];
  bodies: OldSoldier[];
  weapons: (Pick<Today.WeaponRow, 'loaded' | 'reserve' | 'held' | 'readyToThrow' | 'magazine'> & { weapon: string })[];
  things: OldThing[];
  pickups: (Pick<Today.PickupRow, 'id' | 'x' | 'y' | 'pad' | 'ready'> & { gives: string })[];
  markers: Pick<Today.Marker,
    | 'id' | 'kind' | 'label' | 'x' | 'y' | 'radius' | 'colour' | 'progress' | 'progressColour'
    | 'contested' | 'carrier' | 'arrow'>[];
  meters: Pick<Today.Meter, 'label' | 'value' | 'colour' | 'left' | 'urgent'>[];
  banners: Pick<Today.Banner, 'text' | 'urgent'>[];
  cells: Pick<Today.ScoreCell, 'column' | 'seat' | 'value'>[];
  events: OldEvent[];
  /** A breakable prop's `level` is the part of its health that is left. */
  fixtures: Pick<Today.FixtureRow, 'tile' | 'level' | 'clear' | 'on' | 'locked' | 'usable'>[];
  blips: Pick<Today.Blip, 'x' | 'y'>[];
  creatures: OldCreature[];
  quest: Pick<Today.QuestRow, 'stage' | 'stages' | 'score' | 'played' | 'weapons' | 'goal' | 'hint' | 'story'>[];
}

type Moving = 'id' | 'x' | 'y' | 'vx' | 'vy' | 'yaw';

// biome-ignore format: a list of keys
export interface OldSoldier extends Pick<Today.BodyRow,
  | Moving | 'pitch' | 'health' | 'fullHealth' | 'reload' | 'charge' | 'shielded' | 'concealed'
  | 'scoped' | 'burning' | 'lockOn' | 'lock' | 'spread' | 'sighting'> {
  seat: number;
  colour: number;
  weapon: string;
  figure: string;
  trim: string;
  lendsSight: boolean;
  sight: number;
}

/** A projectile, a sentry or a drone. */
// biome-ignore format: a list of keys
export interface OldThing extends Pick<Today.ProjectileRow,
  'id' | 'colour' | 'x' | 'y' | 'z' | 'vx' | 'vy' | 'vz' | 'radius' | 'age' | 'armed' | 'friendly'> {
  kind: Today.ProjectileKind | 'sentry' | 'drone';
  weapon: string;
  yaw: number;
  /** The part that a machine has left. */
  health: number | undefined;
}

// biome-ignore format: a list of keys
export interface OldCreature extends Pick<Today.BodyRow,
  Moving | 'z' | 'act' | 'progress' | 'aimX' | 'aimY' | 'aimRadius' | 'burning'> {
  kind: string;
  /** The part that is left. */
  health: number;
}

// biome-ignore format: a list of keys
export interface OldEvent extends Pick<Today.EventRow,
  'id' | 'tick' | 'x' | 'y' | 'z' | 'yaw' | 'seen' | 'seat' | 'target' | 'colour' | 'amount' | 'head' | 'text'> {
  kind: Today.EventKind | 'appear' | 'dent' | 'scrap' | 'crack' | 'break';
  /** A weapon's id, `health`, `ammo` or nothing. */
  weapon: string;
  /** The id of a creature's kind, a machine's weapon or a tile's prop, or nothing. */
  prop: string;
}
