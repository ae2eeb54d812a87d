// How each theme is dressed for armies.

import type { Level } from '../../arena/levels';
import type { Fabric } from '../../arena/theme';
import type { Chance } from '../../chance';
import { boardGame, type Cover, courtyard, fables, planets, pores, starQuilt } from './covers';
import { fieldsOn, patchesOn } from './fields';
import { type Field, PATTERNS, type Patterns } from './patterns';
import {
  books,
  cushion,
  gameBox,
  merlon,
  pompom,
  type Sides,
  sandWall,
  sponge,
  suds,
  type Trim,
} from './sides';

export interface Setting {
  sides: Sides;
  trim?: Trim;
  cover: Cover;
  /** What lies on the low ground, unless the floor has pattern enough. */
  fields?: { place(level: Level, chance: Chance): Field[]; patterns: Patterns };
  /** What lies under heaps, trees and rocks. */
  bed: Fabric;
}

function askew(turn: number, patterns: Patterns): NonNullable<Setting['fields']> {
  return { place: (level, chance) => fieldsOn(level, chance, turn), patterns };
}

const PLAIN: Setting = {
  sides: books,
  cover: planets,
  bed: { paint: '#2f7c78', hem: '#286464', stitch: '#f2d184' },
};

const SETTINGS: Record<string, Setting> = {
  desk: { ...PLAIN, fields: askew(0.22, PATTERNS.papers) },
  felt: {
    sides: books,
    cover: fables,
    fields: askew(0.06, PATTERNS.sewn),
    bed: { paint: '#579e56', hem: '#5fa65a', stitch: '#c4e6a0' },
  },
  sand: {
    sides: sandWall,
    trim: merlon,
    cover: courtyard,
    fields: askew(0.3, PATTERNS.beach),
    bed: { paint: '#b07c54', hem: '#f0cd8c', stitch: '#fff0cc', raw: true },
  },
  railway: {
    sides: gameBox,
    cover: boardGame,
    fields: askew(0.06, PATTERNS.sewn),
    bed: { paint: '#5f8448', hem: '#527440', stitch: '#d8d878' },
  },
  bath: {
    sides: sponge,
    trim: suds,
    cover: pores,
    fields: askew(0.2, PATTERNS.flannels),
    bed: { paint: '#3aa880', hem: '#2c8c68', stitch: '#d8f8e0' },
  },
  cloth: {
    sides: cushion,
    trim: pompom,
    cover: starQuilt,
    fields: { place: patchesOn, patterns: PATTERNS.patchwork },
    bed: { paint: '#8c6cac', hem: '#a488c0', stitch: '#fff4dc' },
  },
};

export function settingOf(theme: string): Setting {
  return SETTINGS[theme] ?? PLAIN;
}
