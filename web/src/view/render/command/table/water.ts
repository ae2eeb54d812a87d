// Makes the arena's plain water read as water: shallows and foam along the shore, ripples, and
// things afloat, which are in nobody's way.

import { Vector2 } from 'three';
import { propAt } from '../../arena/grid';
import { LEVEL } from '../../arena/ground';
import type { Level } from '../../arena/levels';
import { inset, rounded, traceLoops } from '../../arena/outline';
import type { Chance } from '../../chance';
import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { CREAM, PROP_PAINTS, TIMBER } from '../../palette';
import type { Mould } from '../../shapes/mould';
import { Pen, type Sheets } from './pen';

/** How many of each there are on an average tile. */
const DENSITY = { ripples: 0.16, deeps: 0.03, boats: 0.012 };
/** The clear water that a boat needs round it, and the least distance between two. */
const BERTH = { shore: 2, apart: 12 };

export function layWater(sheets: Sheets, mould: Mould, level: Level, chance: Chance): void {
  const isWet = (x: number, y: number): boolean => propAt(level, x, y).id === 'water';
  const wet = [...level.tiles.keys()]
    .map((tile) => new Vector2(tile % level.width, Math.floor(tile / level.width)).addScalar(0.5))
    .filter(({ x, y }) => isWet(x, y));
  const afloat = (density: number, clear: number): Vector2[] =>
    wet.filter(
      ({ x, y }) =>
        chance.next() < density &&
        [-clear, 0, clear].every((east) =>
          [-clear, 0, clear].every((south) => isWet(x + east, y + south)),
        ),
    );
  const pen = new Pen(sheets.trimmings, new Vector2());
  pen.level = LEVEL.spill + LEVEL.trimming;
  for (const { x, y } of afloat(DENSITY.deeps, 3)) pen.stamp(STAMP.glow, '#1c5cb048', x, y, 4);
  for (const shore of traceLoops(level.width, level.height, isWet).map(rounded)) {
    sheets.trimmings.hem(inset(shore, 0.5), '#a8f0f070', pen.level, 1.3);
    sheets.trimmings.hem(inset(shore, 0.62), '#ffffff70', pen.level, 0.12);
  }
  for (const { x, y } of afloat(DENSITY.ripples, 1)) {
    const radius = chance.between(0.25, 0.6);
    if (chance.next() < 0.25) pen.stamp(STAMP.bubble, '#ffffffb0', x, y, radius * 0.7);
    else pen.stamp(STAMP.stitch, '#d8f8ff70', x, y + chance.spread(0.4), radius, 0.09 / radius);
  }
  const moored: Vector2[] = [];
  for (const at of afloat(DENSITY.boats, BERTH.shore)) {
    if (moored.some((other) => other.distanceTo(at) < BERTH.apart)) continue;
    moored.push(at);
    for (const radius of [1.3, 1.8]) pen.ring('#ffffff48', at.x, at.y, radius, 0.14);
    const turn = [0, chance.spread(0.6) + (chance.next() < 0.5 ? TAU / 2 : 0), 0] as const;
    mould.within([at.x, level.floor, at.y], { turn }, () => boat(mould, chance.pick(PROP_PAINTS)));
  }
}

function boat(mould: Mould, paint: string): void {
  const long = { scale: [2.1, 1, 1], facets: 10 } as const;
  mould.lathe(paint, [0, 0, 0], [0.36, 0, 0.52, 0.34, 0.44, 0.34], long);
  mould.lathe('#f6ddae', [0, 0, 0], [0.45, 0.3, 0, 0.3], long);
  mould.drum(TIMBER, [0.15, 0.3, 0], 0.04, 1.6, { facets: 5 });
  mould.lathe(CREAM, [0.05, 0.5, 0], [0, 0, 0.85, 0, 0, 1.35], { scale: [1, 1, 0.08], facets: 4 });
  mould.box(paint, [0.34, 1.82, 0], [0.36, 0.18, 0.03]);
}
