// Everything about an arena that never moves, built once and shown for any number of matches.

import type { ArenaInfo } from '@tinfront/sim-worker';
import {
  type BufferGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  type Texture,
} from 'three';
import { layered } from '../layers';
import type { Materials } from '../materials';
import { Mould } from '../shapes/mould';
import { furnish } from './furnish';
import { buildGround, tableReach } from './ground';
import type { RaisedTiles } from './levels';
import { Scenery } from './scenery';
import { bakeShadows, SHADOW_MARGIN } from './shadows';
import { LIGHTS, type Theme } from './theme';
import { themeOf } from './themes';

export type Layout = RaisedTiles & Pick<ArenaInfo, 'theme' | 'light' | 'starts'>;

/** The textures that an arena lays over its floor and its table. */
export interface Coverings {
  floor: Texture;
  table: Texture | undefined;
  shadows: Texture;
}

export class ArenaModel {
  readonly group = new Group();
  readonly scenery: Scenery;
  readonly theme: Theme;
  private readonly coverings: Coverings;

  constructor(
    private readonly layout: Layout,
    detail: number,
    private readonly materials: Materials,
  ) {
    this.theme = themeOf(layout.theme);
    const mould = new Mould(detail);
    const spans = furnish(mould, layout, this.theme);
    this.scenery = new Scenery(mould, spans, materials);
    // What can be flattened has its shadow drawn live.
    const parts = spans.flatMap(({ tile, firstPart, endPart }) =>
      tile === undefined ? mould.parts.slice(firstPart, endPart) : [],
    );
    const shadows = bakeShadows(layout, { positions: mould.positions, parts });
    this.coverings = coveringsOf(this.theme, materials, shadows);
    const ground = buildGround(layout, this.theme);
    this.group.add(
      this.scenery.group,
      layered('fabric', ground.fabric, materials.fabric),
      layered('mat', ground.mat, materials.mat),
      layered('table', ground.table, materials.table),
      layered('room', roomWall(layout), materials.room),
      layered('trimmings', ground.trimmings, materials.trimmings),
    );
  }

  light(): void {
    illuminate(this.materials, this.layout, this.coverings);
  }

  dispose(): void {
    for (const texture of Object.values(this.coverings)) texture?.dispose();
    this.group.traverse((object) => {
      if (object instanceof Mesh) object.geometry.dispose();
    });
  }
}

export function coveringsOf(theme: Theme, materials: Materials, shadows: Texture): Coverings {
  const table = theme.table && materials.filter(theme.table().tiled());
  return { floor: materials.filter(theme.floor().tiled()), table, shadows };
}

/** Points the shared materials at an arena's floor, shadows and light. */
export function illuminate(materials: Materials, layout: Layout, coverings: Coverings): void {
  const { lighting, floor, tableTop, planks } = materials;
  const { width, height } = layout;
  floor.value = coverings.floor;
  tableTop.value = coverings.table ?? planks;
  lighting.shadows.value = coverings.shadows;
  lighting.shadowBox.value.set(
    -SHADOW_MARGIN,
    -SHADOW_MARGIN,
    width + 2 * SHADOW_MARGIN,
    height + 2 * SHADOW_MARGIN,
  );
  lighting.poolBox.value.set(0, 0, width, height);
  const light = layout.light ? LIGHTS[layout.light] : themeOf(layout.theme);
  for (const name of ['ambient', 'lamp', 'pool', 'dusk', 'fog'] as const) {
    lighting[name].value.fromArray(light[name]);
  }
}

function roomWall(layout: Layout): BufferGeometry {
  const { width, height } = layout;
  const [radius, tall, repeats] = [tableReach(layout) * 0.9, 42, 4];
  const wall = new CylinderGeometry(radius, radius, tall, 32, 1, true);
  const uv = wall.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setX(vertex, uv.getX(vertex) * repeats);
  wall.setAttribute('paint', new Float32BufferAttribute(new Array(uv.count * 4).fill(1), 4));
  return wall.translate(width / 2, tall / 2 - 0.1, height / 2);
}
