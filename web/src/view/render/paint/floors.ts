// The repeating patterns underfoot. Each covers four tiles by four.

import { Chance } from '../chance';
import { TAU } from '../motion';
import { Brush } from './brush';

export const PATTERN_TILES = 4;
const SIZE = 512;
const TILE = SIZE / PATTERN_TILES;

let fibres: Brush | undefined;

/** Short hairs on near-white, to multiply any colour into felt. */
export function paintFibres(): Brush {
  if (fibres) return fibres;
  fibres = new Brush(SIZE);
  const chance = new Chance(1);
  const image = fibres.context.createImageData(SIZE, SIZE);
  const pixels = new Uint32Array(image.data.buffer).fill(0xfff4f4f4);
  for (let hair = 0; hair < 26000; hair++) {
    const [x, y, angle] = [chance.next() * SIZE, chance.next() * SIZE, chance.next() * TAU];
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const grey = 0xff000000 + Math.floor(chance.between(226, 256)) * 0x010101;
    for (let step = 0; step < 8; step++) {
      pixels[((y + dy * step) & (SIZE - 1)) * SIZE + ((x + dx * step) & (SIZE - 1))] = grey;
    }
  }
  fibres.context.putImageData(image, 0, 0);
  return fibres;
}

function fabric(paint: string, pattern: (brush: Brush) => void): Brush {
  const brush = new Brush(SIZE);
  brush.flood(paint);
  pattern(brush);
  brush.overlay(paintFibres(), 'multiply');
  return brush;
}

export function paintFelt(): Brush {
  return fabric('#7cb857', (brush) => {
    for (let tile = 0; tile < 16; tile++) {
      const [x, y] = [tile % 4, tile >> 2];
      if ((x + y) % 2) brush.rect('#f4ffc012', x * TILE, y * TILE, TILE, TILE);
    }
  });
}

export function paintSand(): Brush {
  const chance = new Chance(4);
  return fabric('#f0cd8c', (brush) => {
    for (let y = -32; y < SIZE + 64; y += 64) {
      const phase = Math.sin((y / SIZE) * TAU) * 1.2;
      brush.wave('#b57a3a1c', y + 9, SIZE, 15, 17, phase);
      brush.wave('#fff3cf50', y, SIZE, 7, 17, phase);
    }
    for (let speck = 0; speck < 420; speck++) {
      const paint = speck % 2 ? '#fff8e090' : '#9a683a48';
      brush.disc(paint, chance.next() * SIZE, chance.next() * SIZE, chance.between(1, 2.6));
    }
  });
}

export function paintGingham(): Brush {
  return fabric('#d3def0', (brush) => {
    for (let at = 0; at < SIZE; at += TILE * 2) {
      brush.rect('#6289cc50', at, 0, TILE, SIZE);
      brush.rect('#6289cc50', 0, at, SIZE, TILE);
      brush.rect('#ffffff40', at + TILE / 2 - 2, 0, 4, SIZE);
      brush.rect('#ffffff40', 0, at + TILE / 2 - 2, SIZE, 4);
    }
  });
}

export function paintPlanks(paint: string): Brush {
  const brush = new Brush(SIZE);
  const chance = new Chance(6);
  brush.flood(paint);
  brush.rect('#ffd9a012', 0, 0, SIZE, SIZE / 2);
  for (let y = 10; y < SIZE - 10; y += chance.between(4, 14)) {
    const streak = chance.pick(['#4a220c12', '#4a220c22', '#ffd9a014']);
    brush.wave(streak, y, SIZE, chance.between(1.5, 7), chance.between(2, 7), y / 70);
  }
  for (const y of [0, SIZE / 2]) {
    brush.rect('#3a1a1470', 0, y, SIZE, 3);
    brush.rect('#ffe0b030', 0, y + 3, SIZE, 3);
  }
  return brush;
}
