// Dresses an arena for a commander, who sees far more of it at once than a soldier does: giant
// things for high ground, fields on the low, beds under heaps and trees, and a table with no edge.

import type { ArenaInfo } from '@tinfront/sim-worker';
import { BufferAttribute, type BufferGeometry, Group, type Mesh, Vector2 } from 'three';
import { highGroundPaint } from '../../../art/highGround';
import { plotsOf, propAt } from '../../arena/grid';
import { LEVEL, liesOn, sew, tableReach, WATER } from '../../arena/ground';
import { type Level, levelsOf } from '../../arena/levels';
import { rounded, type TileTest, traceLoops } from '../../arena/outline';
import { Sheet } from '../../arena/sheet';
import { type Fabric, LANDMARK_SIDE } from '../../arena/theme';
import { themeOf } from '../../arena/themes';
import { Chance, cycle } from '../../chance';
import { layered } from '../../layers';
import type { Materials } from '../../materials';
import { STAMP } from '../../paint/stamps';
import { WHITE } from '../../palette';
import { Mould } from '../../shapes/mould';
import { layField } from './fields';
import { Pen, type Sheets } from './pen';
import { type Setting, settingOf } from './settings';
import { brinksOf, COVER, layBrink, layShadow, penOn, RIM, type Stack, stacksOf } from './stacks';
import { layWater } from './water';

/** Wide enough for an upright phone at the furthest zoom, and the tiles in one repeat of its planks. */
const APRON = { side: 700, repeat: 14 };
/** The least side of high ground that has room for a picture, and of a landmark's block for its toy. */
const ROOMY = { cover: 12, landmark: 3 };
/** The top of a landmark's base, which hides the arena's own plinth. */
const BASE = 0.6;

/** What is being dressed, and what with. */
interface Job {
  arena: ArenaInfo;
  setting: Setting;
  sheets: Sheets;
  mould: Mould;
  chance: Chance;
}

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
  const [setting, chance] = [settingOf(arena.theme), new Chance(arena.width * 389 + arena.height)];
  const job = { arena, setting, sheets, mould, chance };
  const stacks = stacksOf(arena);
  for (const [number, level] of levelsOf(arena).entries()) {
    sheets.fabric.floor = sheets.trimmings.floor = level.floor;
    if (number === 0) dressLowGround(job, level);
    else {
      for (const stack of stacks) if (stack.level === number) dressStack(job, stack);
      dressHighGround(job, level, number);
    }
    for (const stack of stacks) if (stack.level === number + 1) layShadow(sheets, stack);
    standLandmarks(job, level);
  }
}

function dressLowGround({ setting, sheets, mould, chance }: Job, level: Level): void {
  const { fields, bed } = setting;
  if (fields)
    for (const [order, field] of fields.place(level, chance).entries())
      layField(sheets, field, cycle(fields.patterns, order), chance);
  // Just under the arena's own patches, which it may meet.
  layCloth(sheets, level, bedsOn(level), bed, LEVEL.patch - 0.001);
  layWater(sheets, mould, level, chance);
}

function dressStack({ arena, setting, sheets, mould }: Job, stack: Stack): void {
  const { x, y, width, depth, level, binding } = stack;
  const [paint, step] = [highGroundPaint(arena.theme, level), arena.relief?.step ?? 0];
  mould.within([x + width / 2, (level - 1) * step - 0.01, y + depth / 2], {}, () =>
    setting.sides(mould, stack, paint, step),
  );
  const pen = penOn(sheets, stack);
  sheets.fabric.fill([pen.frame(width + RIM * 2, depth + RIM * 2)], paint, COVER.cloth);
  pen.level = COVER.print;
  if (Math.min(width, depth) >= ROOMY.cover)
    setting.cover({ pen, width, depth, chance: new Chance(binding + 1) });
}

/** Its covers hide what the arena laid on it, so that is laid again. */
function dressHighGround(job: Job, level: Level, number: number): void {
  const { arena, setting, sheets, mould } = job;
  for (const [order, brink] of brinksOf(arena, number).entries()) {
    layBrink(sheets, brink);
    mould.within([brink.middle.x, level.floor, brink.middle.y], { turn: [0, -brink.turn, 0] }, () =>
      mould.within([0.5, 0, 0], {}, () => setting.trim?.(mould, order)),
    );
  }
  layCloth(sheets, level, bedsOn(level), setting.bed, COVER.bed);
  const theme = themeOf(arena.theme);
  for (const id of ['patch', 'path'] as const)
    layCloth(sheets, level, (x, y) => liesOn(level, x, y, id), theme[id], COVER.path);
  layCloth(sheets, level, (x, y) => propAt(level, x, y).id === 'water', WATER, COVER.path);
}

function layCloth(
  sheets: Sheets,
  level: Level,
  isUnder: TileTest,
  cloth: Fabric,
  height: number,
): void {
  const loops = traceLoops(level.width, level.height, isUnder).map(rounded);
  sheets.fabric.fill(loops, cloth.paint, height);
  for (const loop of loops) sew(sheets.trimmings, loop, cloth, height);
}

/** The tiles under and round each row of heaps, trees or rocks, which a bed makes one thing of. */
function bedsOn(level: Level): TileTest {
  const beds = new Uint8Array(level.width * level.height);
  for (const tile of level.tiles.keys()) {
    const [x, y] = [tile % level.width, Math.floor(tile / level.width)];
    const { id, piece } = propAt(level, x, y);
    if (piece !== 'breakable' && id !== 'tree') continue;
    for (let south = y - 1; south <= y + 1; south++)
      for (let east = x - 1; east <= x + 1; east++)
        if (propAt(level, east, south).piece !== 'void') beds[south * level.width + east] = 1;
  }
  return (x, y) => x >= 0 && x < level.width && beds[y * level.width + x] === 1;
}

function standLandmarks({ arena, sheets, mould, chance }: Job, level: Level): void {
  for (const plot of plotsOf(level)) {
    const { x, y, width, depth, prop } = plot;
    const short = Math.min(width, depth);
    if (prop.id !== 'landmark' || short < ROOMY.landmark) continue;
    const pen = penOn(sheets, plot);
    pen.level = COVER.path + LEVEL.trimming;
    pen.stamp(STAMP.blob, '#2a1c5050', short * 0.2, short * 0.08, short * 0.75);
    const [side, theme] = [LANDMARK_SIDE, themeOf(arena.theme)];
    const scale = [short / side, short / side, short / side] as const;
    mould.within([x + width / 2, level.floor, y + depth / 2], {}, () => {
      mould.box(theme.plinth, [0, BASE / 2 - 0.1, 0], [width + 0.2, BASE + 0.2, depth + 0.2], {
        bevel: 0.14,
      });
      mould.within([0, BASE, 0], { scale }, () =>
        theme.landmark({ mould, chance, theme, width: side, depth: side, height: side }),
      );
    });
  }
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
