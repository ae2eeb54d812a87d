// The playroom wall, out of focus, for views from the height of a soldier.

import { Chance } from '../chance';
import { PROP_PAINTS, WOOD } from '../palette';
import { Brush } from './brush';

const [WIDTH, HEIGHT] = [256, 96];

function nightWindow(brush: Brush, x: number): void {
  brush.rect('#e0bb94', x - 2, 34, 48, 50);
  brush.rect('#33519c', x, 36, 44, 46);
  brush.glow('#a9c4ff', x + 12, 62, 14);
  brush.disc('#fff6d8', x + 12, 62, 3.5);
  brush.rect('#e0bb94', x + 21, 36, 2, 46);
  brush.rect('#e0bb94', x, 70, 44, 1.5);
  for (let fold = 0; fold < 4; fold++) {
    const paint = fold % 2 ? '#b04c48' : '#d06a54';
    for (const side of [-12, 44]) brush.rect(paint, x + side + fold * 3, 30, 3, 62);
  }
}

function shelf(brush: Brush, chance: Chance, x: number, y: number): void {
  brush.rect('#c48c54', x, y, 60, 2);
  for (let at = x + 2; at < x + 56; at += 3.4) {
    const height = chance.between(8, 13);
    brush.rect(chance.pick([WOOD, ...PROP_PAINTS]), at, y - height, 2.8, height);
  }
}

export function paintRoom(): Brush {
  const sketch = new Brush(WIDTH, HEIGHT);
  const wall = sketch.context.createLinearGradient(0, 0, 0, HEIGHT);
  wall.addColorStop(0, '#3a3160');
  wall.addColorStop(1, '#a86f68');
  sketch.flood(wall);
  for (let x = 0; x < WIDTH; x += 8) sketch.rect('#ffd9a016', x, 0, 4, HEIGHT);
  nightWindow(sketch, 30);
  const chance = new Chance(9);
  for (const x of [104, 184]) for (const y of [68, 88]) shelf(sketch, chance, x, y);
  sketch.flood('#4a305840');

  // Enlarging a small sketch blurs it in every browser, which the canvas `filter` does not.
  const brush = new Brush(WIDTH * 4, HEIGHT * 4);
  brush.context.imageSmoothingQuality = 'high';
  brush.overlay(sketch);
  for (let x = 12; x < WIDTH * 4; x += 25) {
    const y = 270 + Math.abs(Math.sin((x / WIDTH) * Math.PI)) * 44;
    brush.glow('#ffb85c', x, y, 11);
    brush.glow('#fff3c8', x, y, 5, 0.5);
  }
  return brush;
}
