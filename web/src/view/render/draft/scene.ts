// An arena that is being drawn, made of a match's own models but able to change tile by tile.

import type { ArenaInfo } from '@tinfront/sim-worker';
import { DataTexture, Group, type Mesh, type PerspectiveCamera, Vector2 } from 'three';
import { catalog } from '../../../game/engine';
import { STILL } from '../actors/moment';
import { FLAT } from '../arena/floor';
import { LEVEL } from '../arena/ground';
import { type Coverings, coveringsOf, illuminate } from '../arena/model';
import { Sheet } from '../arena/sheet';
import { themeOf } from '../arena/themes';
import type { EditorCanvas, Sharpness } from '../editorCanvas';
import { Fixtures } from '../fixtures/fixtures';
import { Fog } from '../fog';
import { layered } from '../layers';
import { addTerrainLooks } from '../looks/terrain';
import { Markings } from '../markings/markings';
import { STAMP } from '../paint/stamps';
import { WHITE } from '../palette';
import { Weather } from '../weather';
import { FloorBlocks, type FloorLayers } from './floor';
import { floorUnder, signatureAt } from './heights';
import { drawMarks, type Landmark } from './marks';
import { Models } from './models';
import { Patchwork } from './patchwork';

const FIELDS = { position: 3, paint: 4, uv: 2 };
const TABLE_REACH = 1500;
const CLEAR = { gloomAt: () => 0 };

/** Its theme and its size are fixed: see `suits`. */
export class DraftScene {
  readonly group = new Group();
  #arena: ArenaInfo;
  #fixtures: Fixtures | undefined;
  readonly #layers: FloorLayers;
  #floor = FLAT;
  readonly #blocks: FloorBlocks;
  readonly #models: Models;
  readonly #coverings: Coverings;
  readonly #table: Mesh;
  readonly #fog = new Fog({ width: 1, height: 1 });

  constructor(
    private readonly editorCanvas: EditorCanvas,
    arena: ArenaInfo,
  ) {
    const { materials, detail } = editorCanvas;
    const theme = themeOf(arena.theme);
    this.#layers = {
      scenery: new Patchwork('scenery', materials.scenery, { ...FIELDS, normal: 3, opacity: 1 }),
      fabric: new Patchwork('fabric', materials.fabric, FIELDS),
      mat: new Patchwork('mat', materials.mat, FIELDS),
      trimmings: new Patchwork('trimmings', materials.trimmings, FIELDS),
    };
    this.#blocks = new FloorBlocks(theme, detail, this.#layers);
    this.#models = new Models(theme, detail, this.#layers.scenery, this.#layers.trimmings);
    this.#coverings = coveringsOf(theme, materials, new DataTexture(new Uint8Array(4).fill(255)));
    this.#coverings.shadows.needsUpdate = true;
    const table = new Sheet();
    const corner = (at: number): Vector2 =>
      new Vector2(TABLE_REACH, 0).rotateAround(new Vector2(), (at * Math.PI) / 2);
    table.fill([[0, 1, 2, 3].map(corner)], WHITE, LEVEL.table, 14);
    this.#table = layered('table', table.geometry(), materials.table);
    this.group.add(this.#table, ...Object.values(this.#layers).map(({ mesh }) => mesh));
    this.#arena = { ...arena, tiles: [] };
    this.show(arena);
  }

  suits({ theme, width, height }: ArenaInfo): boolean {
    return (
      theme === this.#arena.theme && width === this.#arena.width && height === this.#arena.height
    );
  }

  /** Takes the arena as it is now. `build` then brings the models up to date. */
  show(arena: ArenaInfo): void {
    if (arena === this.#arena) return;
    const [before, was, floor] = [this.#arena.tiles, this.#floor, floorUnder(arena)];
    const changed: number[] = [];
    for (let tile = 0; tile < arena.tiles.length; tile++) {
      const x = tile % arena.width;
      const y = (tile - x) / arena.width;
      const hasMoved = floor !== was && signatureAt(floor, x, y) !== signatureAt(was, x, y);
      if (hasMoved || arena.tiles[tile] !== before[tile]) changed.push(tile);
    }
    this.#arena = arena;
    this.#floor = floor;
    this.#fixtures = undefined;
    this.#blocks.change(arena, changed);
    this.#models.change(arena, changed, floor);
  }

  /** Builds for about so many milliseconds, and says whether all is done. */
  build(budget: number): boolean {
    const until = performance.now() + budget;
    do {
      const worked = [this.#models.buildNext(), this.#blocks.buildNext(this.#arena, this.#floor)];
      if (!worked.includes(true)) return true;
    } while (performance.now() < until);
    return false;
  }

  draw(camera: PerspectiveCamera, marks: readonly Landmark[], sharpness: Sharpness): void {
    const drawList = this.editorCanvas.drawList();
    if (!this.#fixtures) addTerrainLooks();
    this.#fixtures ??= new Fixtures(this.#arena, catalog.value?.kinds);
    drawList.begin(camera, this.#floor);
    new Markings(this.#arena).draw(drawList, STILL);
    drawMarks(drawList, marks, this.#arena, STILL);
    new Weather(this.#arena).draw(drawList, camera, STILL);
    for (const { x, y, prop } of this.#fixtures.all) {
      if (prop.light) drawList.stains.dip(STAMP.glow, '#ffe9a0', 0.3, 0.8).lay(x, y, prop.light);
    }
    this.#fixtures.draw(drawList, CLEAR, STILL);
    this.#fixtures.drawProps(drawList);
    drawList.end();
    this.editorCanvas.present({ arenaModel: this, drawList, fog: this.#fog, camera }, sharpness);
  }

  light(): void {
    illuminate(this.editorCanvas.materials, this.#arena, this.#coverings);
  }

  dispose(): void {
    for (const part of Object.values({ ...this.#layers, ...this.#coverings })) part?.dispose();
    this.#table.geometry.dispose();
    this.#fog.dispose();
  }
}
