// Dresses an arena for a commander, who sees far more of it at once than a soldier does: books for
// high ground, fields on the low, beds under heaps and trees, and a table with no edge.

import type { ArenaInfo } from '@tinfront/sim-worker';
import { BufferAttribute, type BufferGeometry, Group, type Mesh, Vector2 } from 'three';
import { propAt } from '../../arena/grid';
import { LEVEL, sew, tableReach } from '../../arena/ground';
import { type Level, levelsOf } from '../../arena/levels';
import { rounded, traceLoops } from '../../arena/outline';
import { Sheet } from '../../arena/sheet';
import type { Fabric } from '../../arena/theme';
import { themeOf } from '../../arena/themes';
import { Chance, cycle } from '../../chance';
import { layered } from '../../layers';
import type { Materials } from '../../materials';
import { WHITE } from '../../palette';
import { Mould } from '../../shapes/mould';
import { CLOTHS, COVER, layBrinks, layCover, layShadow, mouldStack, stacksOf } from './books';
import { fieldsOn, layField, PATTERNS } from './fields';
import { Pen, type Sheets } from './pen';

/** What lies on the low ground of each theme, and how far askew. Other floors have patterns enough. */
const FIELDS = new Map([
  ['felt', { patterns: PATTERNS.sewn, askew: 0.06 }],
  ['desk', { patterns: PATTERNS.papers, askew: 0.22 }],
]);
const GREEN_FLOORS = ['felt', 'garden', 'railway'];
/** Wide enough for an upright phone at the furthest zoom, and the tiles in one repeat of its planks. */
const APRON = { side: 700, repeat: 14 };

export class Table {
  readonly group = new Group();
  /** The table beyond the arena's own. */
  readonly apron: Mesh;
  private readonly meshes: Mesh[];

  constructor(arena: ArenaInfo, materials: Materials) {
    const sheets = { fabric: new Sheet(), trimmings: new Sheet() };
    const mould = new Mould(1);
    dress(arena, sheets, mould);
    this.apron = layered('table', apronOf(arena), materials.table);
    const trimmings = layered('trimmings', sheets.trimmings.geometry(), materials.trimmings);
    // The arena's own litter lies on top of the fields.
    trimmings.renderOrder -= 0.5;
    this.meshes = [
      layered('scenery', solid(mould), materials.scenery),
      layered('fabric', sheets.fabric.geometry(), materials.fabric),
      trimmings,
      this.apron,
    ];
    this.group.add(...this.meshes);
  }

  dispose(): void {
    for (const { geometry } of this.meshes) geometry.dispose();
  }
}

function dress(arena: ArenaInfo, sheets: Sheets, mould: Mould): void {
  const { fabric, trimmings } = sheets;
  const theme = themeOf(arena.theme);
  const chance = new Chance(arena.width * 389 + arena.height);
  const cloths = GREEN_FLOORS.includes(arena.theme) ? CLOTHS.onGreen : CLOTHS.onWood;
  // A theme with an edging of its own has steps, and not books.
  const stacks = theme.edging ? [] : stacksOf(arena);
  for (const [number, level] of levelsOf(arena).entries()) {
    fabric.floor = trimmings.floor = level.floor;
    const covers = stacks.filter((stack) => stack.level === number);
    for (const stack of covers) {
      mouldStack(mould, stack, cloths, arena.relief?.step ?? 0);
      layCover(sheets, stack, cloths);
    }
    if (covers.length > 0) layBrinks(sheets, arena, number);
    const fields = number === 0 && FIELDS.get(arena.theme);
    if (fields)
      for (const [order, field] of fieldsOn(level, chance, fields.askew).entries())
        layField(sheets, field, cycle(fields.patterns, order), chance);
    layBeds(sheets, level, theme.patch, covers.length > 0 ? COVER.bed : LEVEL.patch);
    for (const stack of stacks) if (stack.level === number + 1) layShadow(sheets, stack);
  }
}

/** A piece of felt under each row of heaps, trees or rocks, which makes one thing of them. */
function layBeds(sheets: Sheets, level: Level, cloth: Fabric, height: number): void {
  const beds = new Uint8Array(level.width * level.height);
  for (const tile of level.tiles.keys()) {
    const [x, y] = [tile % level.width, Math.floor(tile / level.width)];
    if (propAt(level, x, y).piece !== 'breakable') continue;
    for (let south = y - 1; south <= y + 1; south++)
      for (let east = x - 1; east <= x + 1; east++)
        if (propAt(level, east, south).piece !== 'void') beds[south * level.width + east] = 1;
  }
  const isBed = (x: number, y: number): boolean =>
    x >= 0 && x < level.width && beds[y * level.width + x] === 1;
  const loops = traceLoops(level.width, level.height, isBed).map(rounded);
  sheets.fabric.fill(loops, cloth.paint, height);
  for (const loop of loops) sew(sheets.trimmings, loop, cloth, height);
}

function solid(mould: Mould): BufferGeometry {
  const opacity = new BufferAttribute(new Float32Array(mould.positions.length / 3).fill(1), 1);
  return mould.geometry().setAttribute('opacity', opacity).setIndex(mould.indices);
}

function apronOf(arena: ArenaInfo): BufferGeometry {
  const sheet = new Sheet();
  const pen = new Pen(sheet, new Vector2(arena.width / 2, arena.height / 2));
  const hole = pen.frame(tableReach(arena) * 1.3, tableReach(arena) * 1.3).reverse();
  sheet.fill([pen.frame(APRON.side, APRON.side), hole], WHITE, LEVEL.table - 0.02, APRON.repeat);
  return sheet.geometry();
}
