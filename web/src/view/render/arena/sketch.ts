// Makes tiles from rows of characters, for the one arena that the engine does not supply.

import type { PropInfo } from '@tinfront/sim-worker';
import type { Tiles } from './grid';

const LEGEND: Record<string, Pick<PropInfo, 'id' | 'piece' | 'height'>> = {
  '-': { id: 'void', piece: 'void', height: 12 },
  '.': { id: 'floor', piece: 'floor', height: 0 },
  ',': { id: 'path', piece: 'floor', height: 0 },
  ':': { id: 'patch', piece: 'floor', height: 0 },
  '#': { id: 'block', piece: 'wall', height: 1.16 },
  B: { id: 'books', piece: 'wall', height: 1.9 },
  H: { id: 'hut', piece: 'wall', height: 2.9 },
  T: { id: 'tree', piece: 'wall', height: 2.6 },
  M: { id: 'mug', piece: 'wall', height: 2 },
  c: { id: 'crate', piece: 'low', height: 0.84 },
  d: { id: 'dominoes', piece: 'low', height: 0.5 },
  m: { id: 'matchbox', piece: 'low', height: 0.7 },
  '*': { id: 'bush', piece: 'bush', height: 1.1 },
  '^': { id: 'awning', piece: 'roof', height: 2.2 },
  '/': { id: 'door', piece: 'door', height: 1.7 },
};

export function sketch(rows: readonly string[]): Tiles {
  const glyphs = Object.keys(LEGEND);
  const tiles = [...rows.join('')].map((glyph) => glyphs.indexOf(glyph));
  return {
    width: tiles.length / rows.length,
    height: rows.length,
    props: Object.values(LEGEND).map((prop) => ({ ...prop, light: undefined, carries: [0, 0] })),
    tiles,
  };
}
