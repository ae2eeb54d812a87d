// Paths and patches are plain from above, but would be a blank half of the picture from on them.
// Sewn ones are quilted, and raw ones such as soil and ice are flecked.

import { type BufferGeometry, Vector2 } from 'three';
import type { Tiles } from '../../arena/grid';
import { LEVEL, liesOn } from '../../arena/ground';
import { levelsOf, type RaisedTiles } from '../../arena/levels';
import { Sheet } from '../../arena/sheet';
import type { Fabric, Theme } from '../../arena/theme';
import { Chance } from '../../chance';
import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';

/** How far from a corner each stitch of its cross lies, and half a stitch's length, in tiles. */
const STITCHES = { at: [0.24, 0.56], length: 0.09 };
const FLECKS = 7;

export function quilt(arena: RaisedTiles, theme: Theme): BufferGeometry {
  const sheet = new Sheet();
  for (const level of levelsOf(arena)) {
    sheet.floor = level.floor;
    quiltLevel(sheet, level, theme);
  }
  return sheet.geometry();
}

function quiltLevel(sheet: Sheet, arena: Tiles, theme: Theme): void {
  const chance = new Chance(arena.width);
  for (const id of theme.track ? (['patch'] as const) : (['patch', 'path'] as const)) {
    const level = LEVEL[id] + LEVEL.trimming;
    for (const corner of cornersWithin(arena, id)) {
      if (theme[id].raw) fleck(sheet, corner, theme[id], level, chance);
      else crossStitch(sheet, corner, theme[id], level);
    }
  }
}

/** Where four tiles of a fabric meet, which is clear of its hem. */
function cornersWithin(arena: Tiles, id: 'path' | 'patch'): Vector2[] {
  const { width, tiles } = arena;
  const on = Array.from(tiles, (_, at) => liesOn(arena, at % width, Math.floor(at / width), id));
  return [...on.keys()]
    .filter((at) => at % width > 0 && [0, 1, width, width + 1].every((back) => on[at - back]))
    .map((at) => new Vector2(at % width, Math.floor(at / width)));
}

function crossStitch(sheet: Sheet, corner: Vector2, { stitch }: Fabric, level: number): void {
  sheet.stamp(STAMP.blob, '#2a1c5026', level, corner, new Vector2(0.4, 0));
  sheet.stamp(STAMP.button, `${stitch}c0`, level, corner, new Vector2(0.07, 0));
  for (let arm = 0.5; arm < 4; arm++) {
    const way = toward((arm * TAU) / 4, 1);
    for (const out of STITCHES.at) {
      const [place, along] = [corner.clone(), way.clone().setLength(STITCHES.length)];
      sheet.stamp(STAMP.stitch, `${stitch}70`, level, place.addScaledVector(way, out), along, 0.26);
    }
  }
}

function fleck(sheet: Sheet, corner: Vector2, fabric: Fabric, level: number, chance: Chance): void {
  for (let count = 0; count < FLECKS; count++) {
    const place = corner.clone().add(new Vector2(chance.spread(0.5), chance.spread(0.5)));
    const [stamp, size] = count < 2 ? [STAMP.blob, 0.4] : [STAMP.shard, 0.06];
    const along = toward(chance.next() * TAU, size * chance.between(0.5, 1));
    sheet.stamp(stamp, `${chance.pick([fabric.hem, fabric.stitch])}90`, level, place, along);
  }
}

function toward(angle: number, length: number): Vector2 {
  return new Vector2(Math.cos(angle), Math.sin(angle)).multiplyScalar(length);
}
