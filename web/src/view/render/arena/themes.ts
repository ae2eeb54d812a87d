// Every theme by its id. Each is downloaded when an arena first needs it.

import type { Theme } from './theme';

const DOWNLOADS = {
  felt: async () => (await import('./places/meadow')).MEADOW,
  desk: async () => (await import('./places/desk')).DESK,
  sand: async () => (await import('./places/sandpit')).SANDPIT,
  cloth: async () => (await import('./places/picnic')).PICNIC,
  bath: async () => (await import('./places/bath')).BATH,
  chess: async () => (await import('./places/chess')).CHESS,
  dollhouse: async () => (await import('./places/dollhouse')).DOLLHOUSE,
  garden: async () => (await import('./places/garden')).GARDEN,
  kitchen: async () => (await import('./places/kitchen')).KITCHEN,
  railway: async () => (await import('./places/railway')).RAILWAY,
  snow: async () => (await import('./places/snow')).SNOW,
  workbench: async () => (await import('./places/workbench')).WORKBENCH,
  matchbox: async () => (await import('./places/matchbox')).MATCHBOX,
  hedge: async () => (await import('./places/hedge')).HEDGE,
  bricks: async () => (await import('./places/bricks')).BRICKS,
  castle: async () => (await import('./places/castle')).CASTLE,
  shore: async () => (await import('./places/shore')).SHORE,
  gantry: async () => (await import('./places/gantry')).GANTRY,
  attic: async () => (await import('./places/attic')).ATTIC,
  allotment: async () => (await import('./places/allotment')).ALLOTMENT,
  hearth: async () => (await import('./places/hearth')).HEARTH,
  rockpool: async () => (await import('./places/rockpool')).ROCKPOOL,
  toytown: async () => (await import('./places/toytown')).TOYTOWN,
  baize: async () => (await import('./places/baize')).BAIZE,
  rink: async () => (await import('./places/rink')).RINK,
  carpet: async () => (await import('./places/carpet')).CARPET,
  breakfast: async () => (await import('./places/breakfast')).BREAKFAST,
} satisfies Record<string, () => Promise<Theme>>;

type Known = keyof typeof DOWNLOADS;

export const THEME_IDS = Object.keys(DOWNLOADS) as Known[];

const loaded = new Map<Known, Theme>();

/** A theme that a later engine names is drawn as felt. */
function known(id: string): Known {
  return THEME_IDS.find((each) => each === id) ?? 'felt';
}

export function hasTheme(id: string): boolean {
  return loaded.has(known(id));
}

export async function loadTheme(id: string): Promise<void> {
  if (!hasTheme(id)) loaded.set(known(id), await DOWNLOADS[known(id)]());
}

export async function loadEveryTheme(): Promise<void> {
  for (const id of THEME_IDS) await loadTheme(id);
}

/** Throws unless `loadTheme` has finished with it. */
export function themeOf(id: string): Theme {
  const theme = loaded.get(known(id));
  if (!theme) throw new Error(`The theme "${id}" has not been downloaded.`);
  return theme;
}
