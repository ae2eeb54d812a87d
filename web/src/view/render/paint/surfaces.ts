// The hard, wet and frozen floors, and the tables that are not wood. Each repeats seamlessly.

import { Chance } from '../chance';
import { Brush } from './brush';
import { paintFibres, paintPlanks } from './floors';

const SIZE = 512;

function flooded(paint: string): Brush {
  const brush = new Brush(SIZE);
  brush.flood(paint);
  return brush;
}

function speckle(brush: Brush, paints: readonly [string, ...string[]], count: number): Brush {
  const chance = new Chance(count);
  for (let speck = 0; speck < count; speck++) {
    const [x, y] = [chance.between(4, SIZE - 4), chance.between(4, SIZE - 4)];
    brush.disc(chance.pick(paints), x, y, chance.between(1, 3.4));
  }
  return brush;
}

/** Calls `paint` for each of `count` by `count` squares. */
function squares(
  count: number,
  paint: (x: number, y: number, side: number, dark: boolean) => void,
): void {
  const side = SIZE / count;
  for (let at = 0; at < count * count; at++) {
    const [x, y] = [at % count, Math.floor(at / count)];
    paint(x * side, y * side, side, (x + y) % 2 === 1);
  }
}

export function paintTiles(grout: string, light: string, dark: string, count: number): Brush {
  const brush = flooded(grout);
  squares(count, (x, y, side, odd) => {
    brush.rect('#30205018', x + 4, y + 6, side - 6, side - 7, 12);
    brush.rect(odd ? dark : light, x + 3, y + 3, side - 7, side - 8, 12);
    brush.rect('#ffffff48', x + 14, y + 11, side * 0.45, 6, 3);
    brush.rect('#ffffff38', x + 11, y + 22, 6, side * 0.2, 3);
  });
  return brush;
}

/** A scarred bench with a peg hole in each board. */
export function paintBench(): Brush {
  const brush = speckle(paintPlanks('#d2a468'), ['#fff0c880', '#5a341830'], 220);
  for (const at of [128, 384]) {
    brush.disc('#f0d09a', at + 1, at + 2, 13);
    brush.disc('#7a5236', at, at, 11);
  }
  return brush;
}

export function paintParquet(): Brush {
  const brush = flooded('#94603e');
  const chance = new Chance(2);
  squares(4, (x, y, side, across) => {
    for (let strip = 0; strip < 4; strip++) {
      const paint = chance.pick(['#d49a62', '#c98e58', '#dba56c', '#cf955e']);
      const [shift, narrow, long] = [(strip * side) / 4, side / 4 - 1.5, side - 1.5];
      if (across) brush.rect(paint, x, y + shift, long, narrow);
      else brush.rect(paint, x + shift, y, narrow, long);
    }
  });
  return brush;
}

export function paintChessboard(): Brush {
  const brush = flooded('#e6c992');
  const chance = new Chance(5);
  squares(2, (x, y, side, dark) =>
    brush.inside(x, y, side, () => {
      if (dark) brush.flood('#9a6644');
      for (let line = 4; line < side; line += chance.between(8, 20)) {
        brush.wave('#4a220c12', line, side, chance.between(1.5, 6), 4, line / 50);
      }
      brush.border('#5a341c60', side, 0, 4);
    }),
  );
  return brush;
}

/** Flock, soil or moss: a matt ground with grains in it. */
export function paintGrit(paint: string, ...grains: [string, ...string[]]): Brush {
  const brush = speckle(flooded(paint), grains, 900);
  brush.overlay(paintFibres(), 'multiply');
  return brush;
}

export function paintDrifts(paint: string, trough: string, crest: string): Brush {
  const brush = flooded(paint);
  for (let drift = -1; drift <= 4; drift++) {
    const phase = (drift * Math.PI) / 2;
    for (const width of [44, 26, 10]) brush.wave(trough, drift * 128 + 20, SIZE, width, 26, phase);
    brush.wave(crest, drift * 128, SIZE, 9, 26, phase);
  }
  return speckle(brush, [crest, '#ffffffc0', trough], 260);
}

/** Grass mown in stripes two tiles wide. */
export function paintLawn(): Brush {
  const brush = paintGrit('#a4cc68', '#d0e89060', '#68a05040');
  brush.rect('#f8ffc026', 0, 0, SIZE / 2, SIZE);
  return brush;
}

export function paintStuds(paint: string): Brush {
  const brush = flooded(paint);
  squares(8, (x, y, side) => {
    const [east, south] = [x + side / 2, y + side / 2];
    brush.disc('#18405030', east + 3, south - 3, side * 0.29);
    brush.disc(paint, east, south, side * 0.28);
    brush.disc('#ffffff1c', east, south, side * 0.28);
  });
  return brush;
}

export function paintFlagstones(): Brush {
  const brush = flooded('#a89c8c');
  const chance = new Chance(3);
  const [long, short] = [SIZE / 3, SIZE / 4];
  for (let row = 0; row < 4; row++)
    for (let column = 0; column < 3; column++) {
      const paint = chance.pick(['#d0c4ac', '#c8bca8', '#d8ccb4']);
      // A stone that runs off one edge comes on at the other.
      for (const lap of [0, -SIZE]) {
        const x = (column + (row % 2) / 2) * long + lap;
        brush.rect(paint, x + 3, row * short + 3, long - 6, short - 6, 14);
      }
    }
  return speckle(brush, ['#80747030', '#fff8e050'], 400);
}

/** Steel plates, riveted at the corners. */
export function paintDeck(): Brush {
  const brush = flooded('#68749c');
  squares(2, (x, y, side, odd) => {
    brush.rect(odd ? '#8c9cbc' : '#94a4c4', x + 2, y + 2, side - 4, side - 4, 8);
    for (const east of [20, side - 20])
      for (const south of [20, side - 20]) {
        brush.disc('#58608c', x + east + 1, y + south - 1, 7);
        brush.disc('#c8d4e8', x + east, y + south, 5);
      }
  });
  return brush;
}
