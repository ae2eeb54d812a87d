// Every theme by its id. The two that keep the playroom's own props are described here.

import { paintFelt, paintPlanks } from '../paint/floors';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, WHITE } from '../palette';
import { BATH } from './places/bath';
import { CHESS } from './places/chess';
import { DOLLHOUSE } from './places/dollhouse';
import { GARDEN } from './places/garden';
import { KITCHEN } from './places/kitchen';
import { PICNIC } from './places/picnic';
import { RAILWAY } from './places/railway';
import { SANDPIT } from './places/sandpit';
import { SNOW } from './places/snow';
import { WORKBENCH } from './places/workbench';
import type { Litter, Theme } from './theme';

const BUTTONS: Litter = {
  stamp: STAMP.button,
  paints: ['#f7a0a0', CREAM, BRASS, '#8fd6dc'],
  radius: 0.24,
  density: 0.016,
};

const FELT: Theme = {
  floor: paintFelt,
  path: { paint: '#f0ce90', hem: '#f3d9a4', stitch: '#a87a42' },
  patch: { paint: '#579e56', hem: '#5fa65a', stitch: '#c4e6a0' },
  litter: [
    {
      stamp: STAMP.sprig,
      paints: ['#4f9448', '#b0dc78'],
      radius: 0.17,
      density: 0.3,
      upright: true,
    },
    { stamp: STAMP.flower, paints: [WHITE, '#ffd9e0', '#ffe58a'], radius: 0.13, density: 0.17 },
    BUTTONS,
  ],
  leaves: ['#2f8650', '#45a552', '#7cc850'],
  blossom: '#ffe3ec',
  ambient: [0.74, 0.7, 0.77],
  lamp: [0.42, 0.42, 0.28],
  pool: [1.04, 1.02, 0.95],
  dusk: [0.86, 0.85, 0.87],
  fog: [0.61, 0.62, 0.83],
};

const DESK: Theme = {
  floor: () => paintPlanks('#b97848'),
  path: { paint: '#eee2c6', hem: '#f8f0da', stitch: '#7fa8d4' },
  patch: { paint: '#388a84', hem: '#2c6f6e', stitch: '#f2d184' },
  litter: [
    { stamp: STAMP.clip, paints: ['#e4ebf5', '#ffd866', '#8fe0e0'], radius: 0.32, density: 0.035 },
    { stamp: STAMP.star, paints: ['#ffd866', '#ffb0a0'], radius: 0.14, density: 0.05 },
    { stamp: STAMP.disc, paints: ['#fff4dcc0', '#a8d8f0c0'], radius: 0.06, density: 0.14 },
    BUTTONS,
  ],
  leaves: ['#27806a', '#38a070', '#72c878'],
  blossom: '#ffe58a',
  ambient: [0.72, 0.68, 0.76],
  lamp: [0.46, 0.42, 0.26],
  pool: [1.06, 1.02, 0.94],
  dusk: [0.85, 0.81, 0.87],
  fog: [0.66, 0.6, 0.78],
};

export const THEMES = new Map(
  Object.entries({
    felt: FELT,
    desk: DESK,
    sand: SANDPIT,
    cloth: PICNIC,
    bath: BATH,
    chess: CHESS,
    dollhouse: DOLLHOUSE,
    garden: GARDEN,
    kitchen: KITCHEN,
    railway: RAILWAY,
    snow: SNOW,
    workbench: WORKBENCH,
  }),
);

/** A theme that a later engine names is drawn as felt. */
export function themeOf(id: string): Theme {
  return THEMES.get(id) ?? FELT;
}
