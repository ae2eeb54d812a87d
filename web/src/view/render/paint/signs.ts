// The stamps that an arena's fixtures, weather and scatter are drawn with.

import { Chance } from '../chance';
import { TAU } from '../motion';
import { BRASS, INK, WHITE } from '../palette';
import type { Painter } from './atlas';
import type { Brush } from './brush';

function line(brush: Brush, paint: string, width: number, outline: string): void {
  brush.context.lineCap = 'round';
  brush.context.lineJoin = 'round';
  brush.context.strokeStyle = paint;
  brush.context.lineWidth = width;
  brush.context.stroke(new Path2D(outline));
}

function pane(brush: Brush): void {
  brush.rect('#ffffff58', 3, 3, 122, 122);
  brush.border('#ffffffe0', 128, 6, 6, 3);
  line(brush, '#ffffff80', 12, 'M24 62 58 24');
  line(brush, '#ffffff80', 5, 'M26 86 82 24');
}

/** Each stage repeats the cracks of the one before, and takes them further. */
function cracks(stage: number): Painter {
  return (brush) => {
    const chance = new Chance(7);
    let outline = '';
    for (let ray = 0; ray < 9; ray++) {
      outline += 'M68 58';
      for (let step = 1; step <= 3; step++) {
        const angle = (ray * 4 * TAU) / 9 + chance.spread(0.22);
        const [x, y] = [68 + Math.cos(angle) * step * 19, 58 + Math.sin(angle) * step * 19];
        if (step <= stage + (ray % 2) && ray < 3 + stage * 2) outline += `L${x} ${y}`;
      }
    }
    if (stage > 1) outline += 'M50 46 72 37 89 55 80 77 54 75z';
    if (stage > 2) outline += 'M30 52 48 24 92 26 108 66 80 98 42 88z';
    line(brush, '#27507ab0', 7, outline);
    line(brush, WHITE, 3.5, outline);
  };
}

function swirl(brush: Brush): void {
  for (let arm = 0; arm < 3; arm++) {
    for (let step = 0; step < 30; step++) {
      const [angle, out] = [(arm * TAU) / 3 + step * 0.11, 12 + step * 1.45];
      brush.disc(WHITE, 64 + Math.cos(angle) * out, 64 + Math.sin(angle) * out, 1 + step * 0.16);
    }
  }
}

function padlock(brush: Brush): void {
  const shackle = 'M42 60V40a22 22 0 0 1 44 0V60';
  line(brush, INK, 24, shackle);
  line(brush, '#dfe6f2', 11, shackle);
  brush.rect(INK, 16, 50, 96, 72, 18);
  brush.rect(BRASS, 23, 57, 82, 58, 12);
  brush.disc(INK, 64, 80, 10);
  brush.rect(INK, 59, 82, 10, 22, 4);
}

function flake(brush: Brush): void {
  line(brush, WHITE, 13, 'M64 12V116M19 38 109 90M19 90 109 38');
  brush.star(WHITE, 64, 64, 44, 6, 0.55);
}

function alert(brush: Brush): void {
  line(brush, INK, 52, 'M64 30V54');
  brush.disc(INK, 64, 102, 23);
  line(brush, '#ffd83a', 30, 'M64 26V56');
  brush.disc('#ffd83a', 64, 102, 14);
}

export const SIGNS = {
  alert,
  pane,
  chipped: cracks(1),
  cracked: cracks(2),
  crazed: cracks(3),
  swirl,
  padlock,
  flake,
  chevron: (brush) => line(brush, WHITE, 20, 'M44 20 86 64 44 108'),
  shard: (brush) => brush.path(WHITE, 'M10 100 50 12 120 76z', 0, 0, 1),
  leaf: (brush) => brush.path(WHITE, 'M6 64Q56 4 122 64Q56 124 6 64z', 0, 0, 1),
  washer: (brush) => line(brush, WHITE, 26, 'M24 64a40 40 0 1 0 80 0a40 40 0 1 0-80 0'),
  square: (brush) => brush.flood(WHITE),
} satisfies Record<string, Painter>;
